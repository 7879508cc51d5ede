"""Ports of the loopback for servers that must come back on the same one."""

import secrets
import socket

# Below those that the system lends to clients, one of which could take it while the server is down.
_RANGE = range(12_000, 32_000)
_given: set[int] = set()


def free_port() -> int:
    while True:
        port = secrets.choice(_RANGE)
        with socket.socket() as sock:
            try:
                sock.bind(("127.0.0.1", port))
            except OSError:
                continue
        if port not in _given:
            _given.add(port)
            return port
