"""Seven HTTP clients in one game, and the shorthand in which tests give their orders."""

import asyncio
from contextlib import aclosing, contextmanager
from itertools import combinations
from unittest.mock import patch

import aiohttp
import pytest

from gothi_althing.tables import decide as althing
from gothi_client import ApiError
from gothi_events import ALTHING, QueueCalled, QueueMatched
from gothi_events.game import Occupant
from gothi_rules.draws import seed_hash
from gothi_rules.names import CLASSIC_NAMES
from tests.harness.althing import id_of
from tests.harness.stack import PATIENCE

# Long enough never to run out: the turns move because everyone says ready.
UNHURRIED = {"open_comms": 3600, "solitary_analysis": 3600}


def assault(longhouse):
    return {"order": "assault", "longhouse": longhouse}


def support(company, longhouse, action="assault"):
    return {"order": "support", "company": company, "action": action, "longhouse": longhouse}


def skald(order, **suborders):
    return {"skald": {"order": order, **suborders}}


def conquest(target, leader, *supporters):
    """The sheets of a joint Assault, by companies that bear their owners' names."""
    backing = {name: {"kinsmen": {name: support(leader, target)}} for name in supporters}
    return {leader: {"kinsmen": {leader: assault(target)}}} | backing


async def you(table, gothi):
    return (await table.view(gothi)).you


@contextmanager
def refused(status, code):
    with pytest.raises(ApiError) as caught:
        yield caught
    assert (caught.value.status, caught.value.code) == (status, code), caught.value


@contextmanager
def classic_draw(seed="saga"):
    """Games that start here have the casebook's names, in the order of seating, and its seed."""
    drawn = althing.start

    def start(table, chance):
        started = drawn(table, chance)
        bots = [occupant for occupant in started.seats.values() if occupant.bot]
        occupants = [*(Occupant(player=player) for player in table.players), *bots]
        seats = dict(zip(CLASSIC_NAMES, occupants, strict=True))
        return started.model_copy(
            update={"seats": seats, "seed": seed, "seed_hash": seed_hash(seed)}
        )

    with patch.object(althing, "start", start):
        yield


async def through_the_queue(stack, players):
    """Seven join the Blitz queue and answer its roll call. Returns their game's id."""
    first = await id_of(stack, players[0])
    batches = stack.bus.log.follow(ALTHING, await stack.bus.log.head(ALTHING))
    await asyncio.gather(*(player.join_queue() for player in players))
    async with asyncio.timeout(PATIENCE), aclosing(batches):
        async for batch in batches:
            for fact in (record.event.data for record in batch):
                if isinstance(fact, QueueCalled) and first in fact.players:
                    await asyncio.gather(*(it.lobby.answer_roll_call() for it in players))
                if isinstance(fact, QueueMatched) and first in fact.players:
                    return fact.game
    raise AssertionError("the log has no end")


class Table:
    """`table["Njal"]` is Njal's client, and `table.turn` the turn that is open."""

    def __init__(self, stack, game, seats):
        self.stack = stack
        self.game = game
        self.seats = seats
        self.spectator = stack.client()
        self.turn = 1
        self.ended = False
        self._cursor = None

    @classmethod
    async def open(cls, stack, players=None, *, seed="saga", **terms):
        """A private game of seven people, with the classic names. A silent one keeps his seat."""
        players = players or await asyncio.gather(*(stack.player() for _ in range(7)))
        if "format" not in terms:
            terms = {"phases": UNHURRIED, "early_advance": True} | terms
        with classic_draw(seed):
            made = await players[0].create_game(**{"substitutes": False} | terms)
            for player in players[1:]:
                await player.take_seat(made.id, made.invite)
            return await cls.of(stack, made.id, players)

    @classmethod
    async def queued(cls, stack, players=None):
        """A standard game of Blitz."""
        players = players or await asyncio.gather(*(stack.player() for _ in range(7)))
        with classic_draw():
            return await cls.of(stack, await through_the_queue(stack, players), players)

    @classmethod
    async def staked(cls, stack, players, stake, **terms):
        """A staked game of seven people who have the coins."""
        terms = {"phases": UNHURRIED, "early_advance": True, "stake": stake} | terms
        with classic_draw():
            made = await players[0].create_game(**terms)
            for player in players[1:]:
                await player.take_seat(made.id, made.invite)
            await asyncio.gather(*(player.lobby.answer_roll_call() for player in players))
            return await cls.of(stack, made.id, players)

    @classmethod
    async def of(cls, stack, game, players):
        """The players of a game that is starting."""
        table = cls(stack, game, {})
        await table.until("open_comms")
        views = await asyncio.gather(*(player.game(game) for player in players))
        table.seats = {view.you.gothi: it for view, it in zip(views, players, strict=True)}
        return table

    def __getitem__(self, gothi):
        return self.seats[gothi]

    @property
    def viewers(self):
        return self.seats | {"spectator": self.spectator}

    def reconnect(self, url=None):
        """After a restart, the gateway has another port."""
        self.seats = {name: self.stack.client(it.token, url) for name, it in self.seats.items()}
        self.spectator = self.stack.client(url=url)

    def http(self, gothi=None):
        return self.stack.http(self[gothi].token if gothi in self.seats else None)

    async def view(self, gothi=None):
        return await self.viewers[gothi or "spectator"].game(self.game)

    async def say(self, author, recipient, text, *, sender=None):
        return await self[author].send_message(self.game, recipient, text, sender=sender)

    async def order(self, gothi, sheet, **options):
        return await self[gothi].submit_orders(self.game, self.turn, sheet, **options)

    async def all_ready(self, phase):
        await asyncio.gather(*(self._ready(client, phase) for client in self.seats.values()))

    async def _ready(self, client, phase):
        try:
            await client.ready(self.game, self.turn, phase)
        except ApiError as error:  # the vanquished are not waited for, and may find it over
            if error.code not in ("phase_over", "wrong_turn", "game_over"):
                raise

    async def reconcile(self, sheets=None):
        """Send these sheets, end the turn, and return its Report. Solitary Analysis has begun."""
        sheets = {"Aud": {}} if sheets is None else sheets
        await asyncio.gather(*(self.order(gothi, sheet) for gothi, sheet in sheets.items()))
        phases = (await self.view()).phases
        for phase in ("open_comms", "order_entry", "reconciliation"):
            if phases.length(phase):
                await self.all_ready(phase)
        await self.until("solitary_analysis")
        return await self.spectator.report(self.game, self.turn)

    async def play(self, sheets=None):
        """Like `reconcile`, and go on to the next turn's Open Comms."""
        report = await self.reconcile(sheets)
        if not self.ended:
            await self.all_ready("solitary_analysis")
            await self.until("open_comms")
        return report

    async def until(self, phase):
        """Wait for the next start of a phase, or for the game's end."""
        feed = self.spectator.feed(self.game, after=self._cursor)
        async with asyncio.timeout(PATIENCE), aclosing(feed):
            async for item in feed:
                self._cursor, self.ended = item.cursor, item.type == "game.ended"
                if item.type == "phase.started" and item.data.phase == phase:
                    self.turn = item.data.turn
                    return item
        return None

    async def introduce(self, *names):
        """Play turns of Contact until these Gothi all have Comms with one another."""
        while True:
            partners = {
                name: {it.partner for it in (await self.view(name)).you.comms} for name in names
            }
            if all(other in partners[one] for one, other in combinations(names, 2)):
                return
            await self.play({name: skald("contact") for name in names})

    async def make_peace(self, **allocation):
        board = (await self.view()).longhouses
        living = {house.owner for house in board.values() if house.owner}
        return await self.play(
            {name: skald("sue_for_peace", allocation=allocation) for name in living}
        )

    async def feed(self, viewer):
        """All of a viewer's feed so far."""
        items, cursor = [], None
        while (page := await self.viewers[viewer].events(self.game, after=cursor)).items:
            items, cursor = [*items, *page.items], page.next
        return items

    async def answers(self, viewer):
        """The status and the body of every route that a viewer can read, by path."""
        paths = ["", "/options", "/intel", "/log"]
        paths += [f"/messages?between={one},{other}" for one, other in combinations(self.seats, 2)]
        paths += [f"/reports/{turn}" for turn in range(1, self.turn + 2)]
        asked = {path: (path, "*/*") for path in paths}
        asked |= {f"{it} as HTML": (it, "text/html") for it in paths if it.startswith("/reports")}
        base, found = f"{self.stack.url}/api/v1/games/{self.game}", {}
        token = self[viewer].token if viewer in self.seats else None
        async with aiohttp.ClientSession(  # httpx would cost more than the server's answers do
            headers={"Authorization": f"Bearer {token}"} if token else {},
            timeout=aiohttp.ClientTimeout(PATIENCE),
        ) as http:
            for name, (path, accept) in asked.items():
                response = await http.get(
                    base + path, headers={"Accept": accept}, allow_redirects=False
                )
                found[name] = response.status, await response.text()
        found["/events"] = 200, "\n".join(it.model_dump_json() for it in await self.feed(viewer))
        return found

    async def who_can_read(self, marker):
        """The viewers to whom any route shows a text."""
        seen = await asyncio.gather(*(self.answers(viewer) for viewer in self.viewers))
        return {viewer for viewer, it in zip(self.viewers, seen, strict=True) if marker in str(it)}
