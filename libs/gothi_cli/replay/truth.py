"""Chapters with nothing hidden, straight from the log."""

from collections import defaultdict
from collections.abc import Iterator

from gothi_cli.replay import words
from gothi_cli.replay.server import Server
from gothi_cli.replay.story import Chapter, Line, Order, Talk
from gothi_events import game
from gothi_events.envelope import Event
from gothi_events.progress import as_message
from gothi_rules import Outcome, Sheet
from gothi_rules.names import pair, pairs_in_order
from gothi_rules.position import RANKS
from gothi_rules.values import Pair
from gothi_rules.views import hidden_falls, sheet_result


class Truth:
    def __init__(self, server: Server) -> None:
        self.chapters: list[Chapter] = []
        self._server = server
        self._before = server.progress.position
        self._outcome: Outcome | None = None
        self._sheets: dict[str, Sheet] = {}
        self._lines: dict[Pair, list[Line]] = defaultdict(list)
        self._news: list[str] = []

    def follow(self, event: Event) -> None:
        progress = self._server.progress
        match event.data:
            case game.MessageSent() as it:
                line = Line(**dict(as_message(event)), author=it.author)
                self._lines[pair(it.sender, it.recipient)].append(line)
            case game.OrdersSubmitted(gothi=gothi, sheet=sheet):
                self._sheets[gothi] = sheet
            case game.SeatReassigned() as it:
                self._sheets.pop(it.gothi, None)
                taker = "A bot" if it.occupant.bot else "A substitute"
                self._news.append(f"{taker} took over the seat of {it.gothi} in turn {it.turn}.")
            case game.TurnReconciled(outcome=outcome):
                self._outcome = outcome
            case _ if self._outcome and progress.last_report == self._outcome.turn:
                self._close_turn(self._outcome)
            case game.GameEnded() if progress.turn > len(self.chapters):
                self._break_off()

    def _close_turn(self, outcome: Outcome) -> None:
        turn, after = outcome.turn, outcome.position
        report = self._server.report(turn)
        found = {gothi: self._server.intel(gothi, turn) for gothi in outcome.grants}
        chapter = Chapter(
            turn=turn,
            before=self._before.longhouses,
            after=after.longhouses,
            talk=tuple(self._talk()),
            orders=tuple(_orders(outcome)),
            news=(*self._news, *words.changes(outcome), *self._changes(outcome)),
            secrets=(
                *(
                    f"{it} wore a Mask, so the Report printed no order of his."
                    for it in report.masked
                ),
                *map(words.hidden, hidden_falls(after)),
                *(
                    f"{gothi} overheard {' and '.join(grant.comms[0])}, and was not told who."
                    for gothi, grant in outcome.grants.items()
                    if grant.redacted
                ),
            ),
            intel={gothi: it for gothi, it in found.items() if it},
            report=report,
            outcome=outcome,
        )
        self.chapters.append(chapter)
        self._before, self._outcome, self._sheets = after, None, {}
        self._lines, self._news = defaultdict(list), []

    def _break_off(self) -> None:
        sent = sorted(self._sheets.items())
        chapter = Chapter(
            turn=self._before.turn,
            before=self._before.longhouses,
            after=self._before.longhouses,
            talk=tuple(self._talk()),
            orders=tuple(order for gothi, sheet in sent for order in words.sheet(gothi, sheet)),
            news=(*self._news, words.NEVER_PLAYED),
        )
        self.chapters.append(chapter)

    def _talk(self) -> Iterator[Talk]:
        puppets, taps = self._before.puppets, self._before.taps
        for ends in pairs_in_order(self._lines):
            notes = [f"{puppets[it]} writes as {it}" for it in ends if it in puppets]
            notes += [f"tapped by {spy}" for spy, tapped in taps.items() if tapped == ends]
            yield Talk(between=ends, note="; ".join(notes), lines=tuple(self._lines[ends]))

    def _changes(self, outcome: Outcome) -> Iterator[str]:
        before, after = self._before, outcome.position
        for one, other in (it.between for it in after.comms):
            if other not in before.partners(one):
                yield words.opened((one, other))
        yield from map(words.disrupted, after.disrupted)
        for gothi in after.living():
            for tree, rank in RANKS.items():
                if after.has_rank(gothi, tree) and not before.has_rank(gothi, tree):
                    yield words.promoted(gothi, rank)


def _orders(outcome: Outcome) -> Iterator[Order]:
    for gothi in outcome.position.gothi:
        if result := sheet_result(outcome, gothi):
            yield from words.sheet(gothi, result.sheet, result.kinsmen, result.skald)
    for company, it in outcome.kinsmen.items():
        if it.gothi is None:
            yield words.march(None, company, it.order, it.succeeded)
