"""The Althing: accounts, private tables and the queue."""
