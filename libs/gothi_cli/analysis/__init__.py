"""Games as tidy tables, and the report of `gothi analyze`."""
