"""Tournaments from their announcement to their prizes, on every service that they touch."""

import asyncio
import json
from collections import Counter
from decimal import Decimal

import pytest

from gothi_events import ALTHING, NoticeRaised, TableScored
from gothi_events.ledger import escrow_account
from tests.harness.coins import book, faults, fund
from tests.harness.databases import only_on
from tests.tournaments.scenes import (
    QUICK,
    all_enter,
    field_of,
    make_peace,
    nth,
    settled,
    tables_of,
)

pytestmark = pytest.mark.also("records", "tournaments")

STAKE = Decimal("1.000001")


def split(players, order, number):
    """The earlier a player is in `order`, the more he gets. No two tables split alike."""
    first, second, third = sorted(players, key=order.index)[:3]
    edge = Decimal(order.index(first) + number) / 1000
    return {first: 4 - edge, second: 2 + edge, third: 1}


async def restart(stack, field, **how):
    await stack.stop()
    await stack.start(**how)
    field |= {player: stack.client(it.token) for player, it in field.items()}


async def run_to_the_prizes(stack, count, rounds, new_database):
    await stack.start()
    field = await field_of(stack, count)
    order, points = list(field), Counter(dict.fromkeys(field, Decimal(0)))
    for player in field:
        await fund(stack, player, 2)
    key = (await field[order[0]].tournaments.create("Þing", rounds=rounds, stake=STAKE, **QUICK)).id
    await all_enter(field, key)
    assert (await book(stack))[escrow_account(key)] == count * 1_000_001
    assert (await field[order[0]].tournaments.start(key)).status == "running"

    async def play(game, players, number):
        points.update(shares := split(players, order, number))
        await make_peace(game, {it: field[it] for it in players}, shares)

    for number in range(1, rounds + 1):
        tables = await tables_of(stack, key, number)
        assert len(tables) == count // 7
        points.update(set(field).difference(*tables.values()))
        first, *others = tables.items()
        before = await stack.client().tournaments.standings(key)
        await play(*first, number)
        if number == 2:
            await nth(stack, key, TableScored, len(tables) + 1)
            await restart(stack, field)
            await check_secrecy(stack, key, field, tables, before)
        await asyncio.gather(*(play(*it, number) for it in others))

    await settled(stack, key)
    onlooker = stack.client()
    over, lines = await onlooker.tournaments.get(key), await onlooker.tournaments.standings(key)
    assert (over.status, over.pot, over.round) == ("finished", count * STAKE, rounds)
    assert {it.player.id: it.points for it in lines} == points
    assert sum(points.values()) == count * rounds
    assert [it.place for it in lines] == [
        1 + sum(other > it.points for other in points.values()) for it in lines
    ]
    assert sum(it.prize for it in lines) == over.pot
    for line in lines:
        equals = sum(it.place == line.place for it in lines)
        share = sum((50, 30, 20)[line.place - 1 :][:equals])
        assert abs(line.prize - over.pot * share / 100 / equals) <= Decimal("0.000001")
        wallet = await field[line.player.id].coins.wallet()
        assert (wallet.vested, wallet.unvested, wallet.at_stake) == (2 - STAKE, line.prize, 0)
    for line in lines[:5]:
        shields = await onlooker.records.trophies(line.player.id)
        places = [it.place for it in shields if it.about == key]
        assert places == [line.place][: line.place <= 3]
    notices = await stack.events("*", NoticeRaised, ALTHING)
    assert sorted(it.subject for it in notices if it.data.about == key) == sorted(field)
    assert (await book(stack))[escrow_account(key)] == 0

    (own,) = (await field[order[1]].tournaments.mine()).items
    assert own.you.standing in lines
    head = await stack.bus.log.head(ALTHING)
    await stack.stop()
    await stack.start("gateway", "althing")
    await stack.start("tournaments", database_url=await new_database())
    rebuilt = stack.client().tournaments
    assert await rebuilt.standings(key) == lines
    assert (await rebuilt.browse("finished")).items == (over,)
    assert await stack.bus.log.head(ALTHING) == head
    assert await faults(stack) == []
    return lines


async def check_secrecy(stack, key, field, tables, before):
    """One game of the second round is over, and the others are being played."""
    assert await stack.client().tournaments.standings(key) == before
    paths = f"/tournaments/{key}/rounds/2", *(f"/games/{it}/tournament" for it in tables)
    seen = json.dumps([(await stack.http().get(it)).json() for it in paths])
    assert all(game in seen for game in tables)
    assert not any(player in seen for player in field)
    game, (player, *_) = list(tables.items())[1]
    assert (await field[player].tournaments.get(key)).you.game == game
    past = await stack.client().tournaments.tables(key, 1)
    assert [sum(seat.points for seat in it.seats) for it in past] == [7] * len(tables)


@only_on("sqlite")
async def test_forty_nine_play_to_their_prizes_through_a_restart(stack, new_database):
    lines = await run_to_the_prizes(stack, 49, 2, new_database)
    assert len({tuple(it.game for it in line.rounds) for line in lines}) == 49  # none met twice


@only_on("postgresql")
async def test_twenty_three_play_to_their_prizes_through_a_restart(stack, new_database):
    lines = await run_to_the_prizes(stack, 23, 3, new_database)
    assert Counter(sum(it.bye for it in line.rounds) for line in lines) == {0: 17, 1: 6}
