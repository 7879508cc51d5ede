import asyncio
from unittest.mock import patch

from gothi_cli.admin.pausing import cancel, pause
from gothi_cli.admin.standing import standing
from gothi_events import (
    ALTHING,
    LEDGER,
    EscrowSettled,
    GameEnded,
    HandlerParked,
    ReportWritten,
    TableCancelled,
    TurnReconciled,
)
from gothi_reconciler import decide as reconciler
from gothi_runtime.agenda import Moment
from tests.harness.processes import complaint
from tests.harness.stack import BESIDE_PLAY, told
from tests.harness.table import Table, conquest, refused
from tests.seats.scenes import verifies


async def is_cancelled(table):
    """Once, with the board as it was, for a player and for a spectator."""
    game = table.game
    for viewer in (table["Njal"], table.spectator):
        ended = await told(viewer, game, "game.ended", cancelled=True)
        view = await viewer.game(game)
        assert (view.status, view.ending.kind, view.cursor) == ("cancelled", "void", ended.cursor)
        assert view.longhouses["Njal"].owner == "Njal"
    with refused(404, "no_report"):
        await table.spectator.report(game, 1)
    with refused(409, "game_over"):
        await table.order("Aud", {})
    assert len(await table.stack.events(game, GameEnded)) == 1
    return await verifies(table.stack, table.spectator, game)


async def close_turn(table):
    for gothi, sheet in conquest("Njal", "Aud", "Egil", "Gudrid").items():
        await table.order(gothi, sheet)
    await table.all_ready("open_comms")


async def test_a_game_is_cancelled_once_whatever_it_is_doing(stack, admin, capsys):
    await stack.start(without=BESIDE_PLAY)
    table = await Table.queued(stack)
    players = list(table.seats.values())
    await pause(stack.bus, table.game, 3600)
    assert sum(await asyncio.gather(*(cancel(stack.bus, table.game) for _ in range(6)))) == 1
    assert await is_cancelled(table)
    assert "It was cancelled, and ended in void." in capsys.readouterr().out
    await stack.event(table.game, EscrowSettled, LEDGER)
    me = await table["Aud"].me()
    assert (me.balance, [it.status for it in me.games]) == (0, ["cancelled"])

    emit = Moment.emit
    for overtaken in (TurnReconciled, ReportWritten):

        async def racing(moment, fact, *more, kind=overtaken, **options):
            if isinstance(fact, kind):
                await cancel(stack.bus, moment.key)
            await emit(moment, fact, *more, **options)

        table = await Table.open(stack, players)
        with patch.object(Moment, "emit", racing):
            await close_turn(table)
            await stack.event(table.game, overtaken)
        assert await is_cancelled(table)

    table = await Table.open(stack, players)
    with patch.object(reconciler, "reconcile", side_effect=RuntimeError):
        await close_turn(table)
        await stack.event(table.game, HandlerParked)
        done = await admin("cancel", table.game, "0-abc", data=stack.folder)
        assert (done.returncode, done.stdout) == (1, f"Cancelled {table.game}.\n")
        assert done.stderr == "gothi: There is no game with the id '0-abc'.\n"
        assert await is_cancelled(table)
    games = await standing(stack.bus)
    assert (games.unfinished, games.paused, games.parked) == (set(), set(), {})
    done = await admin("cancel", table.game, data=stack.folder)
    assert (done.returncode, done.stdout) == (0, f"{table.game} is cancelled already.\n")

    table = await Table.open(stack, players)
    await table.make_peace(Njal=7)
    assert complaint(await admin("cancel", table.game, data=stack.folder)).endswith("is over.")


async def test_a_table_that_waits_and_a_game_whose_clock_never_ticked_are_cancelled_too(stack):
    await stack.start("gateway", "althing", "ledger")
    player = await stack.player()
    waiting = (await player.create_game()).id
    assert [await cancel(stack.bus, waiting) for _ in range(2)] == [True, False]
    assert len(await stack.events(waiting, TableCancelled, ALTHING)) == 1
    assert (await player.game(waiting)).status == "cancelled"

    game = (await player.create_game(bots=6)).id
    assert await cancel(stack.bus, game)
    assert [it.type async for it in player.feed(game)] == ["game.started", "game.ended"]
    assert (await player.game(game)).status == "cancelled"
    assert await verifies(stack, player, game)
