"""Every error as an RFC 9457 problem."""

import json
from collections.abc import Mapping
from http import HTTPMethod, HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match

from gothi_events.api import Problem
from gothi_events.rpc import Refused
from gothi_rules.reading import explain
from gothi_runtime.metrics import REFUSALS

MEDIA_TYPE = "application/problem+json"
_BY_THE_MINUTE = (
    "too_many_accounts",
    "too_many_sign_ins",
    "too_many_changes",
    "too_many_recoveries",
    "too_many_verifications",
)


def problem(refusal: Refused, headers: Mapping[str, str] | None = None) -> Response:
    status = refusal.status
    REFUSALS.labels(refusal.code).inc()
    body = Problem(
        title=HTTPStatus(status).phrase, status=status, code=refusal.code, detail=refusal.detail
    )
    usual = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status, {})
    if refusal.code in _BY_THE_MINUTE:
        usual = {"Retry-After": "60"}
    return Response(json.dumps(dict(body)), status, {**usual, **(headers or {})}, MEDIA_TYPE)


def answer_errors_with_problems(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, refusal: Refused) -> Response:
        return problem(refusal)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        errors = [it | {"loc": it["loc"][1:] or it["loc"]} for it in error.errors()]
        return problem(Refused(422, "malformed", explain(errors)))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404:
            detail = "No route has this path. /docs and /openapi.json list them."
            return problem(Refused(404, "no_such_route", detail))
        if error.status_code == 405:
            allowed = ", ".join(_methods_at(app, request.scope["path"]))
            detail = f"This route does not take that method. It takes {allowed}."
            return problem(Refused(405, "wrong_method", detail), {"Allow": allowed})
        return problem(Refused(error.status_code, "malformed", error.detail), error.headers)


def _methods_at(app: FastAPI, path: str) -> list[str]:
    """The router's own `Allow` names only the first of the routes that share a path."""

    def is_routed(method: str) -> bool:
        scope = {"type": "http", "method": method, "path": path}
        return any(route.matches(scope)[0] == Match.FULL for route in app.routes)

    return [method for method in HTTPMethod if is_routed(method)]
