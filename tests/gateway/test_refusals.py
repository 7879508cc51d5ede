"""A bad request gets a 4xx problem that names its cause. All these share one game."""

import asyncio
import json
import os
import re
from unittest.mock import patch
from urllib.parse import quote

import pytest
import pytest_asyncio

from tests.gateway.answers import assert_refused, problem
from tests.gateway.bodies import NO_SUCH_GAME, SOUND_BODIES, peace, phases
from tests.gateway.junk import spoiled_bodies
from tests.harness.stack import ALL, PASSWORD, Stack
from tests.harness.table import Table, assault, skald, support

pytestmark = pytest.mark.asyncio(loop_scope="module")

ORDERS, READY = "PUT /games/ID/turns/2/orders", "PUT /games/ID/turns/2/ready"
SAY, NEW_GAME, REGISTER = "POST /games/ID/messages", "POST /games", "POST /players"
WITH_A_BODY = [ORDERS, READY, SAY, NEW_GAME, REGISTER]
WITH_A_BODY += ["POST /sessions", "POST /queue", "POST /games/ID/seats"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def table(tmp_path_factory):
    """Open Comms of turn 2. Aud has a Comm with Gudrid."""
    async with Stack.open(tmp_path_factory.mktemp("refusals")) as stack:
        with patch.dict(os.environ, clear=True):
            await stack.start(also=ALL)
        table = await Table.open(stack)
        await table.play({"Aud": skald("contact")})
        yield table


@pytest.fixture(scope="module")
def send(table):
    """Sends `METHOD /path` as Aud. A body of bytes goes as it is, and any other as JSON."""
    aud = table.http("Aud")

    async def send(request, body=b"", *, by=aud, headers=None):
        method, path = request.replace("ID", table.game).split(" ", 1)
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        return await by.request(method, path, content=content, headers=headers)

    return send


def short(value):
    return ascii(value)[:40]


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b" ",
        b"{} {}",
        b"{'name': 'Ari'}",
        b"name=Ari&password=secret",
        b'{"bots": NaN}',
        b'{"bots": -Infinity}',
        b'{"bots": %b}' % (b"9" * 5000),
        b'{"text": "\\ud800"}',
        b'{"\\udc00": 1}',
        b'{"text": "\xed\xa0\x80"}',
        b'{"text": "caf\xe9"}',
        b'{"text": "\x00"}',
        b"\xff\xfe\x00",
        b"[" * 30_000 + b"]" * 30_000,
        b'{"a":' * 5000 + b"1" + b"}" * 5000,
    ],
    ids=short,
)
async def test_every_route_refuses_a_body_that_is_not_sound_json(send, body):
    for request in WITH_A_BODY:
        assert_refused(await send(request, body), 400, "bad_json", "not valid JSON")


@pytest.mark.parametrize("body", [[], [{}], "text", "", 7, 0, True, False], ids=short)
async def test_every_route_refuses_a_body_that_is_no_object(send, body):
    for request in WITH_A_BODY:
        assert_refused(await send(request, body), 422, "malformed", "JSON object")


async def test_a_route_that_needs_a_body_says_so(send):
    for request in set(WITH_A_BODY) - {NEW_GAME, "POST /queue", "POST /games/ID/seats"}:
        assert_refused(await send(request, b""), 422, "malformed", "body: this is required")
        assert_refused(await send(request, None), 422, "malformed", "body: this")


@pytest.mark.parametrize(
    ("request_line", "body", "cause"),
    [
        (REGISTER, {"name": "Ari"}, "password"),
        (REGISTER, {"name": 7, "password": PASSWORD}, "name"),
        (REGISTER, {"name": "a", "NAME": "b", "password": PASSWORD}, "twice"),
        (NEW_GAME, {"bots": 7}, "bots"),
        (NEW_GAME, {"bots": -1}, "bots"),
        (NEW_GAME, {"bots": True}, "bots"),
        (NEW_GAME, {"bots": 1.5}, "bots"),
        (NEW_GAME, {"bots": 10**400}, "bots"),
        (NEW_GAME, {"robots": 1}, "robots"),
        (NEW_GAME, {"owner": None}, "owner"),
        (NEW_GAME, {"format": "chess"}, "immersion"),
        (NEW_GAME, {"format": ["blitz"]}, "format"),
        (NEW_GAME, {"format": "custom"}, "phases"),
        (NEW_GAME, {"format": "blitz"} | phases(), "custom"),
        (NEW_GAME, {"hour": 10}, "serial"),
        (NEW_GAME, {"format": "serial", "hour": 24}, "hour"),
        (NEW_GAME, {"early_advance": "yes"}, "early_advance"),
        (NEW_GAME, {"phases": {}}, "open_comms"),
        (NEW_GAME, {"phases": [1, 2, 3, 4]}, "phases"),
        (NEW_GAME, phases(open_comms="60"), "open_comms"),
        (NEW_GAME, phases(open_comms=10**400), "open_comms"),
        (NEW_GAME, b'{"phases": {"open_comms": 1e999, "solitary_analysis": 1}}', "open_comms"),
        ("POST /queue", {"format": "custom"}, "blitz"),
        ("DELETE /queue/chess", b"", "blitz"),
        ("POST /games/ID/seats", {"invite": ["x"]}, "invite"),
        (READY, {"phase": "lunch"}, "open_comms"),
        (SAY, {"recipient": "Gudrid"}, "text"),
        (SAY, {"recipient": "Gudrid", "text": 7}, "text"),
        (SAY, {"recipient": ["Gudrid"], "text": "hi"}, "recipient"),
        (SAY, {"recipient": "G" * 60_000, "text": "hi"}, "recipient"),
        (ORDERS, {"kinsmen": []}, "kinsmen"),
        (ORDERS, {"kinsmen": {"Aud": "assault"}}, "kinsmen.Aud"),
        (ORDERS, {"kinsmen": {"order": "assault", "longhouse": "Njal"}}, "name the company"),
        (f"{ORDERS}?redy=open_comms", {}, "?redy"),
        (ORDERS, {"kinsmen": {"Aud": {"order": "assault"}}}, "longhouse"),
        (ORDERS, {"kinsmen": {"Aud": {"order": {"a": []}}}}, "kinsmen.Aud"),
        (ORDERS, {"skald": {}}, "order"),
        (ORDERS, {"x" * 60_000: 1}, "no such key"),
        (ORDERS, skald("sing"), "contact"),
        (ORDERS, skald("mask", gothi="Njal"), "gothi"),
        (ORDERS, skald("leak", between=["Egil"]), "between"),
        (ORDERS, skald("leak", between="Egil,Njal"), "array"),
        (ORDERS, skald("leak", between=json.loads("[" * 150 + "]" * 150)), "between"),
        (ORDERS, {"pledges": {"Gudrid": "love"}}, "allies"),
        *(
            (ORDERS, peace(amount), "allocation")
            for amount in (
                *("NaN", "sNaN", "Infinity", "-7", "7.0000001", "seven", "", True, [7], None),
                *("1e999999999999999999", "1e-999999999999999999", "1e" + "9" * 30, 10**400),
            )
        ),
        (f"{ORDERS}?ready=lunch", {}, "ready"),
        ("PUT /games/ID/turns/two/orders", {}, "integer"),
        ("PUT /games/ID/turns/-1/orders", {}, "n:"),
        (f"GET /games/ID/reports/{'9' * 5000}", b"", "n:"),
        ("GET /games/ID/reports/1.5", b"", "integer"),
        ("GET /games/ID/messages", b"", "between"),
        ("GET /games/ID/messages?between=Aud", b"", "two names"),
        ("GET /games/ID/messages?between=Aud,Egil,Njal", b"", "two names"),
    ],
    ids=short,
)
async def test_a_malformed_request_is_told_where_it_is_wrong(send, request_line, body, cause):
    response = await send(request_line, body)
    assert_refused(response, 422, "malformed", cause)
    assert len(response.content) < 2000


@pytest.mark.parametrize(
    ("request_line", "body", "status", "code", "cause"),
    [
        (REGISTER, {"name": " \u200b", "password": PASSWORD}, 422, "bad_name", "64"),
        (REGISTER, {"name": "A" * 65, "password": PASSWORD}, 422, "bad_name", "64"),
        (REGISTER, {"name": "A\0ri", "password": PASSWORD}, 422, "bad_name", "control"),
        (REGISTER, {"name": "A\nri", "password": PASSWORD}, 422, "bad_name", "one line"),
        (REGISTER, {"name": "Ari", "password": "short"}, 422, "bad_password", "8"),
        ("POST /sessions", {"name": "\0", "password": "\0"}, 401, "wrong_password", "name"),
        ("POST /games/ID/seats", {"invite": "þ\0"}, 403, "wrong_invite", "invite"),
        (ORDERS, {"kinsmen": {"Njal": assault("Egil")}}, 422, "not_yours", "Njal"),
        (ORDERS, {"kinsmen": {"Aud": assault("Aud")}}, 422, "own_longhouse", "Aud"),
        (ORDERS, {"kinsmen": {"Aud": support("Egil", "Aud")}}, 422, "own_longhouse", "Aud"),
        (ORDERS, {"kinsmen": {"Aud": assault("Lo\0ki")}}, 422, "unknown_name", "Hallgerd"),
        (ORDERS, {"gifts": {"Aud": "Njal"}}, 422, "gives_all", "keep"),
        (ORDERS, {"pledges": {"Njal": "allies"}}, 422, "no_comm", "Njal"),
        (ORDERS, skald("berserker"), 422, "rank_too_low", "Hero"),
        (ORDERS, skald("recon", gothi="aud"), 422, "names_himself", "Aud"),
        (ORDERS, skald("leak", between=["Njal", "NJÁL"]), 422, "named_twice", "Njal"),
        (ORDERS, peace("6.999999"), 422, "not_the_pot", "6.999999"),
        ("PUT /games/ID/turns/1/orders", {}, 409, "wrong_turn", "turn 2"),
        ("PUT /games/ID/turns/3/orders", {}, 409, "wrong_turn", "turn 2"),
        ("PUT /games/ID/turns/0/ready", {"phase": "open_comms"}, 409, "wrong_turn", "turn 2"),
        (SAY, {"recipient": "Gudrid", "text": " \n"}, 422, "empty_message", "text"),
        (SAY, {"recipient": "Loki", "text": "hi"}, 422, "unknown_name", "Loki"),
        (SAY, {"recipient": "Njal", "text": "hi"}, 409, "no_comm", "Contact"),
        (SAY, {"recipient": "Aud", "text": "hi"}, 409, "no_comm", "Aud"),
        (SAY, {"recipient": "Aud", "text": "hi", "sender": "Gudrid"}, 403, "not_your_voice", "as"),
        ("GET /games/ID/messages?between=Aud,%00", b"", 422, "unknown_name", "Hallgerd"),
        ("GET /games/ID/messages?between=Aud,%ED%A0%80", b"", 422, "unknown_name", "Hallgerd"),
        ("GET /games/ID/messages?between=Aud,aud", b"", 422, "named_twice", "Aud"),
        ("GET /games/ID/reports/0", b"", 404, "no_report", "turn 0"),
        ("GET /games/ID/reports/2", b"", 404, "no_report", "turn 2"),
        ("GET /games/ID/log", b"", 409, "not_ended", "ends"),
        ("GET /nowhere", b"", 404, "no_such_route", "openapi"),
        ("GET /games//options", b"", 404, "no_such_route", "openapi"),
        ("GET /games/ID/", b"", 404, "no_such_route", "openapi"),
        ("PATCH /games/ID", b"", 405, "wrong_method", "method"),
    ],
    ids=short,
)
async def test_an_illegal_request_is_told_why(send, request_line, body, status, code, cause):
    assert_refused(await send(request_line, body), status, code, cause)


@pytest.mark.parametrize(
    "cursor", ["-1", "x", "1e3", "1.1.1", "9" * 10, "٣", "\0", "1\n", " 1"], ids=short
)
async def test_every_list_refuses_a_cursor_that_it_never_gave(send, cursor):
    between = "between=Aud,Gudrid&"
    for route in ("events?", "intel?", f"messages?{between}", f"reports/1/transcript?{between}"):
        assert_refused(await send(f"GET /games/ID/{route}after={quote(cursor)}"), 422, "bad_cursor")


@pytest.mark.parametrize("cursor", [b"999", b"x", b"\xb2"])
async def test_a_live_feed_refuses_a_bad_cursor_before_it_opens(send, cursor):
    headers = {"Accept": "text/event-stream", "Last-Event-ID": cursor}
    assert_refused(await send("GET /games/ID/events", headers=headers), 422, "bad_cursor")


def game_routes(game):
    """Every route of a game, with a body that it would take."""
    reads = ("", "/options", "/intel", "/events", "/log", "/reports/1")
    reads += ("/messages?between=Aud,Egil", "/reports/1/transcript?between=Aud,Egil")
    routes = {f"GET /games/ID{path}": b"" for path in reads} | {
        ORDERS: {},
        READY: {"phase": "open_comms"},
        SAY: {"recipient": "Gudrid", "text": "hi"},
        "POST /games/ID/seats": {"invite": "x"},
        "DELETE /games/ID": b"",
    }
    return {request.replace("ID", game): body for request, body in routes.items()}


@pytest.mark.parametrize(
    "game",
    [
        NO_SUCH_GAME,
        "9999" + NO_SUCH_GAME[1:],
        f"{NO_SUCH_GAME}\n",
        "queue-blitz",
        "*",
        ">",
        "a.b",
        "\0",
        "þ",
        "a b",
        "x" * 5000,
    ],
    ids=short,
)
async def test_every_route_refuses_an_odd_game_id(send, game):
    for request, body in game_routes(quote(game, safe="")).items():
        assert_refused(await send(request, body), 404, "unknown_game")


async def test_a_seats_routes_need_a_token_and_then_a_seat(send, table):
    nobody, stranger = table.http(), table.stack.http((await table.stack.player()).token)
    routes = game_routes("ID")
    for request in (ORDERS, READY, SAY, "GET /games/ID/options"):
        assert_refused(await send(request, routes[request], by=nobody), 401, "not_signed_in")
        assert_refused(await send(request, routes[request], by=stranger), 403, "not_seated")
    for request in (
        *(NEW_GAME, "DELETE /games/ID", "POST /games/ID/seats", "GET /players/me"),
        *("POST /queue", "DELETE /queue/blitz", "DELETE /sessions/current"),
    ):
        response = await send(request, routes.get(request, b""), by=nobody)
        assert_refused(response, 401, "not_signed_in", "Bearer")
        assert response.headers["www-authenticate"] == "Bearer"


@pytest.mark.parametrize("header", [b"Bearer wrong", b"Bearer", b"Basic YTpi", b"Bearer \xff*.>"])
async def test_a_bad_token_is_refused_even_where_a_spectator_is_not(send, header):
    response = await send("GET /games/ID", headers={"Authorization": header})
    assert_refused(response, 401, "bad_token")


@pytest.mark.parametrize("key", ["", "k" * 256], ids=short)
async def test_an_idempotency_key_has_a_bounded_length(send, key):
    response = await send(ORDERS, {}, headers={"Idempotency-Key": key})
    assert_refused(response, 422, "malformed", "idempotency-key")


async def test_a_wrong_method_is_told_all_the_right_ones(send):
    response = await send("PUT /games/ID/messages", {})
    assert set(response.headers["allow"].split(", ")) == {"GET", "POST"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_json_is_taken_as_other_tools_write_and_label_it(send, encoding):
    body = json.dumps({"Skald": {"Order": "Recon", "gothi": " NJÁL "}}, ensure_ascii=False)
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    response = await send(ORDERS, body.encode(encoding), headers=form)
    assert response.json()["sheet"]["skald"] == {"order": "recon", "gothi": "Njal"}


async def test_what_comes_after_its_phase_or_its_game_is_late(table):
    late = await Table.open(
        table.stack,
        list(table.seats.values()),
        **phases(order_entry=3600, reconciliation=3600),
    )
    await late.play({"Aud": skald("contact")})
    aud, path = late.http("Aud"), f"/games/{late.game}"

    async def refusals():
        answers = (
            await aud.put(f"{path}/turns/2/orders", json=peace(7)),
            await aud.post(f"{path}/messages", json={"recipient": "Gudrid", "text": "hi"}),
            await aud.put(f"{path}/turns/2/ready", json={"phase": "open_comms"}),
        )
        assert {it.status_code for it in answers} <= {200, 409}
        return [None if it.is_success else problem(it)["code"] for it in answers]

    await late.all_ready("open_comms")
    await late.until("order_entry")
    assert await refusals() == [None, "comms_closed", "phase_over"]
    await asyncio.gather(*(late.order(it, peace(7), ready="order_entry") for it in late.seats))
    await late.until("reconciliation")
    assert await refusals() == ["late", "comms_closed", "phase_over"]
    await late.all_ready("reconciliation")
    await late.until("solitary_analysis")
    assert await refusals() == ["game_over"] * 3


@pytest.mark.soak
async def test_no_body_with_junk_in_one_place_makes_any_route_fail(table):
    """`make fuzz` has the paths and queries, but knows neither the game's words nor such junk."""
    fresh = await Table.open(table.stack, list(table.seats.values()))
    await fresh.play({"Aud": skald("contact")})
    paths = (await table.http().get(f"{table.stack.url}/openapi.json")).json()["paths"]
    sound = {"id": fresh.game, "n": "2", "format": "blitz"}
    aud, statuses = fresh.http("Aud"), set()

    for template, operations in paths.items():
        path = re.sub(r"{(\w+)}", lambda it: sound.get(it[1], "0" * 24), template)
        for method, operation in operations.items():
            if "requestBody" in operation:
                name = operation["operationId"]
                for body in spoiled_bodies(SOUND_BODIES[name], seed=name):
                    response = await aud.request(method, table.stack.url + path, content=body)
                    statuses.add(response.status_code)
                    assert response.status_code < 500, (name, body)
                    assert response.is_success or problem(response)

    assert statuses >= {200, 201, 400, 403, 404, 409, 422}
    assert (await fresh.view()).status == "running"
