"""The services that tell viewers things, with their tables in memory and a log in place of the bus.

Whatever a viewer is shown comes out of their own folds and handlers, so a replay has no rules of
secrecy of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Coroutine
from types import ModuleType
from typing import Any, Generic, TypeVar

from gothi_comms import handlers as comms_handlers
from gothi_comms import state as comms_state
from gothi_events import api, requests
from gothi_events.envelope import Event
from gothi_events.feed import FeedItem
from gothi_events.game import ReportWritten
from gothi_events.progress import Progress
from gothi_gateway import handlers as gateway_handlers
from gothi_gateway import state as gateway_state
from gothi_reporter import decide as reporter_decide
from gothi_reporter import handlers as reporter_handlers
from gothi_reporter import state as reporter_state
from gothi_rules.values import Pair
from gothi_runtime.tables import Item, Journal, Place, Rows, Slice
from gothi_skald_intel import handlers as intel_handlers
from gothi_skald_intel import state as intel_state

State = TypeVar("State", bound=Progress)
Answer = TypeVar("Answer")


class _Service(Rows, Generic[State]):
    """The rows that a fold writes to, and the owner that a handler reads them from."""

    def __init__(self, fold: ModuleType, kind: type[State], first: Event) -> None:
        super().__init__("")
        begun = kind.begin(first)
        assert begun
        self.now, self._fold = begun, fold
        self._lists: dict[tuple[object, str], list[tuple[Place, Any]]] = defaultdict(list)

    def take_in(self, event: Event) -> None:
        if event.data.TOPIC in self._fold.TOPICS:
            self._fold.evolve(self.now, event, self)

    def add(
        self, journal: Journal[Item], name: str, place: tuple[int, int], item: Item | bytes
    ) -> None:
        self._lists[journal, name].append((Place(*place), item))

    def announce(self, subject: str, line: bytes) -> None:
        pass

    async def state(self, key: str) -> State:
        return self.now

    async def page(
        self,
        journal: Journal[Item],
        key: str,
        name: str,
        *,
        chapters: Collection[int] | None = None,
        after: Place | None = None,
        **limits: int,
    ) -> Slice[Item]:
        """The whole rest of a list, since no message on a bus has to hold it."""
        entries = [
            (place, journal.model.model_validate_json(it) if isinstance(it, bytes) else it)
            for place, it in self._lists[journal, name]
            if (chapters is None or place.chapter in chapters) and (not after or place > after)
        ]
        return Slice(entries, None)

    def ask(self, handler: Callable[..., Coroutine[Any, Any, Answer]], request: object) -> Answer:
        """Nothing here waits, so a handler is done at its first step, and needs no event loop."""
        try:
            handler(self, request).send(None)
        except StopIteration as done:
            answer: Answer = done.value
            return answer
        raise RuntimeError(f"{handler.__name__} waits for something that a replay lacks")


class Server:
    """It answers a Gothi, or with None a spectator, as of the last event that it took in."""

    def __init__(self, first: Event) -> None:
        self._game = first.subject
        self._gateway = _Service(gateway_state, gateway_state.Stage, first)
        self._comms = _Service(comms_state, comms_state.Comms, first)
        self._intel = _Service(intel_state, intel_state.Bureau, first)
        self._reporter = _Service(reporter_state, reporter_state.Newsroom, first)

    @property
    def progress(self) -> Progress:
        return self._gateway.now

    def take_in(self, event: Event) -> None:
        if isinstance(event.data, ReportWritten) and not event.data.prose.articles:
            event = event.model_copy(update={"data": reporter_decide.written(self._reporter.now)})
        for service in (self._gateway, self._comms, self._intel, self._reporter):
            service.take_in(event)

    def _query(self, gothi: str | None) -> dict[str, Any]:
        player = self.progress.start.seats[gothi].player if gothi else None
        if self.progress.seat_of(player) != gothi:
            raise ValueError("one player has two seats")
        return {"game": self._game, "player": player}

    def view(self, gothi: str | None) -> api.Game:
        return self._gateway.ask(gateway_handlers.get_game, requests.GetGame(**self._query(gothi)))

    def feed(self, gothi: str | None, after: int) -> tuple[FeedItem, ...]:
        request = requests.ReadFeed(**self._query(gothi), after=after)
        return self._gateway.ask(gateway_handlers.read_feed, request).page.items

    def messages(self, gothi: str | None, between: Pair) -> tuple[api.Message, ...]:
        request = requests.ListMessages(**self._query(gothi), between=between)
        return self._comms.ask(comms_handlers.messages, request).items

    def intel(self, gothi: str | None, turn: int) -> api.Intel | None:
        query = self._query(gothi)
        findings = self._intel.ask(intel_handlers.findings, requests.ListFindings(**query)).items
        if not findings or findings[-1].turn != turn:
            return None
        lines = self._intel.ask(intel_handlers.lines, requests.ListIntelLines(**query, turn=turn))
        return api.Intel(**dict(findings[-1]), lines=lines.items)

    def report(self, turn: int) -> api.Report:
        query, ask = self._query(None) | {"turn": turn}, self._reporter.ask
        written = ask(reporter_handlers.report, requests.GetReport(**query))

        def transcript(between: Pair) -> api.Transcript:
            request = requests.ListPrintedLines(**query, between=between)
            lines = ask(reporter_handlers.printed_lines, request).items
            return api.Transcript(between=between, lines=lines, next=None)

        transcripts = tuple(transcript(it.between) for it in written.account.published)
        return api.Report(**dict(written.account), **dict(written.prose), transcripts=transcripts)
