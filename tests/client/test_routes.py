"""Every route of the OpenAPI document has a method, and every method has a route."""

import inspect
import re
from contextlib import suppress
from typing import get_args, get_type_hints

import httpx
import pytest
from pydantic import BaseModel

import gothi_client
import gothi_rules
from gothi_client import AsyncClient, Ballot
from gothi_client.calls import Calls
from gothi_client.transport import Transport
from gothi_events.settings import Settings
from gothi_gateway.http.app import make_app
from gothi_gateway.http.caller import Backend
from tests.harness.table import skald

ARGUMENTS = {
    "sheet": {},
    "vote": "warning",
    "ballot": Ballot(case="X", vote="warning", salt="X"),
}
# Methods whose route depends on an argument.
ALSO_WITH = {
    "penalties": {"player": "X"},
    "serve": {"serving": False},
    "withdraw_vote": {"motion": "resume"},
}


class Asked(Exception):
    """The request is noted, and nothing answers it."""


def methods_of(client):
    for part in [client, *(it for it in vars(client).values() if isinstance(it, Calls))]:
        for name, method in inspect.getmembers(part, inspect.ismethod):
            if not name.startswith("_") and name not in ("aclose", "with_key"):
                yield name, method


async def call(method, **more):
    needed = {
        name: ARGUMENTS.get(name, "X")
        for name, it in inspect.signature(method).parameters.items()
        if it.default is it.empty and it.kind != it.VAR_POSITIONAL
    }
    with suppress(Asked):
        result = method(**needed | more)
        await (anext(result) if inspect.isasyncgen(result) else result)


@pytest.fixture
async def first_answers(table):
    """What a method must be told before it makes its last request."""
    await table.play({"Aud": skald("contact")})
    report = (await table.http().get(f"/games/{table.game}/reports/1")).json()
    report["transcripts"] = [{"between": ["Aud", "Egil"], "lines": [], "next": "1"}]
    return {
        "/games/X/reports/X": report,
        "/sessions/current": {"player": "X"},
        "/players/me/tokens": {"items": [], "next": None},
        "/players/me/bots": {"items": [], "next": None},
    }


async def test_the_methods_ask_for_every_route_and_for_no_other(first_answers, monkeypatch):
    asked = set()

    async def send(_, method, path, *body, **options):
        asked.add(f"{method} /api/v1{path}")
        if method == "GET" and path in first_answers:
            return httpx.Response(200, json=first_answers[path])
        raise Asked

    monkeypatch.setattr(Transport, "send", send)
    async with AsyncClient("http://127.0.0.1:1") as client:
        for name, method in methods_of(client):
            await call(method)
            await call(method, **ALSO_WITH.get(name, {}))

    paths = make_app(Backend(None, Settings()), bool, with_api=True).openapi()["paths"]
    routes = [f"{it.upper()} {path}" for path in paths for it in paths[path] if "/api/v1" in path]
    routes.sort(key=lambda it: it.count("{"))  # /players/me is not /players/{id}

    def route_of(request):
        fitting = (it for it in routes if re.fullmatch(re.sub(r"{\w+}", "[^/]+", it), request))
        return next(fitting, request)

    assert set(map(route_of, asked)) == set(routes)


def models_in(hint):
    if isinstance(hint, type) and issubclass(hint, BaseModel):
        generic = hint.__pydantic_generic_metadata__
        return {generic["origin"] or hint}.union(*map(models_in, generic["args"]))
    return set().union(*map(models_in, get_args(hint)))


async def test_every_model_that_a_method_answers_with_has_a_public_name():
    async with AsyncClient("http://127.0.0.1:1") as client:
        answers = [get_type_hints(method)["return"] for _, method in methods_of(client)]
    models = {it.__name__ for answer in answers for it in models_in(answer)}
    assert "Game" in models
    assert models - {*gothi_client.__all__, *gothi_rules.__all__} == set()
