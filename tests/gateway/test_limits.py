"""Each limit lets its last unit through, and then names its setting."""

import asyncio
import socket
from contextlib import aclosing, asynccontextmanager

import httpx

from gothi_events.setting_types import DAY
from gothi_events.settings import Settings
from tests.gateway.answers import SSE, assert_refused, listening
from tests.gateway.test_documents import operations
from tests.harness.faults import lagging
from tests.harness.stack import PASSWORD, PATIENCE
from tests.harness.table import UNHURRIED, Table, refused, skald


async def aud_and_gudrid(stack, **settings):
    """A table at turn 2, where these two have a Comm."""
    await stack.start(**settings)
    table = await Table.open(stack)
    await table.play({"Aud": skald("contact")})
    return table


async def feed_status(http, game):
    async with http.stream("GET", f"/games/{game}/events", headers=SSE) as response:
        return response.status_code


@asynccontextmanager
async def raw_request(stack, head):
    """A socket with a small buffer that has sent the head of a request, and reads nothing."""
    loop, url = asyncio.get_running_loop(), httpx.URL(stack.url)
    with socket.socket() as sock:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        await loop.sock_connect(sock, (url.host, url.port))
        await loop.sock_sendall(sock, "\r\n".join([*head, "Host: gothi", "", ""]).encode())
        yield await asyncio.wait_for(loop.sock_recv(sock, len("HTTP/1.1 200")), PATIENCE)


def test_the_defaults_are_the_documented_ones():
    documented = {
        "max_body_bytes": 64 * 1024,
        "max_message_chars": 2000,
        "max_messages_per_turn": 200,
        "max_sheets_per_turn": 100,
        "min_phase_seconds": 0.01,
        "max_phase_seconds": 7 * DAY,
        "max_unfinished_games": 50,
        "max_new_accounts_per_minute": 200,
        "max_failed_sign_ins_per_account": 10,
        "max_failed_sign_ins_per_address": 100,
        "max_feeds_per_player": 32,
    }
    assert Settings().model_dump(include=set(documented)) == documented


async def test_a_body_is_limited_whether_its_length_is_declared_or_not(stack):
    await stack.start(max_body_bytes=100)
    http = stack.http((await stack.player()).token)

    async def chunked(body):
        for start in range(0, len(body), 10):
            yield body[start : start + 10]

    for framing in (bytes, chunked):
        assert (await http.post("/games", content=framing(b"{}".ljust(100)))).status_code == 201
        too_large = await http.post("/games", content=framing(b"{}".ljust(101)))
        assert_refused(too_large, 413, "body_too_large", "100 bytes (GOTHI_MAX_BODY_BYTES)")
    assert_refused(await http.post("/games", content=b" " * 5_000_000), 413, "body_too_large")
    for route, operation in operations().items():
        if "requestBody" in operation:
            answer = await http.request(*route.split(), content=b"{}".ljust(101))
            assert_refused(answer, 413, "body_too_large")

    announced = ["POST /api/v1/games HTTP/1.1", f"Content-Length: {10**12}"]
    async with raw_request(stack, announced) as status_line:
        assert status_line == b"HTTP/1.1 413"


async def test_messages_and_sheets_are_limited_for_each_seat_and_turn(stack):
    table = await aud_and_gudrid(
        stack, max_message_chars=5, max_messages_per_turn=3, max_sheets_per_turn=2
    )
    aud, path = table.http("Aud"), f"/games/{table.game}"

    def say(text):
        return aud.post(f"{path}/messages", json={"recipient": "Gudrid", "text": text})

    assert_refused(await say("sixsix"), 422, "message_too_long", "GOTHI_MAX_MESSAGE_CHARS")
    burst = await asyncio.gather(*(say("🪓" * 5) for _ in range(6)))
    assert sorted(it.status_code for it in burst) == [201] * 3 + [429] * 3
    assert_refused(await say("more"), 429, "too_many_messages", "GOTHI_MAX_MESSAGES_PER_TURN")
    await table.say("Gudrid", "Aud", "hush")

    with refused(422, "rank_too_low"):
        await table.order("Aud", skald("berserker"))
    await table.order("Aud", skald("mask"))
    await table.order("Aud", skald("survey"))
    third = await aud.put(f"{path}/turns/2/orders", json=skald("contact"))
    assert_refused(third, 429, "too_many_sheets", "GOTHI_MAX_SHEETS_PER_TURN")

    assert (await table.play({"Gudrid": {}})).skalds["Aud"].order == "survey"
    await table.say("Aud", "Gudrid", "anew")
    await table.order("Aud", {})


async def test_a_custom_phase_is_within_bounds_or_where_the_rules_allow_it_absent(stack):
    await stack.start(min_phase_seconds=2, max_phase_seconds=3600)
    http = stack.http((await stack.player()).token)
    for phase in ("open_comms", "order_entry", "reconciliation", "solitary_analysis"):
        allowed = (2, 3600) if phase in UNHURRIED else (0, 2, 3600)
        for length in (-1, 0, 1.999, 2, 3600, 3600.001, 1e308):
            response = await http.post("/games", json={"phases": UNHURRIED | {phase: length}})
            if length in allowed:
                assert response.status_code == 201
            else:
                assert_refused(response, 422, "phase_length", phase)
                assert "GOTHI_MIN_PHASE_SECONDS, GOTHI_MAX_PHASE_SECONDS" in response.text


async def test_a_game_counts_against_its_maker_until_it_ends_or_is_cancelled(
    stack_on_each_database,
):
    stack = stack_on_each_database
    with lagging("althing-endings"):
        await stack.start(max_unfinished_games=2)
    table = await Table.open(stack)
    maker, http = table["Aud"], table.http("Aud")
    burst = await asyncio.gather(*(http.post("/games") for _ in range(3)))
    made, *others = sorted(burst, key=lambda it: it.status_code)
    for response in others:
        assert_refused(response, 429, "too_many_games", "GOTHI_MAX_UNFINISHED_GAMES")
    await table["Egil"].create_game()
    await table["Egil"].create_game()

    await maker.cancel_game(made.json()["id"])
    await maker.create_game()
    await table.make_peace(Aud=7)
    await maker.create_game()
    with refused(429, "too_many_games"):
        await maker.create_game()


async def test_new_accounts_are_limited_for_each_address(stack):
    await stack.start(max_new_accounts_per_minute=2, trusted_proxies=["127.0.0.1"])
    http = stack.http()

    def register(name, address):
        body = {"name": name, "password": PASSWORD}
        return http.post("/players", json=body, headers={"X-Forwarded-For": address})

    assert [(await register(name, "192.0.2.1")).status_code for name in "AB"] == [201, 201]
    third = await register("C", "192.0.2.1")
    assert_refused(third, 429, "too_many_accounts", "GOTHI_MAX_NEW_ACCOUNTS_PER_MINUTE")
    assert (await register("C", "192.0.2.2")).status_code == 201


async def test_failed_sign_ins_are_limited_for_an_account_and_for_an_address(stack):
    await stack.start(max_failed_sign_ins_per_account=2, max_failed_sign_ins_per_address=3)
    await asyncio.gather(stack.player("Ari"), stack.player("Bera"))
    http = stack.http()

    def sign_in(name, password, **headers):
        return http.post("/sessions", json={"name": name, "password": password}, headers=headers)

    burst = await asyncio.gather(*(sign_in(name, "guess") for name in ("Ari", "ARI", "Ári", "ari")))
    assert sorted(it.status_code for it in burst) == [401, 401, 429, 429]
    locked = await sign_in("Ari", PASSWORD)
    assert_refused(locked, 429, "too_many_sign_ins", "GOTHI_MAX_FAILED_SIGN_INS_PER_ACCOUNT")
    assert locked.headers["Retry-After"] == "60"
    assert [(await sign_in("Bera", PASSWORD)).status_code for _ in range(4)] == [201] * 4

    assert (await sign_in("Nobody", "guess")).status_code == 401
    untrusted = await sign_in("Bera", PASSWORD, **{"X-Forwarded-For": "192.0.2.1"})
    assert_refused(untrusted, 429, "too_many_sign_ins", "GOTHI_MAX_FAILED_SIGN_INS_PER_ADDRESS")


async def test_open_feeds_are_limited_for_each_player_until_he_closes_one(stack):
    await stack.start(max_feeds_per_player=2)
    ari, bera = await stack.player(), await stack.player()
    game, http = (await ari.create_game()).id, stack.http(ari.token)
    async with asyncio.timeout(PATIENCE), listening(http, game):
        async with listening(http, game):
            third = await http.get(f"/games/{game}/events", headers=SSE)
            assert_refused(third, 429, "too_many_feeds", "GOTHI_MAX_FEEDS_PER_PLAYER")
            assert (await ari.events(game)).next == "0"
            assert await feed_status(stack.http(bera.token), game) == 200
        while await feed_status(http, game) != 200:
            pass


async def test_a_reader_who_stalls_is_dropped_and_resumes_with_nothing_lost(stack):
    table = await aud_and_gudrid(
        stack,
        max_feeds_per_player=1,
        slow_reader_seconds=0.1,
        max_message_chars=250_000,
        max_body_bytes=256 * 1024,
    )
    gudrid, cursor, sent = table.http("Gudrid"), (await table.view("Gudrid")).cursor, 0
    head = [
        f"GET /api/v1/games/{table.game}/events HTTP/1.1",
        f"Authorization: Bearer {table['Gudrid'].token}",
        "Accept: text/event-stream",
    ]
    async with raw_request(stack, head) as status_line:
        assert status_line == b"HTTP/1.1 200"
        # His one place is free again once he is dropped. The limit on messages bounds this loop.
        while await feed_status(gudrid, table.game) == 429:
            await table.say("Aud", "Gudrid", str(sent).ljust(250_000))
            sent += 1
    assert sent

    resuming = stack.client(table["Gudrid"].token, (await stack.start("gateway")).url)
    async with asyncio.timeout(PATIENCE), aclosing(resuming.feed(table.game, after=cursor)) as feed:
        assert [int((await anext(feed)).data.text) for _ in range(sent)] == list(range(sent))
