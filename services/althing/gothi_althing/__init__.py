"""The Althing: accounts, tables and the queue."""
