"""The ledger alone, with the test in the place of every other service."""

import asyncio
import secrets
from decimal import Decimal

from gothi_events import (
    ALTHING,
    LEDGER,
    EscrowHeld,
    EscrowRequested,
    EscrowSettled,
    GameEnded,
    stream_of,
)
from gothi_events.coins.requests import HoldWinnings, Leg, Pay, ReleaseWinnings
from gothi_events.envelope import new_id
from gothi_events.ledger import DEVELOPERS, escrow_account, player_account
from gothi_rules.results import Ending
from gothi_rules.values import to_millionths
from tests.harness.coins import event, started
from tests.harness.stack import PATIENCE


def seven():
    return [new_id() for _ in range(7)]


def new_game():
    return f"0-{secrets.token_hex(10)}"


def leg(purpose, source, destination, amount, vests=False):
    def account(it):
        return it if it in (DEVELOPERS, "mint", "burn") or ":" in it else player_account(it)

    return Leg(
        purpose=purpose,
        source=account(source),
        destination=account(destination),
        millionths=to_millionths(Decimal(amount)),
        vests=vests,
    )


async def pay(stack, *legs, matter=None, step="only"):
    """The account that was short, or None."""
    return (await stack.bus.ask(Pay(matter=matter or new_id(), step=step, legs=legs))).short


async def stake(stack, game, players, amount):
    legs = [leg("stake", it, escrow_account(game), amount) for it in players]
    return await pay(stack, *legs, matter=game, step=new_id())


async def hold(stack, player, won_in, case=None):
    await stack.bus.ask(HoldWinnings(case=(case := case or new_id()), player=player, won_in=won_in))
    return case


async def release(stack, case, forfeit):
    return (await stack.bus.ask(ReleaseWinnings(case=case, forfeit=forfeit))).forfeited_millionths


async def in_shard(stack, game, fact, time=None):
    await stack.bus.log.append(stream_of(game), [event(game, fact, time)])


async def in_ledger(stack, key, kind):
    async with asyncio.timeout(PATIENCE):
        await stack.bus.log.wait_for(LEDGER, key, kind.TOPIC)


async def standard_game(stack, players):
    await stack.bus.log.append(ALTHING, [event(game := new_game(), EscrowRequested())])
    await in_ledger(stack, game, EscrowHeld)
    await in_shard(stack, game, started(players))
    return game


async def end(stack, game, kind="peace", *, at=None, cancelled=False, **payout):
    """End a game at a time, and wait until it is paid."""
    ended = GameEnded(turn=1, ending=Ending(kind=kind, payout=payout), cancelled=cancelled)
    await in_shard(stack, game, ended, at)
    await in_ledger(stack, game, EscrowSettled)
