"""The audit's rules for payments and vesting, and what a backup's cut does with them."""

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest

from gothi_cli.admin import cut
from gothi_cli.admin.books import Books
from gothi_events import (
    ALTHING,
    LEDGER,
    CoinsPaid,
    GameEnded,
    NoticeRaised,
    PaymentRefused,
    WinningsForfeited,
    WinningsHeld,
    WinningsReleased,
)
from gothi_events.envelope import new_id
from gothi_events.ledger import EscrowSettled, Transfer
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.results import Ending
from gothi_runtime.tasks import utc_now
from tests.harness.coins import event, fund, started
from tests.ledger import scene

START = datetime(2027, 1, 4, tzinfo=UTC)
PLAYERS = "abcdefg"


def day(number):
    return START + timedelta(days=number)


def moved(source, destination, millionths, purpose="transfer", name=None, **more):
    ends = {"source": source, "destination": destination}
    return Transfer(id=name or new_id(), purpose=purpose, millionths=millionths, **ends, **more)


def paid(*transfers, step=None):
    return CoinsPaid(step=step or new_id(), transfers=transfers)


def settled(winner="player:a", vests=True):
    vests_at = day(3) if vests else None
    won = moved("escrow:g", winner, 7, "winnings", "won", vests_at=vests_at)
    return 0, EscrowSettled(transfers=(won,))


def taken(millionths=7):
    taking = moved("player:a", "developers", millionths, "forfeit", "won/forfeit")
    return WinningsForfeited(case="c", transfers=(taking,))


HELD = WinningsHeld(case="c", player="a")
GUILTY, CLEARED = (WinningsReleased(case="c", forfeit=it) for it in (True, False))
SPENT = paid(moved("player:a", "player:b", 1))
REFUSED = PaymentRefused(step="s", short="player:a")


@pytest.mark.parametrize(
    ("story", "fault"),
    [
        ([settled(), (3, SPENT)], None),
        ([settled(), (1, HELD), (4, CLEARED), (4, SPENT)], None),
        ([settled(), (3, HELD), (3, SPENT), (4, GUILTY)], None),
        ([(0, HELD), (0, GUILTY), settled(), (0, taken())], None),
        ([settled(), (2, SPENT)], "have not vested"),
        ([settled(), (1, HELD), (4, SPENT)], "have not vested"),
        ([settled(vests=False)], "do not wait to vest"),
        ([settled("player:b")], "player:b gets 0.000007, and is due 0"),
        ([settled(), (3, HELD), (4, GUILTY), (4, taken())], "no verdict forfeits"),
        ([settled(), (1, HELD), (2, CLEARED), (2, taken())], "no verdict forfeits"),
        ([settled(), (1, HELD), (2, GUILTY), (2, taken(6))], "whole"),
        ([settled(), (1, HELD), (2, GUILTY)], "are not taken"),
        ([settled(), (1, CLEARED), (1, HELD)], "after its end"),
        ([settled(), (3, REFUSED), (3, paid(*SPENT.transfers, step="s"))], "second time"),
        ([settled(), (3, paid(moved("mint", "player:a", 1)))], "cannot touch mint"),
        ([settled(), (3, paid(moved("player:a", "escrow:x", 1)))], "cannot touch escrow:x"),
        ([(0, paid(moved("escrow:g", "player:b", 1, "refund")))], "less than its pot"),
    ],
)
def test_the_books_follow_the_winnings_of_a_staked_game(story, fault):
    books, ending = Books(), Ending(kind="domination", payout={CLASSIC_NAMES[0]: "0.000007"})
    books.balances.update(f"player:{it}" for it in PLAYERS)
    for fact in started(PLAYERS, "staked", "0.000007"), GameEnded(turn=1, ending=ending):
        books.played("shard", event("g", fact, START))
    stakes = paid(*(moved(f"player:{it}", "escrow:g", 1, "stake") for it in PLAYERS))
    for when, fact in [(0, stakes), *story]:
        books.post("ledger", event("g", fact, day(when)))
    books.close(day(9))
    found = "\n".join(it.fault for it in books.findings)
    assert fault in found if fault else not found


async def test_a_cut_never_parts_a_payment_or_a_hold_from_its_intent_or_its_answer(stack):
    await stack.start("ledger", shards=1)
    await fund(stack, player := new_id(), 1)
    log, case = stack.bus.log, new_id()
    streams = await log.streams()
    moments = [await cut._ends(stack.bus, streams)]

    async def in_althing():
        """An event of the case's, in one batch with another's."""
        notice, now = NoticeRaised(kind="case_brought", about=case), utc_now()
        await log.append(ALTHING, [event(key, notice, now) for key in (case, new_id())])

    for request in (
        lambda: scene.pay(stack, scene.leg("bond", player, f"escrow:{case}", 1), matter=case),
        lambda: scene.hold(stack, player, scene.new_game(), case),
    ):
        await in_althing()
        intent = await cut._ends(stack.bus, streams)
        await request()
        await in_althing()
        answered = await cut._ends(stack.bus, streams)
        for torn in (moments[-1] | {it: answered[it]} for it in (ALTHING, LEDGER)):
            with patch.object(cut, "_ends", side_effect=[dict(moments[-1]), dict(torn)]):
                mended = await cut.take_cut(stack.bus)
            assert mended[LEDGER] == answered[LEDGER]
            assert mended[ALTHING] in (intent[ALTHING], answered[ALTHING])
        moments.append(answered)
