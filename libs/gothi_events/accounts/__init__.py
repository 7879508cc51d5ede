"""The contracts of passwords, API tokens, bot accounts, verification, export and deletion."""
