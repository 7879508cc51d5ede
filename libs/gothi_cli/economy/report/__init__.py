"""The page: a module for each section."""
