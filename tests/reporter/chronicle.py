"""A game's public history, worked out the slow way from all its accounts and no memory."""

from collections import Counter
from dataclasses import dataclass


@dataclass
class Fight:
    turn: int
    house: str
    holder: str | None
    result: str
    captor: str | None
    parties: list[set[str]]
    rescuers: set[str]

    @property
    def foes(self):
        return set().union(*self.parties, {self.captor} - {None})

    @property
    def fell(self):
        return self.result in ("captured", "vacated")


def _fights(account):
    for it in account.revealed:
        party = {it.captor, it.puppeteer}
        yield Fight(
            account.turn - 1, it.longhouse, it.puppet, "captured", it.captor, [party], set()
        )
    for house, it in account.battles.items():
        parties = [{party.leader, *party.supporters} - {None} for party in it.parties]
        guards = {account.kinsmen[company].gothi for company in it.defenders if company}
        rescuers = guards - {None, it.holder}
        yield Fight(account.turn, house, it.holder, it.result, it.captor, parties, rescuers)


class Chronicle:
    """All that is public once the last of these accounts is out."""

    def __init__(self, accounts, turn_limit):
        self.accounts = accounts
        self.now = accounts[-1]
        self.turn = self.now.turn
        self.turn_limit = turn_limit
        self.fights = [fight for account in accounts for fight in _fights(account)]
        self.past = [it for it in self.fights if it.turn < self.turn]
        self.present = {it.house: it for it in self.fights if it.turn == self.turn}
        self.gifts = [(a.turn, gift) for a in accounts for gift in a.gifts if not gift.lapsed]
        self.held = Counter(it.owner for it in self.now.longhouses.values() if it.owner)
        self.fallen = {gothi: a.turn for a in accounts for gothi in a.vanquished}
        self.fallen |= {it.puppet: a.turn - 1 for a in accounts for it in a.revealed}
        self.calm = self.turn - 1 - max((it.turn for it in self.past), default=0)

    def attacks(self, gothi, victim):
        """The turn of each, this turn's included."""
        return [it.turn for it in self.fights if it.holder == victim and gothi in it.foes]

    def marches(self, one, other):
        return [it.turn for it in self.past for party in it.parties if {one, other} <= party]

    def rescues(self, gothi, holder):
        return [it.turn for it in self.fights if it.holder == holder and gothi in it.rescuers]

    def presents(self, giver, receiver):
        return [turn for turn, it in self.gifts if (it.giver, it.receiver) == (giver, receiver)]

    def backs(self, helper, gothi):
        """Whether one is fighting for the other in this turn."""
        parties = [party for it in self.now.battles.values() for party in it.parties]
        backing = any(it.leader == gothi and helper in it.supporters for it in parties)
        return backing or self.turn in self.rescues(helper, gothi)

    def betrayed(self, gothi, victim):
        """Whether this turn's attack is on someone with whom the last dealings were friendly."""
        blows = self.earlier(self.attacks(gothi, victim) + self.attacks(victim, gothi))
        kindness = self.marches(gothi, victim) + self.rescues(victim, gothi)
        kindness += self.presents(victim, gothi)
        friendly = max(kindness, default=0) > max(blows, default=0) or self.backs(victim, gothi)
        return friendly and self.turn in self.attacks(gothi, victim)

    def handovers(self, house):
        """Each (turn, from, to) before this turn."""
        taken = [
            (it.turn, it.holder, it.captor) for it in self.past if it.house == house and it.fell
        ]
        given = [(turn, it.giver, it.receiver) for turn, it in self.gifts if it.longhouse == house]
        return sorted((it for it in taken + given if it[0] < self.turn), key=lambda it: it[0])

    def breached_in(self, house):
        since = None
        for it in self.past:
            if it.house == house and it.result != "held":
                since = None if it.captor else since or it.turn
        return since

    def earlier(self, turns):
        return [turn for turn in turns if turn < self.turn]

    def ordered(self, order, succeeded=None):
        skalds = self.now.skalds.items()
        return sorted(
            g for g, it in skalds if it.order == order and succeeded in (None, it.succeeded)
        )
