"""A module for each kind of news. Each turns the account into weighed stories."""
