"""What these tests ask of a raw HTTP answer."""

import json
from contextlib import asynccontextmanager
from http import HTTPStatus

SSE = {"Accept": "text/event-stream"}


def problem(response):
    """The body of an answer that is an RFC 9457 problem, and the caller's fault."""
    assert 400 <= response.status_code < 500, (response.status_code, response.text)
    assert response.headers["content-type"] == "application/problem+json", response.text
    body = response.json()
    assert body.keys() == {"type", "title", "status", "code", "detail"}
    assert body["status"] == response.status_code
    assert body["title"] == HTTPStatus(response.status_code).phrase
    assert body["code"].isidentifier() and body["detail"]
    return body


def assert_refused(response, status, code, naming=""):
    body = problem(response)
    assert (body["status"], body["code"]) == (status, code), body
    assert naming in body["detail"]


@asynccontextmanager
async def listening(http, game):
    """The items of a live feed, which is open once the block is entered. It does not resume."""

    async def items(response):
        async for line in response.aiter_lines():
            if line.startswith("data: "):
                yield json.loads(line.removeprefix("data: "))

    async with http.stream("GET", f"/games/{game}/events", headers=SSE) as response:
        assert response.status_code == 200
        yield items(response)
