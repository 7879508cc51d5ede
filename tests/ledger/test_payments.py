"""What other services ask of the ledger. One ledger serves all these tests."""

import asyncio
from datetime import timedelta
from decimal import Decimal
from unittest.mock import patch

import pytest
import pytest_asyncio

from gothi_events import LEDGER, WinningsForfeited
from gothi_events.envelope import new_id
from gothi_events.game import Occupant, SeatReassigned
from gothi_events.ledger import DEVELOPERS, escrow_account, player_account
from gothi_events.rpc import Refused
from gothi_ledger import stamps
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.tasks import utc_now
from tests.harness.coins import fund, holds, started
from tests.harness.stack import Stack
from tests.ledger.scene import (
    end,
    hold,
    in_ledger,
    in_shard,
    leg,
    new_game,
    pay,
    release,
    seven,
    stake,
    standard_game,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")
FIRST, SECOND = CLASSIC_NAMES[:2]
WINDOW = timedelta(days=3)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def ledger(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("ledger")) as stack:
        await stack.start("ledger", shards=1)
        yield stack


async def won(ledger, at=None):
    """A winner of 7, and his game."""
    game = await standard_game(ledger, players := seven())
    await end(ledger, game, at=at, **{FIRST: 7})
    return players[0], game


async def staked(ledger, players, amount=2):
    for player in players:
        await fund(ledger, player, amount)
    game = new_game()
    assert await stake(ledger, game, players, amount) is None
    return game


async def test_a_payment_is_all_or_nothing_and_its_first_answer_stands(ledger):
    rich, poor, third, matter = (new_id() for _ in range(4))
    await fund(ledger, rich, 5)
    legs = leg("transfer", rich, third, 2), leg("transfer", poor, third, 1)
    assert await pay(ledger, *legs, matter=matter, step="1") == player_account(poor)
    await fund(ledger, poor, 1)
    assert await pay(ledger, *legs, matter=matter, step="1") == player_account(poor)
    assert await holds(ledger, rich) == (5, 0)

    tries = [pay(ledger, *legs, matter=matter, step="2") for _ in range(3)]
    assert await asyncio.gather(*tries) == [None] * 3
    assert [await holds(ledger, it) for it in (rich, poor, third)] == [(3, 0), (0, 0), (3, 0)]


@pytest.mark.parametrize(
    ("legs", "why"),
    [
        ([], "no legs"),
        ([leg("grant", "mint", "a", 1)], "cannot touch mint"),
        ([leg("refund", "burn", "a", 1)], "cannot touch burn"),
        ([leg("refund", "escrow:other", "a", 1)], "cannot touch escrow:other"),
        ([leg("winnings", "a", "b", 1)], "only the ledger pays"),
        ([leg("transfer", "a", "a", 1)], "would pay itself"),
        ([leg("bond", "a", DEVELOPERS, 1, vests=True)], "only a player's coins vest"),
        ([leg("transfer", "a", "b", 10**13)], "too large"),
    ],
)
async def test_a_payment_cannot_mint_nor_reach_into_another_matter(ledger, legs, why):
    with pytest.raises(Refused, match=why):
        await pay(ledger, *legs)


async def test_neither_unvested_winnings_nor_a_minted_escrow_can_be_spent(ledger):
    winner, _ = await won(ledger)
    assert await pay(ledger, leg("transfer", winner, new_id(), 1)) == player_account(winner)
    escrow = escrow_account(game := await standard_game(ledger, seven()))
    assert await pay(ledger, leg("refund", escrow, winner, 1), matter=game) == escrow


async def test_a_staked_pot_goes_to_the_last_holders_and_a_leavers_stake_goes_back(ledger):
    gone, early, *players = new_id(), new_id(), *seven()
    game, substitute = await staked(ledger, [gone, early, *players]), new_id()
    escrow, fund_before = escrow_account(game), await holds(ledger, DEVELOPERS)
    await pay(ledger, leg("refund", escrow, early, 2), matter=game, step="early")
    await in_shard(ledger, game, started(players, "staked", 14))
    occupant = Occupant(player=substitute)
    await in_shard(
        ledger, game, SeatReassigned(turn=1, gothi=FIRST, occupant=occupant, leaver=players[0])
    )
    await end(ledger, game, **{FIRST: "9.5", SECOND: "4.5"})

    assert await pay(ledger, leg("refund", escrow, gone, 2), matter=game, step="late") == escrow
    assert await stake(ledger, game, [early], 2) == player_account(early)
    assert [await holds(ledger, it) for it in (gone, early, substitute, *players[:2], escrow)] == [
        *((2, 0), (2, 0)),
        *((0, Decimal("9.5")), (0, 0), (0, Decimal("4.5")), (0, 0)),
    ]
    assert await holds(ledger, DEVELOPERS) == fund_before


async def test_a_cancelled_staked_game_gives_each_stake_back_to_who_staked_it(ledger):
    game, substitute = await staked(ledger, players := seven()), Occupant(player=new_id())
    await in_shard(ledger, game, started(players, "staked", 14))
    await in_shard(
        ledger, game, SeatReassigned(turn=1, gothi=FIRST, occupant=substitute, leaver=players[0])
    )
    await end(ledger, game, "void", cancelled=True)
    assert {await holds(ledger, it) for it in players} == {(2, 0)}
    assert await holds(ledger, substitute.player) == (0, 0)


async def test_winnings_under_two_cases_vest_when_the_last_closes(ledger):
    game = await standard_game(ledger, players := seven())
    first = await hold(ledger, winner := players[0], game)
    await end(ledger, game, at=utc_now() - 2 * WINDOW, **{FIRST: 5, SECOND: 2})
    second = await hold(ledger, winner, game)
    assert [await holds(ledger, it) for it in players[:2]] == [(0, 5), (2, 0)]
    assert await release(ledger, first, forfeit=False) == 0
    assert await holds(ledger, winner) == (0, 5)
    assert await release(ledger, second, forfeit=False) == 0
    assert await release(ledger, second, forfeit=True) == 0
    assert await holds(ledger, winner) == (5, 0)


async def test_winnings_under_two_cases_are_forfeited_once(ledger):
    winner, game = await won(ledger)
    await fund(ledger, winner, 10)
    cases = [await hold(ledger, winner, game) for _ in range(2)]
    before, _ = await holds(ledger, DEVELOPERS)
    taken = [await release(ledger, case, forfeit=True) for case in cases * 2]
    assert taken == [7_000_000, 0] * 2
    assert await holds(ledger, winner) == (10, 0)
    assert await holds(ledger, DEVELOPERS) == (before + 7, 0)


async def test_a_hold_takes_nothing_that_has_vested_even_on_a_slow_clock(ledger):
    winner, game = await won(ledger, at=utc_now() - WINDOW)
    assert await pay(ledger, leg("transfer", winner, new_id(), 7)) is None
    with patch.object(stamps, "utc_now", lambda: utc_now() - timedelta(minutes=1)):
        case = await hold(ledger, winner, game)
    assert await release(ledger, case, forfeit=True) == 0
    assert await holds(ledger, winner) == (0, 0)


async def test_a_hold_that_comes_after_its_release_holds_nothing(ledger):
    winner, game = await won(ledger)
    case = new_id()
    assert await release(ledger, case, forfeit=True) == 0
    await hold(ledger, winner, game, case)
    assert await release(ledger, await hold(ledger, winner, game), forfeit=True) == 7_000_000


async def test_a_prize_that_is_paid_after_the_verdict_is_forfeited_too(ledger):
    cheat, tournament = new_id(), new_id()
    await fund(ledger, cheat, 3)
    await stake(ledger, tournament, [cheat], 3)
    assert await release(ledger, await hold(ledger, cheat, tournament), forfeit=True) == 0
    prize = leg("prize", escrow_account(tournament), cheat, 3, vests=True)
    await pay(ledger, prize, matter=tournament)
    await in_ledger(ledger, tournament, WinningsForfeited)
    assert await holds(ledger, cheat) == (0, 0)
    assert len(await ledger.events(tournament, WinningsForfeited, LEDGER)) == 1
