"""One viewer's chapters. He reads his feed and asks the server, as a client does, and no more."""

from collections import defaultdict
from collections.abc import Iterator

from gothi_cli.replay import words
from gothi_cli.replay.server import Server
from gothi_cli.replay.story import Chapter, Line, Order, Talk
from gothi_events import api, feed
from gothi_events.envelope import Event
from gothi_events.game import PhaseStarted
from gothi_rules import SeatView, Sheet
from gothi_rules.names import pair, pairs_in_order
from gothi_rules.position import Longhouse
from gothi_rules.values import Pair
from gothi_rules.views import SheetResult


class Witness:
    def __init__(self, server: Server, gothi: str | None) -> None:
        self.chapters: list[Chapter] = []
        self._server, self._gothi = server, gothi
        self._cursor = 0
        self._begun = 0
        self._board: dict[str, Longhouse] = {}
        self._seat: SeatView | None = None
        self._sheet: Sheet | None = None
        self._lines: dict[Pair, list[api.Message]] = defaultdict(list)
        self._news: list[str] = []

    def follow(self, event: Event) -> None:
        """He looks whenever the clock moves."""
        if event.data.TOPIC != PhaseStarted.TOPIC:
            return
        for item in self._server.feed(self._gothi, self._cursor):
            self._cursor = int(item.cursor)
            self._hear(item.data)

    def _hear(self, news: feed.News) -> None:
        match news:
            case feed.GameStarted():
                view = self._server.view(self._gothi)
                self._board, self._seat = view.longhouses, view.you
            case feed.PhaseStarted(turn=turn) if turn > self._begun:
                self._begun = turn
                self._read_the_puppets_history()
            case feed.MessageDelivered():
                self._lines[pair(news.sender, news.recipient)].append(news)
            case feed.OrdersAccepted(sheet=sheet):
                self._sheet = sheet
            case feed.SeatTakenOver(turn=turn):
                self._sheet = None
                self._news.append(f"A substitute took over this seat in turn {turn}.")
            case feed.BoardUpdated():
                self._close_turn(news)
            case feed.GameEnded() if self._begun > len(self.chapters):
                self._break_off()

    def _read_the_puppets_history(self) -> None:
        if puppet := self._seat and self._seat.puppet:
            for ends in (pair(puppet.gothi, it.partner) for it in puppet.comms):
                self._lines[ends] += self._server.messages(self._gothi, ends)

    def _close_turn(self, after: feed.BoardUpdated) -> None:
        gothi, report = self._gothi, self._server.report(after.turn)
        intel = self._server.intel(gothi, after.turn)
        chapter = Chapter(
            turn=after.turn,
            before=self._board,
            after=after.longhouses,
            talk=tuple(self._talk()),
            orders=tuple(self._orders(report, after.result)),
            news=(*self._news, *words.changes(report), *self._changes(after.you)),
            secrets=(
                *(f"The Report owns up: {words.fall(it)}" for it in report.revealed),
                *(words.hidden(it) for it in (after.you.hidden_falls if after.you else ())),
            ),
            intel={gothi: intel} if gothi and intel else {},
            report=report,
        )
        self.chapters.append(chapter)
        self._board, self._seat, self._sheet = after.longhouses, after.you, None
        self._lines, self._news = defaultdict(list), []

    def _break_off(self) -> None:
        sent = words.sheet(self._gothi, self._sheet) if self._gothi and self._sheet else ()
        chapter = Chapter(
            turn=self._begun,
            before=self._board,
            after=self._board,
            talk=tuple(self._talk()),
            orders=tuple(sent),
            news=(*self._news, words.NEVER_PLAYED),
        )
        self.chapters.append(chapter)

    def _talk(self) -> Iterator[Talk]:
        seat = self._seat
        for ends in pairs_in_order(self._lines):
            note = "tapped" if seat and seat.tap == ends else ""
            if seat and seat.puppet and seat.puppet.gothi in ends:
                note = f"{seat.gothi} reads it from the start, and writes as {seat.puppet.gothi}"
            if lines := tuple(Line(**dict(it)) for it in self._lines[ends]):
                yield Talk(between=ends, note=note, lines=lines)

    def _orders(self, report: api.Report, own: SheetResult | None) -> Iterator[Order]:
        """His own as he gave them, and the others' as the Report prints them."""
        for gothi in (*report.longhouses, None):
            if gothi and gothi == self._gothi and own:
                yield from words.sheet(gothi, own.sheet, own.kinsmen, own.skald)
            else:
                yield from words.printed(gothi, report)

    def _changes(self, now: SeatView | None) -> Iterator[str]:
        if not (now and self._seat):
            return
        gothi, before = now.gothi, {it.partner: it for it in self._seat.comms}
        for comm in now.comms:
            if comm.partner not in before:
                yield words.opened(pair(gothi, comm.partner))
            elif comm.their_pledge != before[comm.partner].their_pledge:
                yield f"{comm.partner} now pledges {words.title(comm.their_pledge)} to {gothi}."
            if comm.disrupted:
                yield words.disrupted(pair(gothi, comm.partner))
        yield from (words.promoted(gothi, it) for it in now.ranks if it not in self._seat.ranks)
