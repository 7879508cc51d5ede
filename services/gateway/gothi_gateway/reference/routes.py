"""Routes for the documents, and for their pages."""

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse

from gothi_gateway.reference.documents import FOLDER, MEDIA_TYPES

ADDRESSES = ("/docs", *(f"/{name}" for name in MEDIA_TYPES))


async def _file(request: Request) -> FileResponse:
    name = request.scope["path"].removeprefix("/")
    return FileResponse(FOLDER / name, media_type=MEDIA_TYPES[name])


def serve_reference(app: FastAPI) -> None:
    for name in MEDIA_TYPES:
        app.add_route(f"/{name}", _file, name="get_document", include_in_schema=False)
