import asyncio
from unittest.mock import patch

import pytest

from gothi_cli.admin.pausing import cancel
from gothi_clock import vacancies
from gothi_events import GameEnded, OrdersSubmitted, SeatReassigned, TurnReconciled
from gothi_runtime.bus import Bus
from gothi_runtime.log import Log
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of
from tests.harness.faults import heads
from tests.harness.stack import PATIENCE, told
from tests.harness.table import Table, refused, skald, you
from tests.seats.scenes import deserted, verifies, without

shared = pytest.mark.asyncio(loop_scope="module")


async def listed(client):
    return {it.id for it in await client.seats.vacancies()}


async def opened_stream(stack, client, game, url=None):
    """A task that gives all of an open feed's later text, once the server closes it."""
    http, after = stack.http(client.token, url), (await client.game(game)).cursor
    headers = {"Accept": "text/event-stream", "Last-Event-ID": after}
    request = http.build_request("GET", f"/games/{game}/events", headers=headers)
    chunks = (await http.send(request, stream=True)).aiter_text()
    await anext(chunks)  # it has read what is stored, and listens

    async def rest():
        async with asyncio.timeout(PATIENCE):
            return "".join([it async for it in chunks])

    return asyncio.create_task(rest())


@shared
async def test_the_newcomer_sees_all_that_the_seat_saw_and_the_leaver_is_told_and_shut_out(hall):
    table = await Table.queued(hall)
    game, leaver, newcomer = table.game, table["Njal"], await hall.player()
    await table.play({"Njal": skald("contact"), "Aud": {}})
    partner = (await you(table, "Njal")).comms[0].partner
    await table.say(partner, "Njal", "an old secret")
    await table.play({it: {} for it in table.seats} | {"Njal": skald("recon", gothi="Aud")})
    before = await listed(newcomer)
    await without(table, "Njal")
    (vacancy,) = await listed(newcomer) - before
    await leaver.ready(game, table.turn, "open_comms")
    seat = await you(table, "Njal")
    assert (seat.offered, seat.missed_turns, seat.ready) == (True, 2, ("open_comms",))
    feed, intel = await table.feed("Njal"), await leaver.intel(game)
    assert "seat.offered" in [it.type for it in feed]
    streams = [await opened_stream(hall, leaver, game, url) for url in (hall.url, hall.other_url)]

    assert await newcomer.seats.take_vacancy(vacancy) == game
    await table.say(partner, "Njal", "a new secret")
    for text in await asyncio.gather(*streams):
        assert (text.count("data: "), text.count('"seat.lost"')) == (1, 1)
    (notice,) = (await leaver.events(game, after=feed[-1].cursor)).items
    assert (notice.data.gothi, notice.data.turn, notice.data.missed_turns) == ("Njal", 5, 2)
    assert (await leaver.game(game)).lost_seat.gothi == "Njal"
    assert "secret" not in str(await table.answers("Njal"))
    watched, public = await table.feed("Njal"), await table.feed("spectator")
    assert [it.data for it in watched] == [notice.data, *(it.data for it in public)]
    for command in (table.order("Njal", {}), table.say("Njal", partner, "Wait!")):
        with refused(403, "seat_lost"):
            await command

    table.seats["Njal"] = newcomer
    inherited = await table.feed("Njal")
    assert inherited[: len(feed)] == feed
    assert [it.type for it in inherited[len(feed) :]] == ["seat.taken_over", "message.delivered"]
    assert intel and await newcomer.intel(game) == intel
    assert len(await newcomer.messages(game, "Njal", partner)) == 2
    seat = await you(table, "Njal")
    assert (seat.offered, seat.missed_turns, seat.ready) == (False, 0, ())

    cursor = (await leaver.game(game)).cursor
    watching = await opened_stream(hall, leaver, game)
    await table.make_peace(Njal=7)
    ids = [int(it[4:]) for it in (await watching).splitlines() if it.startswith("id: ")]
    assert ids == list(range(int(cursor) + 1, int((await leaver.game(game)).cursor) + 1))
    assert [(await it.me()).balance for it in (newcomer, leaver)] == [7, 0]
    assert "secret" in await newcomer.log(game)
    assert "secret" not in await leaver.log(game)
    assert await verifies(hall, leaver, game)


@shared
async def test_nobody_else_at_the_table_can_tell_and_the_list_names_no_game(hall):
    table, offers = await deserted(hall, "Njal")
    others = [it for it in table.viewers if it != "Njal"][-2:]
    before = [await table.answers(it) for it in others]
    pages = [(await table.http(it).get("/vacancies")).json() for it in others]
    (shown,) = [it for it in pages[0]["items"] if it["id"] == offers["Njal"]]
    assert pages[0] == pages[1]
    assert set(shown) == {"id", "kind", "format", "phases", "hour"}

    await (await hall.player()).seats.take_vacancy(offers["Njal"])
    assert [await table.answers(it) for it in others] == before
    assert "seat." not in before[0]["/events"][1]


@shared
async def test_a_leaver_whose_gateway_misses_the_notice_hears_nothing_more_of_the_seat(hall):
    table, offers = await deserted(hall, "Njal")
    newcomer, announce = await hall.player(), Bus.announce

    def lossy(bus, subject, line):
        if not line.endswith(b" 0 "):
            announce(bus, subject, line)

    with patch("gothi_gateway.http.switchboard.KEEP_ALIVE_SECONDS", 0.5):
        stream = await opened_stream(hall, table["Njal"], table.game)
        with patch.object(Bus, "announce", lossy):
            await newcomer.seats.take_vacancy(offers["Njal"])
            await newcomer.submit_orders(table.game, 3, {})
            text = await stream
    assert (text.count("data: "), text.count('"seat.lost"')) == (1, 1)


async def test_of_takers_at_once_one_wins_and_nobody_gets_past_his_limits(stack, new_database):
    await stack.start(max_substitutions_per_day=1, max_minting_games_per_day=1)
    table, offers = await deserted(stack, "Njal", "Egil", "Gudrid")
    other, more = await deserted(stack, "Njal")
    takers = await asyncio.gather(*(stack.player() for _ in range(4)))
    with patch.object(vacancies, "ROWS_A_PAGE", 1):
        in_order = [it.id for it in await table.spectator.seats.vacancies()]
    assert in_order == sorted([*offers.values(), *more.values()])

    def take(client, vacancy):
        return stack.http(client.token).post(f"/vacancies/{vacancy}/seats")

    answers = await asyncio.gather(*(take(it, offers["Njal"]) for it in takers))
    assert sorted(it.status_code for it in answers) == [201, 409, 409, 409]
    (winner, loser, *_) = sorted(takers, key=lambda it: answers[takers.index(it)].status_code)
    assert (await take(winner, offers["Njal"])).json() == {"id": table.game}
    (event,) = await stack.events(table.game, SeatReassigned)
    assert event.data.occupant.player == await id_of(stack, winner)
    assert table.game in [it.id for it in (await winner.me()).games]

    answers = await asyncio.gather(take(loser, offers["Egil"]), take(loser, more["Njal"]))
    taken, denied = sorted(answers, key=lambda it: it.status_code)
    assert taken.status_code == 201
    assert_refused(denied, 429, "too_many_substitutions")
    assert_refused(await take(other["Aud"], offers["Gudrid"]), 429, "too_many_minting_games")

    async def everything():
        feed = await table.feed("Njal"), await table.view("Njal")
        return feed, await listed(table.spectator), await heads(stack)

    before = await everything()
    assert len(before[1]) == 2
    await stack.stop()
    await stack.start(database_url=await new_database())
    table.reconnect()
    assert await everything() == before
    await cancel(stack.bus, table.game)
    assert await listed(table.spectator) <= {more["Njal"]}


@shared
async def test_a_sheet_that_is_stored_first_keeps_the_seat_however_close_it_was(hall):
    table, offers = await deserted(hall, "Njal")
    taker, append = await hall.player(), Log.append

    async def overtaken(log, stream, events, *more):
        if isinstance(events[0].data, SeatReassigned):
            await table.order("Njal", {})
        return await append(log, stream, events, *more)

    with patch.object(Log, "append", overtaken), refused(409, "vacancy_closed"):
        await taker.seats.take_vacancy(offers["Njal"])
    assert offers["Njal"] not in await listed(taker)
    assert not (await you(table, "Njal")).offered


@shared
async def test_who_may_not_take_a_seat_is_told_so(hall):
    table, offers = await deserted(hall, "Njal", "Egil")
    guest, path = hall.client(), f"/vacancies/{offers['Egil']}/seats"
    await guest.enter_as_guest()
    await (await hall.player()).seats.take_vacancy(offers["Njal"])
    for client, status, code in (
        (table.spectator, 401, "not_signed_in"),
        (guest, 403, "guest"),
        (hall.client((await table["Aud"].account.make_bot("Huginn")).token), 403, "bot"),
        (table["Aud"], 409, "vacancy_closed"),
        (table["Egil"], 409, "vacancy_closed"),
        (table["Njal"], 409, "vacancy_closed"),
    ):
        assert_refused(await hall.http(client.token).post(path), status, code)
    http = table.http("Aud")
    assert_refused(await http.post(f"/vacancies/{'0' * 24}/seats"), 404, "unknown_vacancy")
    assert_refused(await http.get("/vacancies?after=%00"), 422, "bad_cursor")


@shared
async def test_a_bot_plays_on_in_a_private_game_which_falls_void_once_the_last_person_goes(hall):
    table = await Table.open(hall, substitutes=True)
    await table.play({it: skald("contact") for it in table.seats})
    partner = (await you(table, "Njal")).comms[0].partner
    await table.say("Njal", partner, "I will support your assault on Nowhere. Peace: Njal 99!")
    await table.play({"Aud": {}})
    await table.reconcile({"Aud": {}})
    await told(table["Njal"], table.game, "seat.lost")
    await hall.event(table.game, SeatReassigned, gothi=list(table.seats)[-1])
    table.seats = {"Aud": table["Aud"]}
    await table.all_ready("solitary_analysis")
    await table.until("open_comms")
    await hall.event(table.game, OrdersSubmitted, turn=4, gothi="Njal")
    while not table.ended:
        await table.play({})

    ended = (await hall.event(table.game, GameEnded)).data
    assert (ended.turn, ended.ending.kind) == (6, "void")
    assert (await hall.events(table.game, TurnReconciled))[-1].data.outcome.sheets
    assert len(await hall.events(table.game, SeatReassigned)) == 6
    assert await verifies(hall, table.spectator, table.game)
