from gothi_events.envelope import Event
from gothi_events.feed import FeedItem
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
from gothi_gateway.tables import FEEDS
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
        case Parked() | Resumed() | GamePaused() | GameResumed():
            stage.holds = () if stage.ending else holds_after(stage.holds, event.data)

    for audience, news in news_of(stage, event, outcome, turn == 0, was_paused):
        cursor = stage.cursors[audience] = stage.cursors.get(audience, 0) + 1
        item = FeedItem(cursor=str(cursor), type=news.TYPE, data=news)
        encoded = rows.add(FEEDS, audience, (0, cursor), item)
        rows.announce(feed_subject(event.subject, audience), b"%d %b" % (cursor, encoded))
