"""Which server a bot plays on, and with what token."""

import os
import re
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

import httpx

from gothi_cli.failure import Failure

LOCAL_SERVER = "http://127.0.0.1:8740"
HOW_TO_GET_ONE = (
    "Make a bot on your account's page, and put its token in GOTHI_TOKEN or in a --token-file."
)


@dataclass(frozen=True)
class Link:
    server: str
    game: str
    invite: str | None


def read_link(typed: str) -> Link:
    parts = re.fullmatch(r"(.+?)/games/([\w-]+)/?(?:\?[^#]*)?(?:#(\S*))?", typed.strip())
    if not parts:
        raise Failure("That is no table's link. One looks like https://HOST/games/ID#INVITE.")
    return Link(_address(parts[1]), parts[2], parts[3] or None)


def find_server(given: str | None, link: Link | None) -> str:
    """A link alone never sends a token to another machine: whoever wrote it would get the token."""
    if given:
        server = _address(given)
    else:
        server = link.server if link and is_local(link.server) else LOCAL_SERVER
    if link and _place(link.server) != _place(server):
        raise Failure(
            f"The link is to {link.server}, and the server is {server}. "
            f"If your token is for {link.server}, give that as --server."
        )
    return server


def is_local(server: str) -> bool:
    host = httpx.URL(server).host
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _place(server: str) -> tuple[str, int | None]:
    url = httpx.URL(server)
    return "localhost" if is_local(server) else url.host, url.port


def _address(typed: str) -> str:
    """With no scheme it is https, but for this machine."""
    typed = typed.strip()
    try:
        if "://" not in typed:
            typed = f"{'http' if is_local(f'http://{typed}') else 'https'}://{typed}"
        url = httpx.URL(typed)
        if url.scheme in ("http", "https") and url.host and 0 < (url.port or 1) < 2**16:
            return str(url).rstrip("/").removesuffix("/api/v1")
    except (httpx.InvalidURL, ValueError):
        pass
    raise Failure(f"{typed} is no server's address. One looks like {LOCAL_SERVER}.")


def given_token(file: Path | None) -> str | None:
    """No failure quotes it."""
    if file is None:
        token = os.environ.get("GOTHI_TOKEN", "").strip()
        if not token:
            return None
    else:
        try:
            with file.open("rb") as stream:
                saved = stream.read(4096)
        except OSError as error:
            raise Failure(f"{file} cannot be read: {error.strerror}.") from None
        utf16 = saved.startswith((b"\xff\xfe", b"\xfe\xff"))  # what PowerShell's > writes
        token = saved.decode("utf-16" if utf16 else "utf-8-sig", "replace").strip()
        if kept := re.search(r'"token": *"([^"]+)"', token):  # as `gothi bot` or a sign-in has it
            token = kept[1]
    if not re.fullmatch(r"[!-~]+", token):
        raise Failure(f"{file or 'GOTHI_TOKEN'} must hold a token, and nothing else.")
    return token
