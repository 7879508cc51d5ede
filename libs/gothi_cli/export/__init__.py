"""`gothi export`: finished games from a bus, a server or a file, into a file or tables."""
