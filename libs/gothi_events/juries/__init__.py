"""The contracts of cases, juries and signals."""
