"""The kinds of value that settings have."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, IPvAnyNetwork
from pydantic_settings import NoDecode

DAY = 86_400

_ORIGIN = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+.-]*)://(?P<host>[a-z0-9_.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?/?"
)


def _listed(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _origin(typed: str) -> str:
    """As a browser writes it in `Origin`, with which it is compared letter by letter."""
    if typed == "*":
        return typed
    found = _ORIGIN.fullmatch(typed.lower())
    if not found or int(found["port"] or 0) > 65535:
        raise ValueError("give * or origins like https://example.org:8443, in ASCII, with no path")
    usual = {"http": 80, "https": 443}.get(found["scheme"])
    port = f":{int(found['port'])}" if found["port"] and int(found["port"]) != usual else ""
    return f"{found['scheme']}://{found['host']}{port}"


Limit = Annotated[int, Field(ge=1, le=10**9)]
Seconds = Annotated[float, Field(gt=0, le=3650 * DAY)]
Networks = Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_listed)]
Origins = Annotated[
    list[Annotated[str, AfterValidator(_origin)]], NoDecode, BeforeValidator(_listed)
]
