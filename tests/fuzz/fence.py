"""Keeps this process, which is the server, from calling any host, whatever it is sent."""

import socket
import sys
from collections import Counter

_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
_CALLS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def put_up(ports):
    """From now on only these ports of 127.0.0.1 can be called, and no name is looked up.

    It holds for asyncio's own loop, and not for uvloop, whose sockets Python never sees.
    Returns the count of what it stops.
    """
    allowed, stopped = {None, *(("127.0.0.1", port) for port in ports)}, Counter()

    def audit(event, arguments):
        if (event in _CALLS and arguments[1] not in allowed) or (
            event in _LOOK_UPS and arguments[0] not in ("127.0.0.1", b"127.0.0.1")
        ):
            stopped["calls" if event in _CALLS else "look-ups"] += 1
            raise socket.gaierror(socket.EAI_FAIL, "fenced in")

    sys.addaudithook(audit)
    return stopped
