"""What every story is written with, and what it is until the page is made up."""

from collections import Counter
from dataclasses import dataclass

from gothi_reporter import words
from gothi_reporter.grammar import Pen, Slots
from gothi_reporter.memory import Memory, towards
from gothi_reporter.sides import attackers, holdings
from gothi_rules import Account


@dataclass(frozen=True, kw_only=True)
class Story:
    """An article but for its title, which is worded once it is known whether it leads."""

    weight: int
    kicker: str
    title: str
    slots: Slots
    paragraphs: list[list[str]]
    moral: str | None = None
    """The theme of a proverb to close with, if the page has room for one."""


class Desk:
    def __init__(self, account: Account, memory: Memory, turn_limit: int) -> None:
        self.account = account
        self.memory = memory.corrected(account)
        self.turn = account.turn
        self.turns_left = turn_limit - account.turn
        self.pen = Pen(memory, "+".join(sorted(account.longhouses)), account.turn)
        self.say = self.pen.say
        self.held = holdings(account)
        self.blows = Counter(
            towards(gothi, battle.holder)
            for battle in account.battles.values()
            if battle.holder
            for gothi in attackers(battle)
        )
        """This turn's, counted as the memory counts them."""
        self.told: set[str] = set()
        """What the page says already, so that it is not said twice."""
        self.betrayal: tuple[str, str] | None = None
        """Who turned on whom, if an article has said so."""

    def when(self, turn: int | None) -> str | None:
        return words.when(turn, self.turn) if turn else None

    def ordered(self, order: str, *, succeeded: bool | None = None) -> list[str]:
        """The Gothi whose Skalds were openly given this order."""
        return [
            gothi
            for gothi, it in self.account.skalds.items()
            if it.order == order and succeeded in (None, it.succeeded)
        ]
