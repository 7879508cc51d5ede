"""The page that `gothi analyze` writes: a module for each of its sections."""
