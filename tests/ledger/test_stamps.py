"""What the stamps are for, and what they must not cost."""

import asyncio
from collections import Counter
from unittest.mock import patch

import pytest

from gothi_events import LEDGER, CoinsPaid
from gothi_events.envelope import new_id
from gothi_events.rpc import Refused
from gothi_ledger import handlers, transfers
from gothi_rules.names import CLASSIC_NAMES
from tests.harness.althing import id_of
from tests.harness.coins import faults, fund, holds
from tests.harness.databases import only_on
from tests.harness.faults import split_brain
from tests.ledger.scene import end, hold, leg, pay, release, seven, stake, standard_game


async def test_simultaneous_spends_of_one_balance_through_two_replicas_pay_once(
    stack, new_database
):
    """Neither ledger may append until both have seen that the coins are there."""
    exact, looked, both = transfers.balance_of, set(), asyncio.Event()

    async def in_step(owner, *more):
        found = await exact(owner, *more)
        looked.add(owner)
        if len(looked) == 2:
            both.set()
        await both.wait()
        return found

    with split_brain():
        one = await stack.start("gateway", "althing", "ledger", shards=1)
        two = await stack.start("gateway", "ledger", database_url=await new_database(), shards=1)
        sender, payee = await stack.player(), await id_of(stack, await stack.player())
        await fund(stack, sender, 5)
        doors, body = [stack.http(sender.token, it.url) for it in (one, two)], {"amount": 5}
        spends = []
        with patch.object(transfers, "balance_of", in_step):
            while not both.is_set():  # the bus picks one of the ledgers at random each time
                assert len(spends) < 100
                spend = doors[len(spends) % 2].post(
                    "/players/me/wallet/transfers", json=body | {"recipient": payee}
                )
                spends.append(asyncio.create_task(spend))
                await asyncio.wait([waiting := asyncio.create_task(both.wait())], timeout=0.05)
                waiting.cancel()
            answers = Counter(it.status_code for it in await asyncio.gather(*spends))
        assert answers == {201: 1, 409: len(spends) - 1}
        assert [await holds(stack, it) for it in (sender, payee)] == [(0, 0), (5, 0)]

        # All the other queries, since this is the test that runs on PostgreSQL too.
        game = await standard_game(stack, [await id_of(stack, sender), *seven()[1:]])
        await end(stack, game, **{CLASSIC_NAMES[0]: 7})
        await release(stack, await hold(stack, await id_of(stack, sender), game), forfeit=False)
        await fund(stack, sender, 1)
        await stake(stack, new_id(), [await id_of(stack, sender)], 1)
        wallet, coins = await sender.coins.wallet(), sender.coins
        assert (wallet.unvested, wallet.at_stake, len(await coins.stakes())) == (7, 1, 1)
        assert wallet.next_vests_at == (await coins.entries()).items[2].vesting.at
        assert ((await coins.supply()).total, (await coins.fund()).next) == (24, None)
        assert await faults(stack) == []


@only_on("sqlite")
async def test_a_payment_is_decided_once_however_many_games_are_paid_meanwhile(stack):
    await stack.start("ledger", shards=1)
    await fund(stack, payer := new_id(), 1)
    games, exact = [await standard_game(stack, seven()) for _ in range(3)], handlers.balance_of

    async def overtaken(*arguments):
        found = await exact(*arguments)
        await end(stack, games.pop(), "void")
        return found

    with patch.object(handlers, "balance_of", overtaken):
        assert await pay(stack, leg("transfer", payer, new_id(), 1)) is None
    assert len(games) == 2


@only_on("sqlite")
async def test_nothing_is_spent_while_a_debit_may_be_missing_and_games_are_still_paid(stack):
    await stack.start("ledger", shards=1)
    await fund(stack, payer := new_id(), 1)
    await stack.bus.nc.jetstream().publish(LEDGER.subject(new_id(), CoinsPaid.TOPIC), b"{}")
    with pytest.raises(Refused, match="until an operator resumes"):
        await pay(stack, leg("transfer", payer, new_id(), 1))
    await end(stack, await standard_game(stack, [payer, *seven()[1:]]), **{CLASSIC_NAMES[0]: 7})
    assert await holds(stack, payer) == (1, 7)
