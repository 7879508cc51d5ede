"""The web client: one page, at each address that it knows, and its files."""

from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

FILES = "/static"

_FOLDER = Path(__file__).parents[1] / "web"
_PAGES = ("/", "/rules", "/games", "/tables/new", "/watch", "/games/{id}")
_SECTIONS = (
    "account", "cases", "desk", "forums", "lobby", "notifications", "players", "records", "sandbox",
    "supply", "tournaments", "wallet",
)  # fmt: skip
"""Each has the addresses below it too."""
_ADDRESSES = (*_PAGES, *(f"/{it}{below}" for it in _SECTIONS for below in ("", "/{rest:path}")))


async def _page(_: Request) -> FileResponse:
    return FileResponse(_FOLDER / "index.html")


def serve_web_client(app: FastAPI) -> None:
    for address in _ADDRESSES:
        app.add_route(address, _page, include_in_schema=False)
    app.mount(FILES, StaticFiles(directory=_FOLDER))
