"""Who is absent, and who has voted: the fold that the clock acts on and the gateway shows."""

from datetime import datetime

from gothi_events.envelope import Event, Fact
from gothi_events.game import (
    GameEnded,
    GamePaused,
    GameResumed,
    OrdersSubmitted,
    PhaseStarted,
    SeatOffered,
    SeatReassigned,
    VoteCast,
    VoteWithdrawn,
)
from gothi_events.holds import VOTE
from gothi_events.progress import Progress
from gothi_events.terms import Motion
from gothi_rules import Outcome


class Attendance(Progress):
    missed: dict[str, int] = {}
    """For each living person who sent no sheet last turn, nor since: how many turns running."""
    excused: set[str] = set()
    """The seats that were taken over in this turn, perhaps too late for a sheet."""
    offers: dict[str, str] = {}
    """The id of each seat's vacancy."""
    votes: dict[str, float | None] = {}
    """Who is for the motion, and for how long a pause."""
    pause_ends: dict[str, datetime] = {}
    """By its reason, the cap of each pause that holds."""

    def advance(self, event: Event) -> Outcome | None:
        outcome, fact = super().advance(event), event.data
        if fact.TOPIC == PhaseStarted.TOPIC:
            if outcome:
                self._call_the_roll(outcome)
            self._note(fact)
        elif self.missed and isinstance(fact, OrdersSubmitted):
            self._clear(fact.gothi)
        return outcome

    def _call_the_roll(self, outcome: Outcome) -> None:
        heard = {*outcome.sheets, *self.excused}
        self.missed = {it: self.missed.get(it, 0) + 1 for it in self.people() if it not in heard}
        self.offers = {it: vacancy for it, vacancy in self.offers.items() if it in self.missed}
        # Voters drop out only here. If votes stood, a pause would tell whose had been lacking.
        self.excused, self.votes = set(), {}

    def _note(self, fact: Fact) -> None:
        match fact:
            case PhaseStarted():
                pass
            case SeatOffered(gothi=gothi, vacancy=vacancy):
                self.offers[gothi] = vacancy
            case SeatReassigned(gothi=gothi):
                self._clear(gothi)
                self.votes.pop(gothi, None)
                if self.phase != "solitary_analysis":
                    self.excused.add(gothi)
            case VoteCast(gothi=gothi, seconds=seconds):
                self.votes[gothi] = seconds
            case VoteWithdrawn(gothi=gothi):
                self.votes.pop(gothi, None)
            case GamePaused(reason=reason) | GameResumed(reason=reason):
                self.pause_ends.pop(reason, None)
                if isinstance(fact, GamePaused) and fact.until:
                    self.pause_ends[reason] = fact.until
                if reason == VOTE:
                    self.votes = {}
            case GameEnded():
                self.missed, self.offers, self.votes, self.pause_ends = {}, {}, {}, {}

    def _clear(self, gothi: str) -> None:
        self.missed.pop(gothi, None)
        self.offers.pop(gothi, None)

    def people(self) -> list[str]:
        """The living Gothi whom no bot of the server's plays."""
        return [it for it in self.position.living() if not self.start.seats[it].bot]

    def is_absent(self, gothi: str) -> bool:
        return self.missed.get(gothi, 0) >= self.start.ruleset.absence_limit

    @property
    def motion(self) -> Motion:
        """What a vote is about just now."""
        return "resume" if VOTE in self.pause_ends else "pause"
