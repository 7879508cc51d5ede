"""The audit's rules for a ledger with a chain: a sound story, and a fault planted in each."""

import pytest

from gothi_cli.admin.chain_books import ChainBooks
from gothi_events import EscrowHeld, EscrowSettled, GameEnded, WinningsForfeited
from gothi_events.chain import events
from gothi_events.chain.values import NO_HASH
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.results import Ending
from tests.admin.test_books import GUILTY, HELD, PLAYERS, START, day, moved, paid
from tests.gateway.bodies import ADDRESS, SIGNATURE
from tests.harness.coins import event, started

GTH = 1_000_000
A, B, OWN, FUND = "player:a", "player:b", f"wallet:{ADDRESS}", "developers"
FIRST, SECOND = ("0x" + it * 64 for it in "12")


def move(source, destination, coins, **more):
    return (moved(source, destination, coins * GTH, **more),)


def built(number, cut, previous, requests, balances, withdrawals):
    sums = {"balances": balances * GTH, "withdrawals": withdrawals * GTH}
    return events.CheckpointBuilt(
        number=number, cut=cut, previous=previous, games=1, requests=requests, root=FIRST, **sums
    )


DEBIT = events.WalletDebited(millionths=GTH, spent=GTH, signed=2 * GTH, signature=SIGNATURE)
WON = move("escrow:g", A, 7, purpose="winnings", name="won", vests_at=day(3))
# By name: the day, the key and the fact.
STORY = {
    "open": (0, "chain", events.ChainOpened(chain_id=1, contract=ADDRESS)),
    "mint": (0, "g", EscrowHeld(transfers=move("mint", "escrow:g", 8))),
    "settle": (0, "g", EscrowSettled(transfers=WON + move("escrow:g", FUND, 1))),
    "link": (0, ADDRESS, events.WalletLinked(player="a", transfers=())),
    "count": (3, "g", events.GameCounted(number=1)),
    "grant": (3, "p", paid(*move(FUND, B, 1))),
    "sign": (3, ADDRESS, events.SpendingSigned(total=2 * GTH, signature=SIGNATURE)),
    "send": (3, "q", paid(*move(A, B, 1))),
    "debit": (3, ADDRESS, DEBIT),
    "withdraw": (3, ADDRESS, events.CoinsWithdrawn(transfers=move(A, "chain", 4))),
    "cut": (3, "c", events.LedgerCut(games=1, requests=0)),
    "build": (3, FIRST, built(1, "c", NO_HASH, 0, 4, 4)),
    "unlink": (4, ADDRESS, events.WalletUnlinked(player="a", transfers=move(A, OWN, 2))),
    "in": (7, ADDRESS, events.DepositCredited(request=1, block=1, transfers=move("chain", OWN, 3))),
    "exit": (7, ADDRESS, events.ExitHonored(request=2, block=1, transfers=move(OWN, "chain", 5))),
    "recut": (7, "d", events.LedgerCut(games=1, requests=2)),
    "rebuild": (7, SECOND, built(2, "d", FIRST, 2, 2, 5)),
    "freeze": (8, "chain", events.ChainFrozen(checkpoint=1)),
}
WHOLE = " ".join(STORY)
TAKEN = move(A, FUND, 7, purpose="forfeit", name="won/forfeit")
ASIDES = {
    "early": (2, "g", events.GameCounted(number=1)),
    "hold": (1, "g", HELD),
    "late_hold": (3, "g", HELD),
    "guilty": (1, "g", GUILTY),
    "take": (1, "g", WinningsForfeited(case="c", transfers=TAKEN)),
    "sign_less": (3, ADDRESS, events.SpendingSigned(total=1, signature="0x" + "3" * 130)),
    "spoils": (3, "r", paid(*move(FUND, B, 7))),
}


def findings(names, changed=None, **changes):
    books = ChainBooks()
    books.requested("g")
    ending = Ending(kind="domination", payout={CLASSIC_NAMES[0]: 7})
    for fact in started(PLAYERS), GameEnded(turn=1, ending=ending):
        books.played("shard", event("g", fact, START))
    for name in names.split():
        when, key, fact = (STORY | ASIDES)[name]
        fact = fact.model_copy(update=changes if name == changed else {})
        books.post(name, event(key, fact, day(when)))
    books.close(day(9))
    return "\n".join(f"{place}: {fault}" for place, fault in books.findings)


@pytest.mark.parametrize(
    ("names", "fault"),
    [
        (WHOLE, None),
        ("mint settle open grant send count", None),  # a game from before the chain does not wait
        ("open mint settle hold guilty take early spoils grant", None),
        ("open mint settle late_hold count send", None),
        ("mint settle count", "count: the ledger has no chain yet"),
        ("open mint settle open", "open: the chain is opened for the second time"),
        ("open mint settle send", "send: it spends coins of player:a that have not vested"),
        ("open mint settle grant", "grant: it spends coins of developers that have not vested"),
        ("mint settle open hold guilty take spoils", "spoils: it spends coins of developers"),
        ("open mint settle link withdraw", "withdraw: it moves 4, and player:a has 0 vested"),
        ("open mint settle early", "early: it counts a game whose winnings have neither"),
        ("open mint settle hold count", "count: it counts a game whose winnings have neither"),
        ("open mint settle hold guilty count", "count: it counts a game whose winnings"),
        ("open mint count settle", "count: it counts a game for the second time, or one that"),
        ("open mint settle count count", "count: it counts a game for the second time"),
        ("open mint settle link count sign send", "send: it takes 1 from the leaf of 0x22"),
        ("open mint settle link count sign send cut debit", "send: it takes 1 from the leaf"),
        ("open mint settle link count sign debit", "debit: it debits 1 for a payment of 0"),
        ("open mint settle link count send debit", "debit: it spends 1 in all, of 0 signed"),
        ("open mint settle link count sign sign_less send debit", None),
        ("open mint settle link link", "link: player:a has a wallet already"),
        ("open mint settle count withdraw", "withdraw: the wallet is linked to nobody"),
        ("open mint settle count in", "in: it overdraws chain to -3"),
        ("open mint settle link count freeze withdraw", "withdraw: the chain is frozen by then"),
        (WHOLE.replace(" in ", " in in "), "in: it is request 1, and the next is 2"),
        (WHOLE.replace("in exit", "exit in"), "exit: it is request 2, and the next is 1"),
        (WHOLE.replace(" cut ", " "), "build: the log has not its cut"),
        (WHOLE.replace(" build ", " "), "rebuild: the log has not its cut, or not the checkpoint"),
    ],
)
def test_an_event_that_is_missing_repeated_or_out_of_its_place_is_found(names, fault):
    found = findings(names)
    assert fault in found if fault else not found


@pytest.mark.parametrize(
    ("name", "changes", "fault"),
    [
        ("count", {"number": 2}, "it is game 2, and the next is 1"),
        ("debit", {"spent": 1}, "the wallet has spent 1, and not 0.000001"),
        ("debit", {"signed": 3 * GTH}, "it does not bear the wallet's highest signature"),
        ("debit", {"signature": "0x" + "3" * 130}, "it does not bear"),
        ("grant", {"transfers": move(FUND, "chain", 1)}, "a payment cannot touch chain"),
        ("grant", {"transfers": move(FUND, OWN, 1)}, "a payment cannot touch wallet:"),
        ("withdraw", {"transfers": move(B, "chain", 1)}, "it may only move vested coins from"),
        ("in", {"transfers": move("chain", B, 3)}, "it may only move vested coins from chain"),
        ("unlink", {"transfers": ()}, "it moves 0, and player:a has 2 vested"),
        ("exit", {"transfers": move(OWN, "chain", 4)}, "it moves 4, and wallet:"),
        ("cut", {"games": 2}, "its counts should be 1 for games and 0 for requests"),
        ("rebuild", {"requests": 1}, "its counts should be 1 for games and 2 for requests"),
        ("rebuild", {"number": 3}, "it is checkpoint 3, and the next is 2"),
        ("rebuild", {"balances": 3 * GTH}, "its sums should be 2 held and 5 withdrawn"),
        ("rebuild", {"withdrawals": 9 * GTH}, "its sums should be 2 held and 5 withdrawn"),
    ],
)
def test_a_wrong_field_is_found_at_its_event(name, changes, fault):
    assert f"\n{name}: {fault}" in f"\n{findings(WHOLE, name, **changes)}"
