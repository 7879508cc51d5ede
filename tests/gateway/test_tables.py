"""Private tables and the queue, up to a game's start."""

import asyncio

from gothi_gateway.http import switchboard
from gothi_rules.draws import seed_hash
from tests.gateway.answers import listening
from tests.harness.stack import PATIENCE, told
from tests.harness.table import Table, refused


async def games_of(client):
    return [(game.id, game.status) for game in (await client.me()).games]


async def test_each_format_has_its_own_phases_and_an_empty_request_makes_a_blitz(server):
    http = server.http((await server.player()).token)
    blitz = ("blitz", [180, 30, 0, 30], True, None, None)
    serial, immersion = [36_000, 900, 42_300, 7200], [2700, 300, 0, 600]
    custom = {"open_comms": 1.5, "order_entry": None, "solitary_analysis": 60}
    for body, terms in (
        (None, blitz),
        ({}, blitz),
        ({"format": None, "phases": None, "bots": None}, blitz),
        ({"Format": " BLITZ ", "early_advance": False}, (*blitz[:2], False, None, None)),
        ({"format": "serial"}, ("serial", serial, False, 10, None)),
        ({"format": "serial", "hour": 0}, ("serial", serial, False, 0, None)),
        ({"format": "immersion"}, ("immersion", immersion, False, None, None)),
        ({"format": "immersion", "break_hour": 22}, ("immersion", immersion, False, None, 22)),
        ({"phases": custom}, ("custom", [1.5, 0, 0, 60], False, None, None)),
    ):
        made = await http.post("/games", json=body)
        assert made.status_code == 201, (body, made.text)
        it = await server.client().game(made.json()["id"])
        phases = list(dict(it.phases).values())
        assert (it.format, phases, it.early_advance, it.hour, it.break_hour) == terms
        assert (it.kind, it.public_chat, it.seats_taken) == ("private", False, 1)


async def test_a_table_waits_for_its_invited_and_then_starts_in_the_feeds_left_open(server):
    host, guest, last, stranger = [await server.player() for _ in range(4)]
    made = await host.create_game(bots=4)
    with refused(403, "wrong_invite"):
        await guest.take_seat(made.id, made.invite[:-1])
    await guest.take_seat(made.id, made.invite)
    with refused(409, "already_seated"):
        await guest.take_seat(made.id, made.invite)

    waiting = await guest.game(made.id)
    assert (waiting.status, waiting.seats_taken, waiting.turn) == ("waiting", 6, 0)
    assert (waiting.phase, waiting.longhouses, waiting.you) == (None, {}, None)
    assert made.invite not in (await server.http().get(f"/games/{made.id}")).text
    assert await games_of(guest) == [(made.id, "waiting")]
    assert dict(await guest.events(made.id)) == {"items": (), "next": waiting.cursor}
    with refused(409, "not_started"):
        await guest.submit_orders(made.id, 1, {})
    with refused(404, "no_report"):
        await guest.report(made.id, 1)

    async with (
        asyncio.timeout(PATIENCE),
        listening(server.http(guest.token), made.id) as his,
        listening(server.http(), made.id) as public,
    ):
        await last.take_seat(made.id, made.invite)
        view = await guest.game(made.id)
        assert (view.status, view.turn, view.phase) == ("running", 1, "open_comms")
        for feed, gothi in ((his, view.you.gothi), (public, None)):
            first, second = await anext(feed), await anext(feed)
            assert (first["type"], first["data"]["you"]) == ("game.started", gothi)
            assert (second["type"], second["data"]["turn"]) == ("phase.started", 1)

    assert await games_of(guest) == [(made.id, "running")]
    assert (await stranger.game(made.id)).you is None
    with refused(409, "table_full"):
        await stranger.take_seat(made.id, made.invite)
    with refused(409, "table_full"):
        await host.cancel_game(made.id)


async def test_only_its_maker_cancels_a_table_and_its_feeds_then_end(
    stack_on_each_database, monkeypatch
):
    server = stack_on_each_database
    await server.start()
    monkeypatch.setattr(
        switchboard, "KEEP_ALIVE_SECONDS", 3600
    )  # so only the cancelling can end one
    host, guest, latecomer = [await server.player() for _ in range(3)]
    made = await host.create_game()
    await guest.take_seat(made.id, made.invite)
    with refused(403, "not_the_creator"):
        await guest.cancel_game(made.id)

    async with asyncio.timeout(PATIENCE), listening(server.http(guest.token), made.id) as feed:
        await host.cancel_game(made.id)
        assert [item async for item in feed] == []
        assert [item async for item in guest.feed(made.id)] == []
    await host.cancel_game(made.id)
    assert (await latecomer.game(made.id)).status == "cancelled"
    assert await games_of(guest) == [(made.id, "cancelled")]
    with refused(409, "cancelled"):
        await latecomer.take_seat(made.id, made.invite)


async def test_the_seven_who_stay_in_one_queue_get_a_standard_game(server):
    leaver, other_format, *seven = [await server.player() for _ in range(9)]
    await other_format.join_queue("serial")
    await leaver.join_queue()
    await leaver.join_queue()
    assert (await leaver.me()).queues == ("blitz",)
    await leaver.leave_queue()
    await leaver.leave_queue()
    for player in seven:
        await player.join_queue()

    async with asyncio.timeout(PATIENCE):
        while not (me := await seven[0].me()).games:
            await asyncio.gather(*(player.lobby.answer_roll_call() for player in seven))
    (game,) = me.games
    await told(seven[0], game.id, "phase.started")
    views = [await player.game(game.id) for player in seven]
    assert {view.you.gothi for view in views} == views[0].longhouses.keys()
    assert (views[0].kind, views[0].format) == ("standard", "blitz")
    left_out = [await leaver.me(), await other_format.me()]
    assert [(it.games, it.queues) for it in left_out] == [((), ()), ((), ("serial",))]


async def test_public_chat_and_the_seed_open_to_spectators_only_at_the_end(server):
    table = await Table.open(server, seed="a secret seed", public_chat=True)
    await table.play({"Aud": {"skald": {"order": "contact"}}})
    partner = (await table.view("Aud")).you.comms[0].partner
    line = await table.say("Aud", partner, "for-posterity")
    seen = str(await table.answers("spectator"))
    assert seed_hash("a secret seed") in seen
    assert "for-posterity" not in seen and "a secret seed" not in seen

    await table.make_peace(Aud=7)
    assert (await table.view()).seed == "a secret seed"
    assert await table.spectator.messages(table.game, "Aud", partner) == [line]
    assert "for-posterity" in await table.spectator.log(table.game)
