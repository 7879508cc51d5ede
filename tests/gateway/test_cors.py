"""Pages of other origins. tests/browser/test_frontends.py has the same in Chromium."""

import pytest
import pytest_asyncio

from gothi_cli.configuration import read_settings
from gothi_cli.failure import Failure
from gothi_gateway.http.caller import COOKIE
from tests.gateway.answers import SSE, assert_refused
from tests.harness.stack import Stack
from tests.harness.table import Table

LISTED, OTHER = "https://friend.example", "https://friend.example.net"
ALLOW = "access-control-allow-origin"
shared = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def table(tmp_path_factory):
    """Its stack has three gateways: `closed`, `listed` and `open`."""
    async with Stack.open(tmp_path_factory.mktemp("cors")) as stack:
        stack.closed = (await stack.start()).url
        stack.open = (await stack.start("gateway", cors_origins="*")).url
        stack.listed = (await stack.start("gateway", cors_origins=f"http://a.test, {LISTED}")).url
        yield await Table.open(stack)


def page(table, origin=LISTED, url=None, gothi=None):
    http = table.stack.http(gothi and table[gothi].token, url)
    http.headers["Origin"] = origin
    return http


async def preflight(http, method="PUT"):
    headers = {"Access-Control-Request-Method": method}
    headers["Access-Control-Request-Headers"] = "authorization,idempotency-key,last-event-id"
    return await http.options("/games/any/turns/1/orders", headers=headers)


def cors_headers(response):
    return {name: it for name, it in response.headers.items() if name.startswith("access-control")}


@shared
async def test_by_default_no_origin_is_let_in(table):
    http = page(table, url=table.stack.closed)
    assert cors_headers(await http.get("/games")) == cors_headers(await preflight(http)) == {}


@shared
async def test_a_preflight_needs_no_token_and_allows_no_credentials(table):
    answer = await preflight(page(table))
    assert answer.status_code == 200
    assert cors_headers(answer) == {
        ALLOW: LISTED,
        "access-control-allow-methods": "GET, POST, PUT, PATCH, DELETE",
        "access-control-allow-headers": "authorization,idempotency-key,last-event-id",
        "access-control-max-age": "7200",
    }
    assert_refused(await preflight(page(table), "TRACE"), 403, "cross_origin")


@shared
@pytest.mark.parametrize("origin", [OTHER, "http://friend.example", f"{LISTED}:8443", "null"])
async def test_an_origin_that_is_not_listed_is_let_in_only_by_the_star(table, origin):
    refusal = await preflight(page(table, origin))
    assert_refused(refusal, 403, "cross_origin", f"GOTHI_CORS_ORIGINS does not name {origin}")
    answer = await page(table, origin).get("/games")
    assert ALLOW not in refusal.headers and ALLOW not in answer.headers
    assert "Origin" in answer.headers["vary"]
    anyone = page(table, origin, table.stack.open)
    assert (await preflight(anyone)).headers[ALLOW] == "*"
    assert (await anyone.get("/games")).headers[ALLOW] == "*"


@shared
async def test_every_kind_of_answer_can_be_read(table):
    aud, game = page(table, gothi="Aud"), f"/games/{table.game}"
    answers = [
        await aud.get(game),
        await aud.get(f"{table.stack.url}/asyncapi.json"),
        await aud.put(f"{game}/turns/1/orders", json={}),  # these three go the short way
        await aud.put(f"{game}/turns/1/ready", json={"phase": "open_comms"}),
        await aud.put(f"{game}/turns/9/orders", json={}),
        await aud.put(f"{game}/turns/1/orders", json={"odd": 1}),
        await aud.post("/games", content="{"),
        await aud.post("/games", content=" " * 70_000),
        await page(table).get("/players/me"),
        await aud.get("/nowhere"),
        await aud.patch("/games"),
    ]
    statuses = [200, 200, 200, 204, 409, 422, 400, 413, 401, 404, 405]
    assert [it.status_code for it in answers] == statuses
    for answer in answers:
        exposed = cors_headers(answer).pop("access-control-expose-headers").lower().split(", ")
        assert cors_headers(answer).keys() == {ALLOW, "access-control-expose-headers"}
        assert answer.headers[ALLOW] == LISTED and "Origin" in answer.headers["vary"]
        assert {"x-request-id", "retry-after", "date"} <= set(exposed)


@shared
async def test_a_stream_resumes(table):
    headers = SSE | {"Last-Event-ID": "1"}
    async with page(table).stream("GET", f"/games/{table.game}/events", headers=headers) as stream:
        assert stream.headers[ALLOW] == LISTED
        assert await anext(it async for it in stream.aiter_lines() if it[:3] == "id:") == "id: 2"


@shared
async def test_the_metrics_stay_closed_to_pages(table):
    answer = await page(table).get(f"{table.stack.open}/metrics")
    assert answer.status_code == 200 and cors_headers(answer) == {}


@shared
@pytest.mark.parametrize("site", [{}, {"Sec-Fetch-Site": "same-site"}])
async def test_a_listed_origin_can_neither_use_the_cookie_nor_get_one(table, site):
    http, game = page(table), f"/games/{table.game}"
    http.headers.update(site | {"Cookie": f"{COOKIE}={table['Aud'].token}"})
    assert (await http.get(game)).json()["you"] is None
    assert_refused(await http.get("/players/me"), 401, "not_signed_in")
    assert_refused(await http.put(f"{game}/turns/1/orders", json={}), 403, "cross_site")
    assert "set-cookie" not in (await http.post("/guests")).raise_for_status().headers
    http.headers.update({"Origin": table.stack.url, "Sec-Fetch-Site": "same-origin"})
    assert (await http.get(game)).json()["you"]["gothi"] == "Aud"


def test_origins_are_read_as_a_browser_writes_them(monkeypatch):
    typed = " HTTPS://Friend.Example:443/, http://localhost:5173 http://[::1]:80,tauri://localhost"
    monkeypatch.setenv("GOTHI_CORS_ORIGINS", typed)
    origins = [LISTED, "http://localhost:5173", "http://[::1]", "tauri://localhost"]
    assert read_settings().cors_origins == origins


@pytest.mark.parametrize(
    "typed",
    ["localhost:8000", "https://a.test/app", "https://*.a.test", "null", "http://a.test:99999"],
)
def test_what_could_match_no_page_stops_the_start(monkeypatch, typed):
    monkeypatch.setenv("GOTHI_CORS_ORIGINS", f"{LISTED},{typed}")
    with pytest.raises(Failure, match=r"GOTHI_CORS_ORIGINS cannot be .*origins like") as caught:
        read_settings()
    assert repr(typed) in str(caught.value)
