"""Finished games as files: reading, checking and writing them."""
