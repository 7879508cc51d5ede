"""The steps of the stateful test, with those of wallets among them and the test as the bridge."""

from contextlib import ExitStack
from random import Random
from unittest.mock import patch

import pytest

from gothi_bridge import decide
from gothi_chain.owing import Mark, shortfall
from gothi_chain.tree import Leaf
from gothi_events import LEDGER, GameCounted
from gothi_events.chain import requests
from gothi_events.chain.values import CUSTODY
from gothi_events.envelope import new_id
from gothi_events.rpc import Refused
from gothi_ledger import bridging, handlers, queries, stamps
from gothi_rules.values import from_millionths
from tests.harness.faults import split_brain
from tests.ledger.chain_model import ChainModel
from tests.ledger.play import SETTINGS, WINDOW_DAYS, Play, World
from tests.ledger.test_no_coin_is_made_or_lost import STEPS

WALLETS = [f"0x{n:040x}" for n in range(1, 6)]
SIGNATURE = "0x" + "ab" * 65  # the bridge checks it, and the ledger only keeps it


class ChainPlay(Play):
    def __init__(self, world):
        super().__init__(world)
        self.model = ChainModel(WINDOW_DAYS)
        self.marks = dict.fromkeys(WALLETS, Mark())
        self.requests, self.cuts, self.last = 0, [], None

    def command(self, kind, player, **fields):
        return self.ask(kind(player=player, idempotency_key=new_id(), **fields))

    async def count(self, dice):
        model, room = self.model, dice.choice([0, 1, 9])
        ripe, before = model.ripe_games(), model.counted
        await self.stack.bus.ask(requests.CountGames(up_to=before + room))
        counted = (await self.stack.events("*", GameCounted, LEDGER))[before:]
        assert len(counted) == min(room, len(ripe)) and {it.subject for it in counted} <= ripe
        self.world.seen["over the cap"] += len(ripe) > room
        self.world.seen["held back"] += len(model.uncounted) > len(ripe) + len(self.running)
        for it in counted:
            model.count(it.subject)

    async def link(self, dice):
        model, player, wallet = self.model, dice.choice(self.players), dice.choice(WALLETS)
        if player in model.wallet_of:
            await self.command(requests.UnlinkWallet, player)
            model.unlink(player)
            self.world.seen["unlink"] += 1
        elif model.account(wallet) == wallet:
            await self.command(requests.LinkWallet, player, address=wallet, attempt="")
            model.link(player, wallet)

    async def sign(self, dice):
        for player, wallet in self.model.wallet_of.items():
            total = self.model.spent[wallet] + self.near_all(dice, player)
            fields = {"address": wallet, "total": from_millionths(total), "signature": SIGNATURE}
            await self.command(requests.RecordSpending, player, **fields)
            self.model.signed[wallet] = max(self.model.signed[wallet], total)

    async def withdraw(self, dice):
        if not self.model.wallet_of:
            return
        player, wallet = dice.choice(list(self.model.wallet_of.items()))
        amount = self.near_all(dice, player)
        asking = self.command(requests.WithdrawCoins, player, amount=from_millionths(amount))
        if amount > self.model.free[player]:
            with pytest.raises(Refused, match="insufficient_coins"):
                await asking
        else:
            await asking
            self.model.cross(wallet, -amount)
            self.world.seen["withdrawal"] += 1

    async def request(self, dice):
        model, wallet = self.model, dice.choice(WALLETS)
        deposit, mark = dice.choice([0, model.tokens // 2, model.tokens]), self.marks[wallet]
        self.requests = number = self.requests + 1
        await self.ask(
            requests.HonorRequest(request=number, block=number, address=wallet, deposit=deposit)
        )
        mark = mark._replace(request=number, deposited=mark.deposited + deposit)
        self.marks[wallet] = (
            mark if deposit else Mark(number, mark.deposited, number, mark.deposited)
        )
        moved = deposit or -model.free[model.account(wallet)]
        model.cross(wallet, moved)
        self.world.seen["deposit" if deposit else "exit"] += bool(moved)

    async def cut(self, dice):
        model, since = self.model, self.cuts[-1][0].cut if self.cuts else None
        cut = await self.ask(requests.CutLedger())
        assert (cut.games, cut.requests) == (model.counted, self.requests)
        question = requests.ListHoldings(cut=cut.id, since=since, after=None)
        self.cuts.append((question, answer := await self.stack.bus.ask(question)))
        tree = decide.tree_of(answer.items, model.inside())
        assert tree.leaf(CUSTODY).balance == model.custodial()
        for wallet in WALLETS:
            balance, withdrawal = model.free[model.account(wallet)], model.withdrawn.pop(wallet, 0)
            assert tree.leaf(wallet) == Leaf(wallet, balance, withdrawal, model.spent[wallet])
            if self.last:
                before, marks = self.last
                both, signed = (marks[wallet], self.marks[wallet]), model.signed[wallet]
                assert not shortfall(before.leaf(wallet), tree.leaf(wallet), both, signed)
            self.world.seen["signed debit"] += model.spent[wallet] > 0
        self.last = tree, dict(self.marks)


@pytest.mark.soak
async def test_a_cut_has_the_models_leaves_and_keeps_them_whatever_follows(stack, new_database):
    world, dice = World(stack, new_database), Random(1)
    ours = [ChainPlay.link, ChainPlay.sign, ChainPlay.withdraw, ChainPlay.request, ChainPlay.cut]
    steps = [*STEPS, *ours * 3, *[ChainPlay.count] * 2]
    with split_brain(), ExitStack() as patches:
        for module in stamps, handlers, queries, bridging:
            patches.enter_context(patch.object(module, "utc_now", world.now))
        await stack.start("althing", **SETTINGS)
        for _ in range(2):
            await world.add_ledger()
        await stack.bus.ask(requests.OpenChain(chain_id=1, contract="0x" + "c" * 40))
        await (play := ChainPlay(world)).begin()
        await play.count(dice)
        for step in dice.choices(steps, k=160):
            await step(play, dice)
            await play.check()
        for question, answer in play.cuts:
            assert await stack.bus.ask(question) == answer
    assert (+world.seen).keys() >= {
        *("over the cap", "held back", "unlink", "withdrawal", "deposit", "exit", "signed debit"),
        *("forfeited", "released", "prize", "refused", "repeat", "restart"),
    }
