"""The gateway: each viewer's feed and view of a game, and the HTTP API in `http`."""
