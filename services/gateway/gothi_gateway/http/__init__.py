"""The HTTP API. It holds no game's state: every answer is asked for on the bus."""
