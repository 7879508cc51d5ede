"""What a game's own log says of who did what. It is read for a case or a review, and not kept."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from contextlib import aclosing
from datetime import datetime
from typing import NamedTuple

from gothi_events import game
from gothi_events.conduct import CONDUCT, MessageStopped
from gothi_events.envelope import Event
from gothi_events.juries.events import CitedLine, Complaint, Exhibit
from gothi_events.progress import comm_name
from gothi_events.subjects import stream_of
from gothi_events.terms import Kind
from gothi_runtime.bus import Bus

_SEATING = frozenset({game.GameStarted.TOPIC, game.SeatReassigned.TOPIC})
FOR_A_CASE = _SEATING | {game.MessageSent.TOPIC}
FOR_A_REVIEW = FOR_A_CASE | {game.OrdersSubmitted.TOPIC, CONDUCT}


class Written(NamedTuple):
    """A line, less its text. `writer` held the seat of its `author` at the time."""

    seq: int
    citation: CitedLine
    author: str
    writer: game.Occupant


class History:
    def __init__(self) -> None:
        self.kind: Kind = "private"
        self.holders: dict[str, list[tuple[datetime, game.Occupant]]] = {}
        self.lines: list[Written] = []
        self.delays: dict[str, dict[int, float]] = defaultdict(dict)
        """For each player and turn, the seconds from its start to his first sheet."""
        self.stops: Counter[str] = Counter()
        self.after_stops: dict[str, list[CitedLine]] = defaultdict(list)
        """What each player sent next, when a line of his was stopped."""
        self._just_stopped: set[str] = set()
        self._turn_starts: dict[int, datetime] = {}

    @classmethod
    async def read(cls, bus: Bus, key: str, topics: Collection[str]) -> "History":
        history, stream = cls(), stream_of(key)
        async with aclosing(bus.log.history(stream, key, await bus.log.head(stream, key))) as log:
            async for record in log:
                if record.topic in topics:
                    history.fold(record.seq, record.event)
                    await bus.pace.turn()
        return history

    def fold(self, seq: int, event: Event) -> None:
        match fact := event.data:
            case game.GameStarted():
                self.kind = fact.kind
                self.holders = {name: [(event.time, it)] for name, it in fact.seats.items()}
            case game.SeatReassigned():
                self.holders[fact.gothi].append((event.time, fact.occupant))
            case game.PhaseStarted():
                self._turn_starts.setdefault(fact.turn, event.time)
            case game.OrdersSubmitted():
                delay = (event.time - self._turn_starts[fact.turn]).total_seconds()
                self.delays[self.holders[fact.gothi][-1][1].player].setdefault(fact.turn, delay)
            case MessageStopped():
                self.stops[fact.player] += 1
                self._just_stopped.add(fact.player)
            case game.MessageSent():
                line = CitedLine(sender=fact.sender, recipient=fact.recipient, sent_at=event.time)
                writer = self.holders[fact.author][-1][1]
                self.lines.append(Written(seq, line, fact.author, writer))
                if writer.player in self._just_stopped:
                    self._just_stopped.remove(writer.player)
                    self.after_stops[writer.player].append(line)

    def accused_by(self, complaint: Complaint, at: datetime) -> tuple[str, game.Occupant]:
        """Who wrote most of the cited lines that go by the name, or else who had its seat then."""
        name, cited = complaint.against, set(complaint.lines)
        writers = Counter(
            (it.author, it.writer)
            for it in reversed(self.lines)
            if it.citation in cited and name in (it.citation.sender, it.author)
        )
        if writers:
            return max(writers, key=lambda it: (it[1].player != complaint.accuser, writers[it]))
        (_, first), *later = self.holders[name]
        return name, next((it for since, it in reversed(later) if since <= at), first)

    def exhibits(
        self, lines: Sequence[CitedLine], accused: str, around: int
    ) -> tuple[Exhibit, ...]:
        """The cited lines, with those before and after each in its Comm."""
        comms: dict[str, list[Written]] = defaultdict(list)
        for it in self.lines:
            comms[comm_name(it.citation.sender, it.citation.recipient)].append(it)
        cited, shown = set(lines), {}
        for comm, talk in comms.items():
            for place in (n for n, it in enumerate(talk) if it.citation in cited):
                for it in talk[max(place - around, 0) : place + around + 1]:
                    shown[it.seq] = Exhibit(
                        seq=it.seq,
                        comm=comm,
                        cited=it.citation in cited,
                        by_accused=it.writer.player == accused,
                    )
        return tuple(shown.values())
