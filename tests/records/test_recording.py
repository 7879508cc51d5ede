"""From a game that is really played to its record."""

import pytest

from gothi_cli.admin.pausing import cancel
from gothi_events import (
    ALTHING,
    Event,
    GameEnded,
    GameRecorded,
    GameScored,
    GameStarted,
    SeatOffered,
    TurnReconciled,
)
from gothi_records import recorder
from gothi_records.tables import BOOKS
from gothi_rules.results import Ending
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import utc_now
from tests.harness.althing import id_of
from tests.harness.databases import only_on
from tests.harness.stack import ALL
from tests.harness.table import Table, conquest
from tests.records.scenes import in_order, scored

pytestmark = [only_on("sqlite"), pytest.mark.also("records")]


async def test_nothing_moves_through_a_start_a_defeat_and_a_substitution_until_the_end(stack):
    await stack.start(also=ALL, record_min_games=1, record_min_turns=1)
    *players, newcomer = clients = [await stack.player() for _ in range(8)]
    ids = [await id_of(stack, it) for it in clients]
    await scored(stack, in_order(*ids[:7]), in_order(*ids[6::-1]), in_order(ids[-1]))
    (season,) = await newcomer.records.seasons()
    paths = [
        "/seasons",
        *(f"/players/{it}{more}" for it in ids for more in ("", "/results", "/trophies")),
    ]
    paths += [f"/records/{it}{more}" for it in BOOKS for more in ("", f"?season={season.id}")]
    spectator = stack.http()

    async def everything():
        return [(await spectator.get(it)).raise_for_status().content for it in paths]

    before = await everything()
    table = await Table.queued(stack, players)
    assert await everything() == before
    present = {it: {} for it in table.seats if it != "Gunnar"}
    await table.play(present | conquest("Thord", "Njal", "Aud", "Egil"))
    assert not (await table.view("Thord")).you.living
    assert await everything() == before

    del present["Thord"]
    await table.play(present)
    offer = await stack.event(table.game, SeatOffered)
    await newcomer.seats.take_vacancy(offer.data.vacancy)
    leaver, table.seats["Gunnar"] = await id_of(stack, table["Gunnar"]), newcomer
    await table.play(present)
    assert await everything() == before

    await table.make_peace(Gunnar=4, Njal=3)
    await stack.event(table.game, GameScored, ALTHING)
    (recorded,) = await stack.events(table.game, GameRecorded, ALTHING)
    counts = [
        (it.gothi, it.turns, it.sheets, it.payout, it.longhouses, it.captures, it.vanquished_in)
        for it in recorded.data.tenures
        if it.gothi in ("Gunnar", "Njal", "Thord")
    ]
    assert counts == [
        ("Gunnar", 2, 0, 0, 0, 0, None),
        ("Gunnar", 1, 1, 4, 1, 0, None),
        ("Njal", 4, 4, 3, 2, 1, None),
        ("Thord", 1, 1, 0, 0, 0, 1),
    ]
    lost, won = [(await newcomer.records.results(it)).items[0] for it in (leaver, ids[-1])]
    assert (lost.game, lost.left, lost.rating_change < 0) == (table.game, True, True)
    assert (won.place, won.substitute, won.rating) == (1, True, None)
    assert (await newcomer.records.profile(leaver)).reliability == 20 / 22
    exported = (await newcomer.account.export())["sections"]
    assert (exported["career"]["statistics"]["games"], len(exported["results"])) == (2, 2)


async def test_a_cancelled_game_is_recorded_once_and_without_the_turn_that_never_came_out(
    table, new_database
):
    stack = table.stack
    await table.play()
    await cancel(stack.bus, table.game)
    await stack.event(table.game, GameScored, ALTHING)
    await stack.stop()
    await stack.start("records", database_url=await new_database())
    await scored(stack, in_order())
    (recorded,) = await stack.events(table.game, GameRecorded, ALTHING)
    game = recorded.data
    assert (game.ending, game.cancelled, game.kind) == ("void", True, "private")
    assert [(it.turns, it.sheets) for it in game.tenures] == [(1, 1), *[(1, 0)] * 6]

    (start,), (outcome,) = [
        await stack.events(table.game, it) for it in (GameStarted, TurnReconciled)
    ]
    ended = GameEnded(turn=0, ending=Ending(kind="void", payout={}), cancelled=True)
    end = Event.of(ended, source="/gothi/test", subject=table.game, time=utc_now())
    for events in ((outcome, end), (end, outcome)):
        minutes = recorder.begin(start)
        for event in events:
            recorder.evolve(minutes, event, Rows(""))
        assert {it.turns for it in minutes.record.tenures} == {0}
