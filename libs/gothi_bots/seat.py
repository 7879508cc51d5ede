"""A bot's seat on a server: what its feed has told it. A restart reads the feed again."""

from dataclasses import dataclass, field
from itertools import dropwhile
from typing import Protocol

from gothi_bots.negotiating import NegotiatingPolicy
from gothi_bots.notebook import Notebook
from gothi_bots.policy import Move, Policy, Remark, View
from gothi_events import feed
from gothi_events.api import Game, Intel, IntelLine
from gothi_events.game import Finding
from gothi_events.terms import PHASES, Phase
from gothi_rules import Account, Options, Sheet
from gothi_rules.names import fold


class Papers(Protocol):
    """What a seat asks its server for, over the bus or over HTTP."""

    async def game(self) -> Game: ...
    async def options(self) -> Options: ...
    async def report(self, turn: int) -> Account: ...
    async def intel_lines(self, turn: int) -> tuple[IntelLine, ...]: ...


@dataclass
class Seat:
    living: bool = True
    turn: int = 0
    phase: str | None = None
    sheet: Sheet | None = None
    ready_in: int = 0
    """The last turn for all of which it has said that it is ready."""
    has_news: bool = False
    _notebook: Notebook = field(default_factory=Notebook)
    _findings: list[Finding] = field(default_factory=list)
    _opening: tuple[Game, Options] | None = None

    def note(self, news: feed.News) -> None:
        match news:
            case feed.PhaseStarted(turn=turn, phase=phase):
                if turn != self.turn:
                    self.sheet, self._opening, self.has_news = None, None, True
                    self._notebook.turn_to(turn)
                self.turn, self.phase = turn, phase
            case feed.MessageDelivered():
                self._notebook.messages.append(news)
                you = self._opening and self._opening[0].you
                self.has_news |= not you or news.sender != you.gothi
            case feed.OrdersAccepted(sheet=sheet):
                self.sheet = sheet
            case feed.BoardUpdated(you=you, result=result):
                self.living = bool(you and you.living)
                self._notebook.results += [result] if result else []
            case feed.IntelDelivered():
                self._findings.append(news)
            case feed.GameEnded():
                self.phase = None

    @property
    def is_to_play(self) -> bool:
        return self.living and self.has_news and self.phase in ("open_comms", "order_entry")

    @property
    def is_awaited(self) -> bool:
        return self.living and self.ready_in != self.turn and self.phase in PHASES

    async def phases_to_end(self, papers: Papers) -> list[Phase]:
        """A bot is ready for the whole turn at once, and goes on answering all the same."""
        game = self._opening[0] if self._opening else await papers.game()
        if not (game.early_advance and game.turn == self.turn and game.you):
            return []
        to_come = dropwhile(lambda it: it != self.phase, PHASES)
        return [it for it in to_come if game.phases.length(it) and it not in game.you.ready]

    async def view(self, papers: Papers) -> View | None:
        """With the game as it was at its first look this turn. None if the turn has ended."""
        if self._opening is None:
            game, options = await papers.game(), await papers.options()
            if not options.kinsmen or {game.turn, options.turn} != {self.turn}:
                return None
            await self._read(papers)
            self._opening = game, options
        return self._notebook.view(*self._opening)

    async def _read(self, papers: Papers) -> None:
        """Fetch the Reports and Intel that it lacks, as far back as it remembers."""
        notebook = self._notebook
        for turn in notebook.missing_reports(self.turn):
            notebook.reports.append(await papers.report(turn))
        first = notebook.reports[0].turn if notebook.reports else self.turn
        while self._findings:
            if (finding := self._findings[0]).turn >= first:
                lines = await papers.intel_lines(finding.turn) if finding.line_count else ()
                notebook.intel.append(Intel(**dict(finding), lines=lines))
            del self._findings[0]


def unsaid(policy: Policy, view: View, move: Move) -> tuple[Remark, ...]:
    """A plain policy gives its remarks again whenever it is played. Each is said once a turn."""
    if isinstance(policy, NegotiatingPolicy):  # it keeps count itself, and may mean to repeat
        return move.remarks
    turn, me = view.options.turn, view.options.gothi
    said = {
        (fold(it.sender), fold(it.recipient), it.text) for it in view.messages if it.turn == turn
    }
    remarks = {(fold(it.sender or me), fold(it.recipient), it.text): it for it in move.remarks}
    return tuple(remark for words, remark in remarks.items() if words not in said)
