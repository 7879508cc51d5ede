"""The reporter: writes The Saga Times from the public facts of each turn."""
