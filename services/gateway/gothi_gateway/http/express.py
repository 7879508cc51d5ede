"""A short way for the three commands of play, which are most of all requests.

FastAPI's routing and dependencies cost more than all else that such a command needs. Whatever is
in the least unusual takes the ordinary route, which also words every error about a request's form.
"""

import re
from time import monotonic
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gothi_events import requests
from gothi_events.envelope import new_id
from gothi_events.terms import PHASES
from gothi_gateway.http import bodies
from gothi_gateway.http.caller import KEY_CHARS, Backend, identify
from gothi_gateway.http.door import finish_start, replaying
from gothi_gateway.http.problems import problem
from gothi_gateway.http.streams import BARE_SEND
from gothi_runtime.rpc import as_refusal

_PATH = re.compile(r"/api/v1/games/([^/]+)/(?:messages|turns/([0-9]{1,9})/(orders|ready))")
_ROUTES = {
    ("POST", None): ("send_message", 201),
    ("PUT", "orders"): ("put_orders", 200),
    ("PUT", "ready"): ("put_ready", 204),
}
_READY = {b"": None} | {b"ready=" + phase.encode(): phase for phase in PHASES}
_SHEET: TypeAdapter[Any] = TypeAdapter(bodies.WrittenSheet)


class Express:
    def __init__(self, app: ASGIApp, backend: Backend) -> None:
        self._app = app
        self._backend = backend

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = _PATH.fullmatch(scope["path"])
        if not found or not (route := _ROUTES.get((scope["method"], found[3]))):
            scope[BARE_SEND] = send
            return await self._app(scope, receive, send)
        (name, status), started, request = route, monotonic(), Request(scope)
        headers = dict(reversed(scope["headers"]))  # of two with one name, the first counts
        length = headers.get(b"content-length", b"")
        if not length.isdigit() or int(length) > self._backend.settings.max_body_bytes:
            return await self._app(scope, receive, send)

        message, request_id = await receive(), new_id()
        try:
            command = await self._command(request, found, headers, message, request_id)
        except Exception:
            return await self._app(scope, replaying(message, receive), send)

        try:
            body = await self._backend.ask_game_for_json(command)
            own = [(b"content-length", b"%d" % len(body)), (b"content-type", b"application/json")]
            if status == 204:
                body, own = b"", []
        except Exception as error:
            refusal = problem(as_refusal(error, request_id))
            status, body, own = refusal.status_code, bytes(refusal.body), refusal.raw_headers
        start = {"type": "http.response.start", "status": status, "headers": own}
        await send(finish_start(start, name, request_id, started))
        return await send({"type": "http.response.body", "body": body})

    async def _command(
        self,
        request: Request,
        path: re.Match[str],
        headers: dict[bytes, bytes],
        message: Message,
        request_id: str,
    ) -> requests.GameCommand[Any]:
        """Raises whatever it likes, if the request is not a plain and sound one."""
        game, turn, kind = path.groups()
        key, ready = headers.get(b"idempotency-key"), _READY[request.scope["query_string"]]
        odd_key = key is not None and not 0 < len(key) <= KEY_CHARS
        if message["more_body"] or odd_key or (ready and kind != "orders"):
            raise ValueError
        written = from_json(message["body"], allow_inf_nan=False)
        fields = {
            "player": (await identify(self._backend, request, request_id)).in_good_standing(),
            "idempotency_key": key and key.decode("latin-1"),
            "request_id": request_id,
            "game": await self._backend.checked_game(game),
        }
        if kind == "orders":
            sheet = _SHEET.validate_python(written)
            return requests.SubmitOrders(**fields, turn=int(turn), sheet=sheet, ready=ready)
        if kind == "ready":
            phase = bodies.Readiness.model_validate(written).phase
            return requests.DeclareReady(**fields, turn=int(turn), phase=phase)
        return requests.SendMessage(**fields, **bodies.NewMessage.model_validate(written).__dict__)
