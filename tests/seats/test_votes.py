import asyncio

import pytest

from gothi_cli.admin.pausing import pause, resume
from gothi_cli.admin.standing import standing
from gothi_events import GamePaused, GameResumed, VoteCast
from tests.gateway.answers import assert_refused
from tests.harness.stack import told
from tests.harness.table import UNHURRIED, Table, refused, you
from tests.seats.scenes import verifies

shared = pytest.mark.asyncio(loop_scope="module")


async def vote_of(table, gothi):
    vote = (await you(table, gothi)).vote
    return vote.motion, vote.proposed, vote.yours


@shared
async def test_seven_votes_pause_a_game_seven_end_it_and_nobody_can_count_them(hall):
    table = await Table.open(hall)
    game, (first, *between, last) = table.game, table.seats.values()
    holdout, deadline = list(table.seats)[-1], (await table.view()).phase_ends_at
    public = await table.answers("spectator")
    await first.seats.vote_to_pause(game)
    assert await vote_of(table, holdout) == ("pause", True, False)
    await first.seats.withdraw_vote(game)
    assert await vote_of(table, holdout) == ("pause", False, False)
    await first.seats.vote_to_pause(game, seconds=3600)
    seen = [await table.answers(it) for it in ("Aud", holdout)]
    await asyncio.gather(*(it.seats.vote_to_pause(game) for it in between))
    assert [await table.answers(it) for it in ("Aud", holdout)] == seen
    assert await table.answers("spectator") == public

    await asyncio.gather(*(last.seats.vote_to_pause(game) for _ in range(6)))
    view, (paused,) = await table.view(), await hall.events(game, GamePaused)
    assert (view.status, view.pauses[0].reason) == ("paused", "vote")
    assert (view.pauses[0].until - paused.time).total_seconds() == 3600
    assert await vote_of(table, holdout) == ("resume", False, False)
    assert len(await hall.events(game, VoteCast)) == 8

    assert not await resume(hall.bus, game)
    assert await pause(hall.bus, game, 3600)
    await asyncio.gather(*(it.seats.vote_to_resume(game) for it in table.seats.values()))
    assert [it.reason for it in (await table.view()).pauses] == ["operator"]
    assert game in (await standing(hall.bus)).paused
    assert not await pause(hall.bus, game, 3600)
    with refused(409, "not_your_pause"):
        await first.seats.vote_to_resume(game)
    assert await resume(hall.bus, game)

    extended = await told(table.spectator, game, "phase.extended", reason="pause")
    resumed = (await hall.events(game, GameResumed))[-1]
    assert extended.data.ends_at - deadline == resumed.time - paused.time
    await table.make_peace(Njal=7)
    assert await verifies(hall, first, game)


@shared
async def test_one_person_among_bots_pauses_alone_and_both_kinds_of_pause_end_by_themselves(hall):
    person = await hall.player()
    game = (await person.create_game(bots=6, phases=UNHURRIED)).id
    await person.seats.vote_to_pause(game, seconds=0.2)
    paused = await told(person, game, "game.paused", reason="vote")
    resumed = await told(person, game, "game.resumed")
    assert (await hall.event(game, GameResumed)).time >= paused.data.until
    await pause(hall.bus, game, 0.2)
    await told(person, game, "game.resumed", after=resumed.cursor)
    assert (await person.game(game)).status == "running"

    http, path = hall.http(person.token), f"/games/{game}/votes/pause"
    for seconds in (0, -1, "long", True):
        assert_refused(await http.put(path, json={"seconds": seconds}), 422, "malformed")
    assert_refused(await http.put(path, json={"seconds": 1e300}), 422, "pause_too_long")
    assert_refused(await hall.http((await hall.player()).token).put(path), 403, "not_seated")
