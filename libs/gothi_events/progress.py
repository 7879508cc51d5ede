"""How far a game has come: the fold that every service of a shard starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import ClassVar, Self, TypeVar

from pydantic import BaseModel

from gothi_events.api import Message
from gothi_events.envelope import Event
from gothi_events.game import (
    GameEnded,
    GameStarted,
    MessageSent,
    PhaseExtended,
    PhaseStarted,
    SeatReassigned,
    TurnReconciled,
)
from gothi_events.rpc import Refused
from gothi_events.terms import PHASES, Phase
from gothi_rules import Outcome, Position, Refusal
from gothi_rules.names import identify_all, pair
from gothi_rules.results import Ending
from gothi_rules.values import Pair

State = TypeVar("State", bound="Progress")


class Progress(BaseModel):
    """A game's seats, phase and position.

    T1: an outcome is held in `pending` until the clock lets it out, so `position` never runs
    ahead of the Report. In `solitary_analysis` it is already that of the next turn.
    """

    TOPICS: ClassVar[frozenset[str]] = frozenset(
        {GameStarted.TOPIC, PhaseStarted.TOPIC, TurnReconciled.TOPIC}
    )

    start: GameStarted
    """With whoever holds each seat now."""
    leavers: tuple[str, ...] = ()
    position: Position
    turn: int = 0
    phase: Phase | None = None
    ends_at: datetime | None = None
    lines: dict[str, int] = {}
    """This turn's count for each Comm, in a service that reads the chat."""
    pending: Outcome | None = None
    ending: Ending | None = None
    cancelled: bool = False

    @classmethod
    def begin(cls, event: Event) -> Self | None:
        started = event.data
        if not isinstance(started, GameStarted):
            return None
        return cls(start=started, position=started.opening())

    def advance(self, event: Event) -> Outcome | None:
        """Fold an event, and return the outcome that it lets out, if it does."""
        match event.data:
            case MessageSent() as line:
                comm = comm_name(line.sender, line.recipient)
                self.lines[comm] = self.lines.get(comm, 0) + 1
            case TurnReconciled(outcome=outcome) if not self.ending:  # it may trail a cancellation
                self.pending = outcome
            case fact if fact.TOPIC != PhaseStarted.TOPIC:
                pass  # most events, for which each further case costs time
            case PhaseExtended(ends_at=ends_at):
                self.ends_at = ends_at
            case PhaseStarted() as started:
                self.turn, self.phase, self.ends_at = started.turn, started.phase, started.ends_at
                return self._let_out()
            case GameEnded(ending=ending, cancelled=cancelled):
                self.phase, self.ends_at, self.ending = None, None, ending
                self.cancelled, self.pending = cancelled, None if cancelled else self.pending
                return self._let_out()
            case SeatReassigned() as it:
                seats = self.start.seats | {it.gothi: it.occupant}
                self.start = self.start.model_copy(update={"seats": seats})
                self.leavers += (it.leaver,)
        return None

    def _let_out(self) -> Outcome | None:
        outcome, self.pending = self.pending, None
        if outcome:
            self.position, self.lines = outcome.position, {}
        return outcome

    def has_ended(self) -> bool:
        return self.ending is not None

    @property
    def last_report(self) -> int:
        """The last turn whose Report and Intel are out."""
        return self.position.turn - 1

    def is_over(self, phase: Phase) -> bool:
        """Whether this turn has gone past a phase."""
        return self.phase is None or PHASES.index(phase) < PHASES.index(self.phase)

    def place_of(self, line: MessageSent) -> tuple[str, tuple[int, int]]:
        """The Comm of the line that was just folded, and its turn and number there, from 0."""
        comm = comm_name(line.sender, line.recipient)
        return comm, (line.turn, self.lines[comm] - 1)

    def comm_between(self, typed: Pair) -> str:
        with by_the_rules():
            return comm_name(*identify_all(typed, self.position.gothi))

    def lines_in(self, ends: Pair) -> int:
        return self.lines.get(comm_name(*ends), 0)

    def seat_of(self, player: str | None) -> str | None:
        for gothi, occupant in self.start.seats.items():
            if occupant.player == player:
                return gothi
        return None

    def seated(self, player: str | None) -> str:
        """The player's Gothi, for what a spectator cannot do."""
        if gothi := self.seat_of(player):
            return gothi
        if player in self.leavers:
            raise Refused(
                403,
                "seat_lost",
                f"You sent no sheet for {self.start.ruleset.absence_limit} turns running, so a "
                "substitute has your seat (GOTHI_ABSENCE_LIMIT). You can still watch the game.",
            )
        raise Refused(403, "not_seated", "You have no seat in this game.")

    def playing(self, player: str, turn: int | None = None) -> str:
        """The player's Gothi, for a command that needs the game to be on, and in this turn."""
        gothi = self.seated(player)
        if self.ending:
            raise Refused(409, "game_over", "This game is over.")
        if turn is not None and turn != self.turn:
            raise Refused(409, "wrong_turn", f"This is turn {self.turn}, not turn {turn}.")
        return gothi


def under_way(state: State | None) -> State:
    """A game that has begun, or was cancelled. Until then only the Althing knows of it."""
    if state is None or not (state.turn or state.cancelled):
        raise unknown_game()
    return state


def unknown_game() -> Refused:
    return Refused(404, "unknown_game", "There is no game with this id.")


@contextmanager
def by_the_rules(**statuses: int) -> Iterator[None]:
    """Turn a refusal of the rules into one of the API: 422, unless its code has another status."""
    try:
        yield
    except Refusal as refusal:
        raise Refused(statuses.get(refusal.code, 422), refusal.code, refusal.detail) from None


@lru_cache(4096)
def comm_name(one: str, other: str) -> str:
    return "+".join(pair(one, other))


def as_message(event: Event) -> Message:
    """A line as its readers get it: without its true author, and without its other readers."""
    line = event.data
    assert isinstance(line, MessageSent)
    return _message(line.sender, line.recipient, line.text or "", line.turn, event.time)


@lru_cache(1024)  # five services of one process ask for the same line
def _message(sender: str, recipient: str, text: str, turn: int, sent_at: datetime) -> Message:
    return Message(sender=sender, recipient=recipient, text=text, turn=turn, sent_at=sent_at)
