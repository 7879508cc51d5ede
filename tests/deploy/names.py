"""Docker's DNS, as far as a proxy needs it: a service's name has an address for each replica."""

import asyncio
import socket
import struct
from collections import defaultdict

_A = 1


class Names(asyncio.DatagramProtocol):
    def __init__(self):
        self.addresses = defaultdict(list)

    def connection_made(self, transport):
        self._transport = transport
        self.port = transport.get_extra_info("sockname")[1]

    def datagram_received(self, query, asker):
        end = query.index(0, 12)
        name = query[13 : 13 + query[12]].decode().lower()  # whatever search domain follows
        (kind,) = struct.unpack_from("!H", query, end + 1)
        found = self.addresses[name] if kind == _A else []
        header = query[:2] + struct.pack("!5H", 0x8580, 1, len(found), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, _A, 1, 0, 4)
        answers = b"".join(record + socket.inet_aton(it) for it in found)
        self._transport.sendto(header + query[12 : end + 5] + answers, asker)
