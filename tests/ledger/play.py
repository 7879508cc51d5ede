"""The steps of the stateful test."""

import asyncio
from collections import Counter
from datetime import timedelta
from itertools import pairwise

from gothi_events.coins import requests
from gothi_events.envelope import new_id
from gothi_events.game import Occupant, SeatReassigned
from gothi_events.ledger import escrow_account
from gothi_events.requests import Register
from gothi_events.rpc import Refused
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.values import from_millionths, to_millionths
from gothi_runtime.tasks import utc_now
from tests.harness.coins import holds, started
from tests.harness.stack import PASSWORD
from tests.ledger import scene
from tests.ledger.model import COIN, FUND, Model

WINDOW_DAYS = 3
SETTINGS = {"shards": 1, "dispute_window_seconds": WINDOW_DAYS * 86400}


class World:
    """What outlasts an example: the servers, the calendar, and a count of what has happened."""

    def __init__(self, stack, new_database):
        self.stack, self._new_database = stack, new_database
        self.days, self.seen, self._ledgers = 0, Counter(), []

    def now(self):
        return utc_now() + timedelta(days=self.days)

    async def add_ledger(self, database=None):
        database = database or await self._new_database()
        node = await self.stack.start("ledger", database_url=database, **SETTINGS)
        self._ledgers.append((node, database))

    async def restart(self, *, rebuild):
        node, database = self._ledgers.pop(0)
        await node.stop()
        await self.add_ledger(None if rebuild else database)


class Play:
    """One example. Each step chooses with `dice`, acts on the ledger, and tells the model."""

    def __init__(self, world):
        self.world, self.stack, self.model = world, world.stack, Model(WINDOW_DAYS)
        self.running, self.contests, self.answered = [], [], []
        self.cup = new_id()

    async def begin(self):
        joining = (Register(name=new_id(), password=PASSWORD, address=new_id()) for _ in range(8))
        self.players = [(await self.stack.bus.ask(it)).id for it in joining]
        self.world.days += WINDOW_DAYS + 1  # so that nothing of the last example vests in this one
        if left := (await holds(self.stack, FUND))[0]:
            await scene.pay(self.stack, scene.leg("grant", FUND, new_id(), left))
        self.supply = await self.stack.bus.ask(requests.GetSupply())
        await self.standard_game(None)
        game, seats, _ = self.running.pop()
        await self._pay_out(game, seats, "peace", dict.fromkeys(seats, COIN), WINDOW_DAYS)
        self.model.move(game, FUND, COIN)

    async def ask(self, request):
        answer = await self.stack.bus.ask(request)
        self.answered.append((request, getattr(answer, "entry", answer)))
        return answer

    async def pay(self, matter, purpose, source, destination, amount, *, vests=False):
        ends = [escrow_account(it) if it == matter else it for it in (source, destination)]
        leg = scene.leg(purpose, *ends, from_millionths(amount), vests)
        paid = not (await self.ask(requests.Pay(matter=matter, step=new_id(), legs=[leg]))).short
        assert paid == (self.model.spendable(source) >= amount)
        if paid and vests:
            self.model.win(matter, destination, amount)
        elif paid:
            self.model.move(source, destination, amount)
        self.world.seen[purpose if paid else "short"] += 1
        return paid

    def near_all(self, dice, account):
        has = self.model.free[account]
        return max(1, dice.choice([has // 5, has // 2, has, has + 1]))

    async def standard_game(self, dice):
        game = await scene.standard_game(self.stack, players := self.players[:7])
        self.model.mint(game)
        self.running.append((game, dict(zip(CLASSIC_NAMES, players, strict=True)), None))
        self.contests.append(game)

    async def staked_game(self, dice):
        game, stake = scene.new_game(), dice.choice([1, 1000, COIN // 10])
        players = dice.sample(self.players, dice.choice([7, 8]))
        staked = [it for it in players if await self.pay(game, "stake", it, game, stake)]
        if len(staked) < 7:
            for player in staked:
                await self.pay(game, "refund", game, player, stake)
            return
        pot = from_millionths(7 * stake)
        await scene.in_shard(self.stack, game, started(staked[:7], "staked", pot))
        seats = dict(zip(CLASSIC_NAMES, staked, strict=False))
        self.running.append((game, seats, dict.fromkeys(staked, stake)))
        self.contests.append(game)

    async def ending(self, dice):
        if not self.running:
            return
        game, seats, stakes = self.running.pop(dice.randrange(len(self.running)))
        model, founders = self.model, set(seats.values())
        if dice.random() < 0.3:
            (substitute,) = set(self.players) - founders
            gothi, occupant = CLASSIC_NAMES[0], Occupant(player=substitute)
            change = SeatReassigned(turn=1, gothi=gothi, occupant=occupant, leaver=seats[gothi])
            await scene.in_shard(self.stack, game, change)
            seats[gothi] = substitute
        kind = "void" if dice.random() < 0.25 else "peace"
        pot, days_ago = 7 * (max(stakes.values()) if stakes else COIN), dice.choice([0, 0, 2, 5])
        edges = [0, *sorted({dice.randrange(1, pot) for _ in range(dice.randrange(7))}), pot]
        parts = (high - low for low, high in pairwise(edges))
        payout = dict(zip(CLASSIC_NAMES, parts, strict=False)) if kind == "peace" else {}
        await self._pay_out(game, seats, kind, payout, days_ago)
        for player, stake in (stakes or {}).items():
            if kind == "void" or player not in founders:
                model.move(game, player, stake)
        if not stakes:
            model.burn(game) if kind == "void" else model.move(game, FUND, COIN)
        self.world.seen[f"{'staked' if stakes else 'standard'} {kind}"] += 1

    async def _pay_out(self, game, seats, kind, payout, days_ago):
        at = self.world.now() - timedelta(days=days_ago)
        amounts = {gothi: from_millionths(part) for gothi, part in payout.items()}
        await scene.end(self.stack, game, kind, at=at, **amounts)
        for gothi, part in payout.items():
            self.model.win(game, seats[gothi], part, days_ago)

    async def transfers(self, dice):
        """Several at once from one account, in whatever order the ledger takes them."""
        source = dice.choice([FUND, *sorted(self.players, key=lambda it: self.model.free[it])[-3:]])
        kind = requests.PayFromFund if source == FUND else requests.SendCoins
        payees = dice.sample([it for it in self.players if it != source], dice.choice([1, 3, 7]))
        amounts = [
            self.near_all(dice, source) // len(payees) * dice.choice([1, 2]) + 1 for _ in payees
        ]

        async def send(payee, amount):
            fields = {"player": source, "idempotency_key": new_id(), "note": "For a horse"}
            try:
                await self.ask(kind(**fields, recipient=payee, amount=from_millionths(amount)))
            except Refused as refusal:
                if refusal.code not in ("insufficient_coins", "signature_needed"):
                    raise
                return amount
            assert self.model.move(source, payee, amount), "it paid what was not there"
            self.world.seen[kind.NAME] += 1
            return None

        for refused in filter(None, await asyncio.gather(*map(send, payees, amounts))):
            assert refused > self.model.spendable(source), "it refused what was there"
            self.world.seen["refused"] += 1

    async def tournament(self, dice):
        """It goes on paying prizes, so that cases come before, between and after them."""
        key, entrant, winner = self.cup, dice.choice(self.players), dice.choice(self.players[:2])
        await self.pay(key, "stake", entrant, key, self.near_all(dice, entrant))
        await self.pay(key, "prize", key, winner, self.near_all(dice, key), vests=True)

    async def accusation(self, dice):
        targets = [(it.player, it.won_in) for it in self.model.locked[-3:]]
        targets += [(self.players[0], it) for it in (self.cup, *self.contests[-2:])]
        case, (player, won_in) = new_id(), dice.choice(targets)
        await self.pay(case, "bond", dice.choice(self.players), case, COIN // 10)
        await self.ask(requests.HoldWinnings(case=case, player=player, won_in=won_in))
        self.model.accuse(case, player, won_in)

    async def verdict(self, dice):
        if cases := [name for name, it in self.model.cases.items() if it.verdict is None]:
            case, forfeit = dice.choice(cases), dice.random() < 0.6
            released = await self.ask(requests.ReleaseWinnings(case=case, forfeit=forfeit))
            assert released.forfeited_millionths == self.model.rule(case, forfeit)
            self.world.seen["forfeited" if released.forfeited_millionths else "released"] += 1
            await self.pay(case, "jury_fee", FUND, dice.choice(self.players), COIN // 10)
            await self.pay(case, "forfeit", case, FUND, COIN // 10)

    async def days_pass(self, dice):
        self.world.days += (days := dice.choice([1, 2, 4]))
        self.model.wait(days)

    async def repeats(self, dice):
        for request, first in dice.sample(self.answered, min(len(self.answered), 4)):
            again = await self.stack.bus.ask(request)
            assert getattr(again, "entry", again) == first
            self.world.seen["repeat"] += 1

    async def restart(self, dice):
        await self.world.restart(
            rebuild=(rebuild := self.world.seen["restart"] > self.world.seen["rebuild"])
        )
        self.world.seen["rebuild" if rebuild else "restart"] += 1

    async def check(self):
        model, accounts = self.model, [*self.players, FUND]
        while model.taken_late:  # a moment after they are won; a repeat of the verdict waits for it
            await scene.release(self.stack, model.taken_late.pop(), forfeit=True)
            self.world.seen["forfeited late"] += 1
        said = await asyncio.gather(*(holds(self.stack, it) for it in accounts))
        assert [tuple(map(to_millionths, it)) for it in said] == [
            (model.free[it], model.unvested(it)) for it in accounts
        ]
        supply = await self.stack.bus.ask(requests.GetSupply())
        amounts = [(name, it) for name, it in supply if name != "contract"]
        grown = {name: to_millionths(it - getattr(self.supply, name)) for name, it in amounts}
        theirs = {*self.players, *model.cases, *(it for it in model.free if it.startswith("0x"))}
        assert grown == {
            "minted": model.minted,
            "burned": model.burned,
            "total": model.minted - model.burned,
            "vested": sum(model.free[it] for it in theirs),
            "unvested": sum(it.amount for it in model.locked),
            "in_escrow": sum(v for it, v in model.free.items() if it not in (*theirs, FUND)),
            **model.outside_play(),
        }
