"""A bot's seat: what its feed has told it. It is a cache, and a restart reads the feed again."""

from dataclasses import dataclass, field

from gothi_bots import View
from gothi_bots.notebook import Notebook
from gothi_events import feed
from gothi_events.api import Game, Intel
from gothi_events.game import Finding
from gothi_events.requests import GetGame, GetOptions, GetReport, ListIntelLines, ReadFeed
from gothi_rules import Options, Sheet
from gothi_runtime.bus import Bus


@dataclass
class Seat:
    game: str
    player: str
    living: bool = True
    turn: int = 0
    phase: str | None = None
    sheet: Sheet | None = None
    ready_in: int = 0
    """The last turn for all of which it has said that it is ready."""
    has_news: bool = False
    _cursor: int = 0
    _notebook: Notebook = field(default_factory=Notebook)
    _findings: list[Finding] = field(default_factory=list)
    _opening: tuple[Game, Options] | None = None

    async def read_feed(self, bus: Bus) -> None:
        more = True
        while more:
            read = await bus.ask(ReadFeed(game=self.game, player=self.player, after=self._cursor))
            for item in read.page.items:
                self._note(item.data)
            self._cursor, more = int(read.page.next), read.more

    def _note(self, news: feed.News) -> None:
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

    async def game_view(self, bus: Bus) -> Game:
        """The game as it was when the seat first looked this turn."""
        if self._opening:
            return self._opening[0]
        return await bus.ask(GetGame(game=self.game, player=self.player))

    async def view(self, bus: Bus) -> View | None:
        """None if the turn has ended since the feed was read."""
        if self._opening is None:
            game = await self.game_view(bus)
            options = await bus.ask(GetOptions(game=self.game, player=self.player))
            if not options.kinsmen or {game.turn, options.turn} != {self.turn}:
                return None
            await self._read_the_papers(bus)
            self._opening = game, options
        return self._notebook.view(*self._opening)

    async def _read_the_papers(self, bus: Bus) -> None:
        """Fetch the Reports and Intel that it lacks, as far back as it remembers."""
        notebook, asker = self._notebook, {"game": self.game, "player": self.player}
        for turn in notebook.missing_reports(self.turn):
            notebook.reports.append((await bus.ask(GetReport(turn=turn, **asker))).account)
        first = notebook.reports[0].turn if notebook.reports else self.turn
        while self._findings:
            if (finding := self._findings[0]).turn >= first:
                request = ListIntelLines(turn=finding.turn, **asker)
                lines = (await bus.ask(request)).items if finding.line_count else ()
                notebook.intel.append(Intel(**dict(finding), lines=lines))
            del self._findings[0]
