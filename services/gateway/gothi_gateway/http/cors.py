"""Pages of other origins may call the API, if GOTHI_CORS_ORIGINS names them. They use tokens."""

from collections.abc import Collection

from fastapi import Response
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from gothi_events.rpc import Refused
from gothi_gateway.http.problems import problem
from gothi_gateway.reference.documents import MEDIA_TYPES

_OPEN = ("/api/", *(f"/{name}" for name in MEDIA_TYPES))
"""Not the metrics, which trust an address, and so would trust an operator's browser."""
_EXPOSED = (
    "Allow", "Content-Disposition", "Date", "Retry-After", "WWW-Authenticate", "X-Request-Id",
)  # fmt: skip
_KEPT_SECONDS = 7200  # the most that Chromium keeps a preflight's answer


class CrossOrigin(CORSMiddleware):
    """It goes outside all else, so that no error and no short way misses its headers."""

    def __init__(self, app: ASGIApp, origins: Collection[str]) -> None:
        super().__init__(
            app,
            allow_origins=origins,
            allow_methods=("GET", "POST", "PUT", "PATCH", "DELETE"),
            allow_headers=("*",),
            expose_headers=_EXPOSED,
            max_age=_KEPT_SECONDS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = super().__call__ if scope["path"].startswith(_OPEN) else self.app
        await answer(scope, receive, send)

    def preflight_response(self, request_headers: Headers) -> Response:
        answer = super().preflight_response(request_headers)
        if answer.status_code == 200:
            return answer
        detail = "No page of another origin may ask that."
        if not self.is_allowed_origin(origin := request_headers["origin"]):
            detail = f"GOTHI_CORS_ORIGINS does not name {origin[:200]}."
        return problem(Refused(403, "cross_origin", detail), {"Vary": answer.headers["vary"]})
