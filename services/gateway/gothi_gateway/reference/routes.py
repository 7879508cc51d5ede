"""Routes for the documents, and for their pages."""

import asyncio

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, HTMLResponse

from gothi_events.rpc import Refused
from gothi_gateway.reference.documents import FOLDER, MEDIA_TYPES

ADDRESSES = ("/docs", "/docs/{part}", *(f"/{name}" for name in MEDIA_TYPES))


async def _file(request: Request) -> FileResponse:
    name = request.scope["path"].removeprefix("/")
    return FileResponse(FOLDER / name, media_type=MEDIA_TYPES[name])


def _rendered(part: str | None) -> str:
    from gothi_gateway.reference import pages  # most servers are never asked for one

    if part is not None and part not in pages.parts():
        raise Refused(404, "no_such_route", "The reference has no such part. /docs lists them.")
    return pages.page(part)


async def _page(request: Request) -> HTMLResponse:
    return HTMLResponse(await asyncio.to_thread(_rendered, request.path_params.get("part")))


def serve_reference(app: FastAPI) -> None:
    for address in ADDRESSES:
        answer = _page if address.startswith("/docs") else _file
        app.add_route(address, answer, name="get_reference", include_in_schema=False)
