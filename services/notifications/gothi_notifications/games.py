"""What the people in a game are told. It is never more than each one's own feed tells him."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from gothi_events.conduct import CONDUCT, SenderMuted, SenderUnmuted
from gothi_events.envelope import Event, Fact
from gothi_events.game import (
    GameEnded,
    GamePaused,
    GameResumed,
    MessageSent,
    OrdersSubmitted,
    PhaseExtended,
    PhaseStarted,
    SeatOffered,
    SeatReassigned,
    TurnReconciled,
)
from gothi_events.holds import holds_after
from gothi_events.notifications.api import Group
from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_events.progress import Progress
from gothi_notifications.tables import OF_GAMES, tell, withdraw
from gothi_notifications.watch import Seat, Timing, Watch
from gothi_runtime.tables import Rows

TOPICS = Progress.TOPICS | {MessageSent.TOPIC, OrdersSubmitted.TOPIC, HandlerParked.TOPIC, CONDUCT}


class _Step(NamedTuple):
    """The folding of one event."""

    timing: Timing
    watch: Watch
    now: datetime
    rows: Rows

    def tell(
        self, gothi: str, group: Group, kind: str, at: datetime | None = None, **more: object
    ) -> None:
        watch = self.watch
        facts = {"about": watch.game, "format": watch.format, "gothi": gothi, "fast": watch.fast}
        player, slot = watch.seats[gothi].player, f"{watch.game}/{group}"
        tell(self.rows, OF_GAMES, player, slot, at or self.now, group, kind=kind, **facts | more)

    def withdraw(self, seat: Seat, *groups: Group) -> None:
        for group in groups:
            withdraw(self.rows, OF_GAMES, seat.player, f"{self.watch.game}/{group}")

    def phase_started(self, started: PhaseStarted) -> None:
        watch = self.watch
        if not watch.turn:
            # He is at hand if he has just answered a roll call, or plays with bots alone.
            at_hand = watch.coins or len(watch.seats) == 1
            for gothi in watch.seats:
                self.tell(gothi, "game_started", "game_started", fast=watch.fast and at_hand)
        watch.turn = started.turn
        if watch.fleeting:
            return
        if started.phase == "solitary_analysis":  # T1: only now is the Report out
            for gothi, seat in watch.seats.items():
                if seat.living:
                    self.tell(gothi, "report", "report", turn=watch.turn)
                if gothi in watch.fallen:
                    seat.living = False
                    self.withdraw(seat, "seat")
                seat.sheet, seat.remind_at, seat.written_at = False, None, None
        self.deadline_moved(started)

    def deadline_moved(self, phase: PhaseStarted | PhaseExtended) -> None:
        watch = self.watch
        deadline = {"open_comms": phase.ends_at + watch.order_entry, "order_entry": phase.ends_at}
        watch.deadline = deadline.get(phase.phase)
        self.remind()

    def remind(self) -> None:
        """A reminder is put ahead of its time, and withdrawn once there is no call for it."""
        watch, now = self.watch, self.now
        deadline = None if watch.holds else watch.deadline
        for gothi, seat in watch.seats.items():
            if deadline and deadline > now and seat.living and not seat.sheet:
                at = max(deadline - watch.lead, now)
                reminded = seat.remind_at and seat.remind_at <= now and at == now
                seat.remind_at = seat.remind_at if reminded else at
                self.tell(
                    gothi, "deadline", "deadline", seat.remind_at, turn=watch.turn, by=deadline
                )
            elif seat.remind_at:
                seat.remind_at = None
                self.withdraw(seat, "deadline")

    def held_or_let_go(self, fact: Fact) -> None:
        self.watch.holds = holds_after(self.watch.holds, fact)
        self.remind()

    def sheet_sent(self, sent: OrdersSubmitted) -> None:
        if (seat := self.watch.seats.get(sent.gothi)) and not seat.sheet:
            self.withdraw(seat, "deadline")
            if seat.offered:
                self.withdraw(seat, "seat")
            seat.sheet, seat.offered, seat.remind_at = True, False, None

    def line_sent(self, line: MessageSent) -> None:
        """To whoever speaks for its recipient, and by the name that it bears. A tap is not told."""
        watch = self.watch
        hearer = watch.puppets.get(line.recipient, line.recipient)
        seat = watch.seats.get(hearer)
        if not seat or hearer == line.author or hearer not in line.readers:
            return
        if hearer == line.recipient and line.sender in watch.muted.get(hearer, ()):
            return
        quiet = timedelta(seconds=self.timing.message_quiet)
        if not seat.written_at or self.now - seat.written_at >= quiet:
            seat.written_at, seat.writers = self.now, []
        if line.sender not in seat.writers:
            seat.writers.append(line.sender)
            self.tell(hearer, "message", "message", seat.written_at, writers=seat.writers)

    def mute_changed(self, mute: SenderMuted | SenderUnmuted) -> None:
        muted = self.watch.muted.setdefault(mute.gothi, set())
        (muted.add if isinstance(mute, SenderMuted) else muted.discard)(mute.sender)

    def reconciled(self, turn: TurnReconciled) -> None:
        self.watch.fallen = tuple(turn.outcome.vanquished)
        self.watch.puppets = dict(turn.outcome.position.puppets)

    def offered(self, offer: SeatOffered) -> None:
        if seat := self.watch.seats.get(offer.gothi):
            seat.offered = True
            self.tell(offer.gothi, "seat", "seat_offered")

    def reassigned(self, change: SeatReassigned) -> None:
        seats, gothi = self.watch.seats, change.gothi
        if leaver := seats.get(gothi):
            self.withdraw(leaver, "game_started", "report", "message", "deadline")
            self.tell(gothi, "seat", "seat_lost", turn=change.turn)
            del seats[gothi]
        if not change.occupant.bot:
            seats[gothi] = Seat(player=change.occupant.player)
            self.remind()

    def ended(self, end: GameEnded) -> None:
        watch, ending = self.watch, end.ending
        how = "cancelled" if end.cancelled else ending.kind
        for gothi, seat in watch.seats.items():
            self.withdraw(seat, "deadline", "seat")
            share = ending.payout.get(gothi)
            self.tell(gothi, "game_ended", "game_ended", ending=how, share=share, coins=watch.coins)
        watch.ended, watch.seats = True, {}


_Steps = dict[type[Fact], Callable[[_Step, Any], None]]
_IN_ANY_GAME: _Steps = {
    PhaseStarted: _Step.phase_started,
    SeatReassigned: _Step.reassigned,
    GameEnded: _Step.ended,
}
_IN_MOST_GAMES: _Steps = _IN_ANY_GAME | {
    PhaseExtended: _Step.deadline_moved,
    OrdersSubmitted: _Step.sheet_sent,
    MessageSent: _Step.line_sent,
    SeatOffered: _Step.offered,
    TurnReconciled: _Step.reconciled,
    SenderMuted: _Step.mute_changed,
    SenderUnmuted: _Step.mute_changed,
    GamePaused: _Step.held_or_let_go,
    GameResumed: _Step.held_or_let_go,
    HandlerParked: _Step.held_or_let_go,
    HandlerResumed: _Step.held_or_let_go,
}


def evolve(timing: Timing, watch: Watch, event: Event, rows: Rows) -> None:
    steps = _IN_ANY_GAME if watch.fleeting else _IN_MOST_GAMES
    if step := steps.get(type(event.data)):
        step(_Step(timing, watch, event.time, rows), event.data)
