"""A push endpoint is whatever a player typed. This keeps it from leading to a private host."""

import asyncio
import re
import socket
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple

Address = IPv4Address | IPv6Address
Networks = Sequence[IPv4Network | IPv6Network]

HTTPS = 443
_RESOLVE_SECONDS = 4

# Narrower than a URL, so that no two parsers can read it differently.
_ENDPOINT = re.compile(
    r"https://(?P<host>[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*|\[[0-9a-f:.]+\])"
    r"(?::(?P<port>[0-9]{1,5}))?(?P<path>/[\w.~%!$&'()*+,;=:@/?-]*)?",
    re.ASCII | re.IGNORECASE,
)
_NUMBER = re.compile("[0-9]+|0x[0-9a-f]*")

_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NOT_PUBLIC = [
    ip_network(it)
    for it in (
        "168.63.129.16/32",  # Azure's host agent
        "192.0.0.0/24",
        "192.88.99.0/24",  # 6to4's relays
        "2001::/23",  # Teredo, among others
        "2002::/16",  # 6to4
        "3fff::/20",
    )
]
"""What some versions of Python take for global."""

# Its own threads, so that a name server which never answers holds up nothing else.
_resolvers = ThreadPoolExecutor(8, "push-resolver")


class Forbidden(Exception):
    """The server will not call this endpoint."""


class Endpoint(NamedTuple):
    host: str
    port: int
    path: str

    @classmethod
    def parse(cls, url: str) -> "Endpoint":
        if not (found := _ENDPOINT.fullmatch(url)):
            raise Forbidden("It must be a plain https:// address, with no user or password.")
        host, port = found["host"].lower(), int(found["port"] or HTTPS)
        if host.startswith("[") or _NUMBER.fullmatch(host.rpartition(".")[2]):
            try:
                host = str(IPv6Address(host[1:-1]) if host.startswith("[") else IPv4Address(host))
            except ValueError:
                raise Forbidden("Its host is neither a name nor a plain IP address.") from None
        if not 0 < port < 2**16:
            raise Forbidden("It has no such port.")
        return cls(host, port, found["path"] or "/")

    @property
    def authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == HTTPS else f"{host}:{self.port}"


def is_public(address: Address) -> bool:
    if isinstance(address, IPv6Address):
        if address in _NAT64:  # a network with IPv6 alone reaches all of IPv4 this way
            return is_public(IPv4Address(address.packed[-4:]))
        if address not in _GLOBAL_UNICAST or address.scope_id:
            return False
    listed = any(address in network for network in _NOT_PUBLIC)
    return address.is_global and not address.is_multicast and not listed


def check(addresses: Sequence[Address], port: int, allowed: Networks) -> None:
    """Each must be public and on the port of HTTPS, or in a network that the operator allows."""
    for address in addresses:
        if not (port == HTTPS and is_public(address)) and not any(address in it for it in allowed):
            raise Forbidden(NOT_PUBLIC)


NOT_PUBLIC = "Its host must be found on the public internet, at port 443 (GOTHI_PUSH_NETWORKS)."


async def checked_addresses(endpoint: Endpoint, allowed: Networks) -> list[Address]:
    """Connect to one of these and never to the name, which may mean another by then.

    Raises `Forbidden`, or `OSError` if the name does not resolve.
    """
    async with asyncio.timeout(_RESOLVE_SECONDS):
        found = await asyncio.get_running_loop().run_in_executor(_resolvers, resolve, endpoint.host)
    check(addresses := [ip_address(it) for it in dict.fromkeys(found)], endpoint.port, allowed)
    return addresses


def resolve(host: str) -> list[str]:
    return [str(it[4][0]) for it in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
