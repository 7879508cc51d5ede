"""What a bot is: a seat's view in, messages and a sheet out."""

from dataclasses import dataclass
from typing import Protocol

from gothi_events.api import Game, Intel, Message
from gothi_rules import Account, Options, Sheet
from gothi_rules.views import SheetResult


@dataclass(frozen=True, kw_only=True)
class View:
    """All that a bot has to go on: what the API tells its seat. Each list is oldest first."""

    game: Game
    options: Options
    messages: tuple[Message, ...] = ()
    """The lines that its feed has delivered, its own among them."""
    reports: tuple[Account, ...] = ()
    intel: tuple[Intel, ...] = ()
    results: tuple[SheetResult, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Remark:
    """A message to send. `sender` is for a puppeteer."""

    recipient: str
    text: str
    sender: str | None = None


@dataclass(frozen=True, kw_only=True)
class Move:
    sheet: Sheet
    remarks: tuple[Remark, ...] = ()


class Policy(Protocol):
    def play(self, view: View) -> Move:
        """The move of a living seat. The same view must give the same move."""
        ...
