"""The queues for standard games, with their roll calls."""
