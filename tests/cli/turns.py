"""A turn in which everyone talks and gives orders, and the proof that none of it was lost."""

import asyncio
from collections import defaultdict

from tests.harness.table import Table, assault, skald


class Turn:
    """What the server has acknowledged in the turn that is open."""

    def __init__(self, table, partners):
        self.table = table
        self.partners = partners
        self.lines = defaultdict(list)
        self.targets = {}

    @classmethod
    async def second(cls, processes):
        """The second turn of a new game, in which every Gothi has a Comm."""
        table = await Table.open(processes)
        await table.play({name: skald("contact") for name in table.seats})
        partners = {name: (await table.view(name)).you.comms[0].partner for name in table.seats}
        return cls(table, partners)

    async def talk(self, name):
        text = f"Line {len(self.lines[name])} of {name}: þögn"
        await self.table.say(name, self.partners[name], text)
        self.lines[name].append(text)

    async def order(self, name):
        """Each sheet has another target than the one before."""
        others = [it for it in self.table.seats if it != name]
        target = others[len(self.lines[name]) % len(others)]
        await self.table.order(name, {"kinsmen": {name: assault(target)}})
        self.targets[name] = target

    async def act(self, name):
        await self.talk(name)
        await self.order(name)

    async def all_act(self):
        await asyncio.gather(*map(self.act, self.table.seats))

    async def check_that_all_counts(self):
        """End the turn with no further sheet. The game must go on to the next."""
        table, turn = self.table, self.table.turn
        assert self.targets.keys() == table.seats.keys()
        for name, partner in self.partners.items():
            comm = await table[partner].messages(table.game, name, partner)
            assert [line.text for line in comm if line.sender == name] == self.lines[name]
        report = await table.play({})
        assert report.turn == turn
        assert {name: it.order.model_dump() for name, it in report.kinsmen.items()} == {
            name: assault(target) for name, target in self.targets.items()
        }
        assert table.turn == turn + 1
