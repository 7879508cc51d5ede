from gothi_events.conduct import SenderMuted, SenderUnmuted
from gothi_events.envelope import Event
from gothi_events.game import (
    Finding,
    GamePaused,
    GameResumed,
    IntelGathered,
    MessageSent,
    OrdersSubmitted,
    ReadinessDeclared,
    ReportWritten,
)
from gothi_events.holds import Holds, holds_after
from gothi_events.parking import Parked, Resumed
from gothi_events.progress import Progress
from gothi_events.subjects import feed_subject
from gothi_events.terms import Phase
from gothi_gateway.exit import news_of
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
        Parked,
        SenderMuted,
    )
}


class Stage(Progress):
    cursors: dict[str, int] = {}
    holds: Holds = ()
    sheets: dict[str, Sheet] = {}
    ready: dict[str, set[Phase]] = {}
    results: dict[str, SheetResult] = {}
    printed: dict[int, tuple[Publication, ...]] = {}
    headline: str = ""
    findings: dict[str, Finding] = {}
    muted: dict[str, set[str]] = {}

    @property
    def paused(self) -> bool:
        return bool(self.holds)


def evolve(stage: Stage, event: Event, rows: Rows) -> None:
    turn, was_paused = stage.turn, stage.paused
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
        case Parked() | Resumed() | GamePaused() | GameResumed():
            stage.holds = () if stage.ending else holds_after(stage.holds, event.data)

    subject, cursors, encoded, rest = feed_subject(event.subject), stage.cursors, None, b""
    for audience, news in news_of(stage, event, outcome, turn == 0, was_paused):
        if news is not encoded:  # most news is the same for several viewers
            encoded, data = news, one_line(news.__pydantic_serializer__.to_json(news))
            rest = b'"type":"%b","data":%b}' % (news.TYPE.encode(), data)
        cursor = cursors[audience] = cursors.get(audience, 0) + 1
        item = b'{"cursor":"%d",%b' % (cursor, rest)
        rows.add(FEEDS, audience, (0, cursor), item)
        rows.announce(subject, b"%b %d %b" % (audience.encode(), cursor, item))
