"""A standard game's eight coins, from the queue to the wallets."""

import asyncio
from decimal import Decimal

from gothi_events import (
    LEDGER,
    EscrowHeld,
    EscrowSettled,
    GameStarted,
    TableClosed,
)
from gothi_events.ledger import DEVELOPERS, escrow_account
from gothi_events.requests import GetBalance
from gothi_events.subjects import ALTHING
from tests.harness.coins import book, faults
from tests.harness.databases import only_on
from tests.harness.table import Table, conquest, through_the_queue


async def fund(stack, account):
    return (await stack.bus.ask(GetBalance(account=account))).vested


async def test_a_queued_game_that_ends_in_peace_pays_seven_coins_and_the_developers_one(server):
    table = await Table.queued(server)
    assert await fund(server, escrow_account(table.game)) == 8

    await table.play(conquest("Thord", "Njal", "Aud", "Egil"))
    assert {(await client.me()).balance for client in table.seats.values()} == {0}
    await table.make_peace(Njal="3.500001", Aud=2.499999, Egil="1", Gunnar=0)

    players = {gothi: await client.me() for gothi, client in table.seats.items()}
    won = {"Njal": Decimal("3.500001"), "Aud": Decimal("2.499999"), "Egil": 1}
    assert {gothi: me.balance for gothi, me in players.items() if me.balance} == won
    assert all(me.unvested == me.balance and me.vested == 0 for me in players.values())
    assert {(game.id, game.status) for me in players.values() for game in me.games} == {
        (table.game, "ended")
    }
    assert await fund(server, DEVELOPERS) == 1
    assert await book(server) == {
        "mint": -8_000_000,
        f"escrow:{table.game}": 0,
        "developers": 1_000_000,
        **{f"player:{players[gothi].id}": part * 1_000_000 for gothi, part in won.items()},
    }


async def test_winnings_vest_after_the_dispute_window(stack):
    await stack.start(dispute_window_seconds=0)
    table = await Table.queued(stack)
    await table.make_peace(Aud=7)
    me = await table["Aud"].me()
    assert (me.balance, me.vested, me.unvested) == (7, 7, 0)


async def test_a_void_game_burns_all_eight(stack):
    await stack.start(silent_limit=1)
    table = await Table.queued(stack)
    assert (await table.play({})).ending.kind == "void"
    await stack.event(table.game, EscrowSettled, LEDGER)
    assert await book(stack) == {"mint": -8_000_000, f"escrow:{table.game}": 0, "burn": 8_000_000}


@only_on("sqlite")
async def test_a_private_game_moves_no_coins(table):
    assert (await table.make_peace(Aud=7)).ending.payout == {"Aud": 7}
    await table.stack.event(table.game, TableClosed, ALTHING)
    assert (await table["Aud"].me()).balance == 0
    assert await book(table.stack) == {}


async def test_a_standard_game_waits_for_its_escrow(stack):
    await stack.start(without=["ledger"])
    players = await asyncio.gather(*(stack.player() for _ in range(7)))
    game = await through_the_queue(stack, players)
    assert (await players[0].game(game)).status == "waiting"

    await stack.start("ledger")
    started = await stack.event(game, GameStarted)
    (held,) = await stack.events(game, EscrowHeld, LEDGER)
    assert held.time < started.time


@only_on("sqlite")
async def test_with_its_defense_on_a_peace_mints_only_after_a_conquest(stack):
    await stack.start(burn_bloodless_peace=True)
    farmed = await Table.queued(stack)
    coins = farmed["Aud"].coins
    assert dict(await coins.of_game(farmed.game)) == {
        "burns_bloodless_peace": True,
        "burned": False,
    }
    await farmed.make_peace(Aud=7)
    assert (await coins.of_game(farmed.game)).burned
    assert (await coins.wallet()).balance == 0

    fought = await Table.queued(stack, list(farmed.seats.values()))
    await fought.play(conquest("Thord", "Njal", "Aud", "Egil"))
    await fought.make_peace(Aud=7)
    assert (await fought["Aud"].coins.wallet()).balance == 7
    assert not (await coins.of_game(fought.game)).burned
    supply = await coins.supply()
    assert (supply.minted, supply.burned, supply.developers) == (16, 8, 1)
    assert await faults(stack) == []
