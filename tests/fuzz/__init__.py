"""`make fuzz`: Schemathesis against a live server. It is no part of `make test`."""
