"""What the paper remembers of a game: a fold of its own Reports, and so of public facts alone.

Every table has at most an entry for each Gothi, Longhouse, pair of them or rule of the grammar,
so a late turn costs what an early one does.
"""

from collections import Counter
from itertools import combinations
from typing import Literal, Self
from zlib import crc32

from pydantic import BaseModel

from gothi_events.game import ReportWritten
from gothi_reporter.sides import attackers, members, rescuers
from gothi_rules import Account

_HEADLINE_BITS = 2048


class Tally(BaseModel):
    """How often a thing has happened, and the last turn in which it did."""

    count: int = 0
    turn: int = 0


NEVER = Tally()


class Memory(BaseModel):
    blows: dict[str, Tally] = {}
    """By `towards`: battles in which one Gothi openly attacked another's Longhouse."""
    marches: dict[str, Tally] = {}
    """By `towards`, both ways: battles in which two were openly in one party."""
    favors: dict[str, tuple[Literal["rescue", "gift"], int]] = {}
    """By `towards`: the last thing that one did for another, and its turn."""
    sieges: dict[str, Tally] = {}
    """The battles at each Longhouse."""
    falls: dict[str, Tally] = {}
    """The captures of each Longhouse."""
    breached: dict[str, int] = {}
    """The turn since which a Longhouse has been compromised."""
    gained: dict[str, int] = {}
    """The turn in which a Longhouse last changed hands."""
    lost: dict[str, int] = {}
    """By `towards`: the turn in which a Gothi last parted with a Longhouse."""
    captures: dict[str, int] = {}
    vanquished: dict[str, int] = {}
    masks: dict[str, Tally] = {}
    suits: Tally = Tally()
    """The turns in which somebody openly sued for peace."""
    last_battle: int = 0

    wish: str | None = None
    dealt: dict[str, int] = {}
    headlines: int = 0
    """A bit for the hash of each headline. A collision only costs a wording its chance."""

    def may_have_headlined(self, title: str) -> bool:
        return bool(self.headlines & _bit(title))

    def corrected(self, account: Account) -> Self:
        """The memory with the falls that the last Report hid and this account owns up to."""
        if not account.revealed:
            return self
        memory = self.model_copy(deep=True)
        turn = memory.last_battle = account.turn - 1
        for fall in account.revealed:
            for gothi in (fall.captor, fall.puppeteer):
                _count(memory.blows, towards(gothi, fall.puppet), turn)
            memory._marched([fall.captor, fall.puppeteer], turn)
            _count(memory.sieges, fall.longhouse, turn)
            memory._captured(fall.longhouse, fall.captor, turn)
            memory._passed(fall.longhouse, fall.puppet, turn)
            memory.vanquished[fall.puppet] = turn
        return memory

    def after(self, report: ReportWritten) -> Self:
        """Fold a Report. It may change this memory in place."""
        memory = self.corrected(report.account)
        memory._note(report.account)
        memory.headlines |= _bit(report.prose.headline)
        memory.wish = report.notebook.wish
        for rule, count in report.notebook.dealt.items():
            memory.dealt[rule] = memory.dealt.get(rule, 0) + count
        return memory

    def _note(self, account: Account) -> None:
        turn = account.turn
        for house, battle in account.battles.items():
            self.last_battle = turn
            _count(self.sieges, house, turn)
            for party in battle.parties:
                self._marched(members(party), turn)
            if battle.holder:
                for gothi in attackers(battle):
                    _count(self.blows, towards(gothi, battle.holder), turn)
                for gothi in rescuers(account, battle):
                    self.favors[towards(gothi, battle.holder)] = ("rescue", turn)
            if battle.captor:
                self._captured(house, battle.captor, turn)
            elif battle.result != "held":
                self.breached.setdefault(house, turn)
            if battle.result in ("captured", "vacated"):
                self._passed(house, battle.holder, turn)
        for gift in account.gifts:
            if not gift.lapsed:
                self.favors[towards(gift.giver, gift.receiver)] = ("gift", turn)
                self._passed(gift.longhouse, gift.giver, turn)
        for gothi in account.masked:
            _count(self.masks, gothi, turn)
        self.vanquished |= dict.fromkeys(account.vanquished, turn)
        if "sue_for_peace" in account.statistics.skalds:
            self.suits = Tally(count=self.suits.count + 1, turn=turn)

    def _marched(self, party: list[str], turn: int) -> None:
        for one, other in combinations(party, 2):
            _count(self.marches, towards(one, other), turn)
            _count(self.marches, towards(other, one), turn)

    def _captured(self, house: str, captor: str, turn: int) -> None:
        _count(self.falls, house, turn)
        self.captures[captor] = self.captures.get(captor, 0) + 1
        self.breached.pop(house, None)

    def _passed(self, house: str, loser: str | None, turn: int) -> None:
        if loser:
            self.lost[towards(loser, house)] = turn
        self.gained[house] = turn

    def captures_with(self, account: Account) -> Counter[str]:
        """Each Gothi's captures, this turn's included."""
        return Counter(self.captures) + Counter(
            battle.captor for battle in account.battles.values() if battle.captor
        )


def towards(one: str, other: str) -> str:
    return f"{one}>{other}"


def _count(table: dict[str, Tally], key: str, turn: int) -> None:
    table[key] = Tally(count=table.get(key, NEVER).count + 1, turn=turn)


def _bit(title: str) -> int:
    return 1 << crc32(title.encode()) % _HEADLINE_BITS
