"""The contracts of tournaments."""
