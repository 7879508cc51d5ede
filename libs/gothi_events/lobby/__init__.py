"""The contracts of the lobby, the queue, the roll call and stakes."""
