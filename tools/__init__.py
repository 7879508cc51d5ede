"""What `make` runs for the web client. None of it is in the wheel."""
