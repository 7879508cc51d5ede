"""What `make` runs for the web client and the API's documents. None of it is in the wheel."""
