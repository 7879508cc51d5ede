"""The history that a seat's view carries, kept only as far back as a bot remembers."""

from dataclasses import dataclass, field

from gothi_bots.negotiating.memory import TURNS_REMEMBERED
from gothi_bots.policy import View
from gothi_events.api import Game, Intel, Message
from gothi_rules import Account, Options
from gothi_rules.views import SheetResult


@dataclass
class Notebook:
    messages: list[Message] = field(default_factory=list)
    reports: list[Account] = field(default_factory=list)
    intel: list[Intel] = field(default_factory=list)
    results: list[SheetResult] = field(default_factory=list)

    def turn_to(self, turn: int) -> None:
        first = turn - TURNS_REMEMBERED
        if first <= 1:
            return
        self.messages = [it for it in self.messages if it.turn >= first]
        self.reports = [it for it in self.reports if it.turn >= first]
        self.intel = [it for it in self.intel if it.turn >= first]
        self.results = [it for it in self.results if it.turn >= first]

    def missing_reports(self, turn: int) -> range:
        first = self.reports[-1].turn + 1 if self.reports else max(turn - TURNS_REMEMBERED, 1)
        return range(first, turn)

    def view(self, game: Game, options: Options) -> View:
        return View(
            game=game,
            options=options,
            messages=tuple(self.messages),
            reports=tuple(self.reports),
            intel=tuple(self.intel),
            results=tuple(self.results),
        )
