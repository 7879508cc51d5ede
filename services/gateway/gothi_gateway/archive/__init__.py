"""Finished games: their index, and reading them from the log."""
