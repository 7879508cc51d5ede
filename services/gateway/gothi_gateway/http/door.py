"""What every request passes through: its id, the limit on its body, and the answer's headers."""

import json
from time import monotonic

from pydantic_core import from_json
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gothi_events.envelope import new_id
from gothi_events.rpc import Refused
from gothi_gateway.http.problems import problem
from gothi_gateway.http.web import FILES
from gothi_runtime.metrics import HTTP_REQUESTS, HTTP_SECONDS, series
from gothi_runtime.rpc import as_refusal
from gothi_runtime.telemetry import is_tracing, logger

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    b"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    b"require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),
]
_FORMS = "/api/v1/unsubscriptions/"
"""A mail program posts a form here (RFC 8058), which is never read."""


class _Gone(Exception):
    """The client left before its body was in."""


class Door:
    def __init__(self, app: ASGIApp, max_body_bytes: int) -> None:
        self._app = app
        self._most = max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request_id = scope.setdefault("state", {})["request_id"] = new_id()
        answered, started = False, monotonic()
        # A browser may keep the client's files, as long as it asks whether they have changed.
        caching = b"no-cache" if scope["path"].startswith(f"{FILES}/") else b"no-store"

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                # A route's name stands for its path, which has whatever a client typed.
                route = getattr(scope.get("route"), "name", None) or "other"
                message = finish_start(message, route, request_id, started, caching)
            await send(message)

        try:
            if scope["method"] in ("POST", "PUT", "PATCH") and not scope["path"].startswith(_FORMS):
                receive = await self._with_json_body(scope, receive)
            await self._app(scope, receive, send_with_headers)
        except _Gone:
            pass
        except Exception as error:
            refusal = as_refusal(error, request_id)
            if not answered:  # else the answer stays cut, which its reader can see
                await problem(refusal)(scope, receive, send_with_headers)
        return None

    async def _with_json_body(self, scope: Scope, receive: Receive) -> Receive:
        """Read the body whole, and pass it on as sound JSON, whatever it was labelled."""
        declared = Headers(scope=scope).get("content-length", "")
        self._check_size(int(declared) if declared.isdecimal() else 0)
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise _Gone
            body, more = body + message.get("body", b""), message.get("more_body", False)
            self._check_size(len(body))
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        return replaying({"type": "http.request", "body": body and _sound_json(body)}, receive)

    def _check_size(self, size: int) -> None:
        if size > self._most:
            detail = f"A request's body has at most {self._most} bytes (GOTHI_MAX_BODY_BYTES)."
            raise Refused(413, "body_too_large", detail)


def replaying(message: Message, receive: Receive) -> Receive:
    unread = [message]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def finish_start(
    start: Message, route: str, request_id: str, started: float, caching: bytes = b"no-store"
) -> Message:
    """Give the start of an answer the headers that all have, and count it."""
    status, seconds = start["status"], monotonic() - started
    series(HTTP_REQUESTS, route, status).inc()
    series(HTTP_SECONDS, route).observe(seconds)
    if is_tracing():
        answer = {"route": route, "status": status, "seconds": round(seconds, 4)}
        logger.info("request.answered", correlation_id=request_id, **answer)
    own = (b"cache-control", caching), (b"x-request-id", request_id.encode())
    start["headers"] = [*start["headers"], *_HEADERS, *own]
    return start


def _sound_json(body: bytes) -> bytes:
    """UTF-8 with no BOM, no half of a surrogate pair, no NaN and no bottomless nesting."""
    try:
        text = body.decode(json.detect_encoding(body))
        from_json(text, allow_inf_nan=False)
    except ValueError as error:
        cause = "it is not UTF-8" if isinstance(error, UnicodeError) else error
        raise Refused(400, "bad_json", f"The body is not valid JSON: {cause}.") from None
    return text.encode()
