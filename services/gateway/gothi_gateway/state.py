from itertools import chain

from gothi_events.conduct import SenderMuted, SenderUnmuted
from gothi_events.envelope import Event
from gothi_events.game import (
    Finding,
    GameEnded,
    GamePaused,
    GameResumed,
    IntelGathered,
    MessageSent,
    OrdersSubmitted,
    ReadinessDeclared,
    ReportWritten,
    SeatReassigned,
)
from gothi_events.holds import Holds, holds_after
from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_events.progress import Progress
from gothi_events.seats.api import LostSeat
from gothi_events.seats.attendance import Attendance
from gothi_events.subjects import feed_subject
from gothi_events.terms import Phase
from gothi_gateway.archive import index
from gothi_gateway.exit import news_of, news_of_votes
from gothi_gateway.leavers import Departure
from gothi_gateway.tables import FEEDS, one_line
from gothi_rules import Sheet
from gothi_rules.results import Publication
from gothi_rules.views import SheetResult, sheet_result
from gothi_runtime.tables import Rows

TOPICS = Progress.TOPICS | {
    fact.TOPIC
    for fact in (
        ReadinessDeclared,
        OrdersSubmitted,
        MessageSent,
        IntelGathered,
        ReportWritten,
        HandlerParked,
        SenderMuted,
    )
}


class Stage(Attendance):
    cursors: dict[str, int] = {}
    holds: Holds = ()
    sheets: dict[str, Sheet] = {}
    ready: dict[str, set[Phase]] = {}
    results: dict[str, SheetResult] = {}
    printed: dict[int, tuple[Publication, ...]] = {}
    headline: str = ""
    findings: dict[str, Finding] = {}
    muted: dict[str, set[str]] = {}
    departures: dict[str, Departure] = {}
    aliases: dict[str, str] = {}
    """Under what name a seat's items are announced, once a leaver may listen for its own."""

    @property
    def paused(self) -> bool:
        return bool(self.holds)


def evolve(stage: Stage, event: Event, rows: Rows) -> None:
    if stage.ending:
        return
    fact, turn, was_paused, vote = event.data, stage.turn, stage.paused, None
    if fact.TOPIC == SeatReassigned.TOPIC:
        vote = stage.motion, {*stage.votes}
        if isinstance(fact, SeatReassigned):
            _see_off(stage, fact, feed_subject(event.subject), rows)
    outcome = stage.advance(event)
    if stage.turn != turn:
        stage.ready = {}
    if outcome:
        stage.sheets = {}
        results = {gothi: sheet_result(outcome, gothi) for gothi in stage.position.gothi}
        stage.results |= {gothi: result for gothi, result in results.items() if result}
        if outcome.published:
            stage.printed[outcome.turn] = outcome.published
    match event.data:
        case OrdersSubmitted(gothi=gothi, sheet=sheet, ready=ready):
            stage.sheets[gothi] = sheet
            stage.ready.setdefault(gothi, set()).update([ready] if ready else [])
        case ReadinessDeclared(gothi=gothi, phase=phase):
            stage.ready.setdefault(gothi, set()).add(phase)
        case ReportWritten(prose=prose):
            stage.headline = prose.headline
        case IntelGathered(findings=findings):
            stage.findings = findings
        case SenderMuted(gothi=gothi, sender=sender):
            stage.muted.setdefault(gothi, set()).add(sender)
        case SenderUnmuted(gothi=gothi, sender=sender):
            stage.muted.setdefault(gothi, set()).discard(sender)
        case HandlerParked() | HandlerResumed() | GamePaused() | GameResumed():
            stage.holds = holds_after(stage.holds, event.data)
        case GameEnded():
            index.enter(stage, event.time, rows)

    subject, cursors, encoded, rest = feed_subject(event.subject), stage.cursors, None, b""
    deliveries, aliases = news_of(stage, event, outcome, turn == 0, was_paused), stage.aliases
    if vote and vote != (stage.motion, {*stage.votes}) and not stage.ending:
        deliveries = chain(deliveries, news_of_votes(stage, *vote))
    for audience, news in deliveries:
        if news is not encoded:  # most news is the same for several viewers
            encoded, data = news, one_line(news.__pydantic_serializer__.to_json(news))
            rest = b'"type":"%b","data":%b}' % (news.TYPE.encode(), data)
        cursor = cursors[audience] = cursors.get(audience, 0) + 1
        item = b'{"cursor":"%d",%b' % (cursor, rest)
        rows.add(FEEDS, audience, (0, cursor), item)
        rows.announce(
            subject, b"%b %d %b" % (aliases.get(audience, audience).encode(), cursor, item)
        )


def _see_off(stage: Stage, it: SeatReassigned, subject: str, rows: Rows) -> None:
    """The leaver's open feeds are told to go and ask. If they miss that, they hear no more."""
    gothi = it.gothi
    seat = LostSeat(gothi=gothi, turn=it.turn, missed_turns=stage.missed.get(gothi, 0))
    stage.departures[it.leaver] = Departure(seat=seat, cursor=stage.cursors[gothi] + 1)
    rows.announce(subject, b"%b 0 " % stage.aliases.get(gothi, gothi).encode())
    stage.aliases[gothi] = f"{gothi}.{len(stage.departures)}"
    stage.sheets.pop(gothi, None)
    stage.ready.pop(gothi, None)
