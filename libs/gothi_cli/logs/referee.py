"""A game played again from its events, by the very folds and decisions that the services use."""

from collections.abc import Iterator

from pydantic import BaseModel

from gothi_clock import decide as clock_decide
from gothi_clock import pauses, seats
from gothi_clock import state as clock_state
from gothi_events import game
from gothi_events.envelope import Event
from gothi_events.holds import FAULT, VOTE
from gothi_events.parking import Parked, Resumed
from gothi_events.rpc import Refused
from gothi_events.seats.requests import TakeOverSeat
from gothi_reconciler import decide as reconciler_decide
from gothi_reconciler import state as reconciler_state
from gothi_rules import Refusal, check_sheet, public_account
from gothi_rules.draws import seed_hash
from gothi_rules.names import pair
from gothi_rules.position import SEATS
from gothi_rules.reconciliation import REVISIONS
from gothi_rules.speech import check_message, readers
from gothi_runtime.tables import Rows
from gothi_skald_intel import decide as intel_decide
from gothi_skald_intel import state as intel_state


class Differs(Exception):
    """An event is not what the ones before it lead to."""


class Replay:
    def __init__(self, first: Event) -> None:
        start = first.data
        if not isinstance(start, game.GameStarted):
            raise Differs("a log begins with the start of its game")
        _expect(len(start.seats) == SEATS, "a game has seven seats")
        _expect(
            seed_hash(start.seed) == start.seed_hash, "the seed does not have the published hash"
        )
        self.game = first.subject
        self.clock = clock_state.Clock(start=start, position=start.opening())
        self.withheld = 0
        self._ids = {first.id}
        self._tally = reconciler_state.Tally(start=start, position=start.opening())
        self._bureau = intel_state.Bureau(start=start, position=start.opening())

    def take(self, event: Event) -> None:
        _expect(event.subject == self.game, "it belongs to another game")
        _expect(self.clock.ending is None, "the game was over")
        _expect(event.id not in self._ids, "it is in the log twice")
        self._ids.add(event.id)
        try:
            self._check(event)
        except (Refusal, Refused) as refusal:
            raise Differs(f"it would have been refused: {refusal.detail.rstrip('.')}") from None
        except (OverflowError, ValueError):
            raise Differs("its time, or a length in the game's terms, is out of range") from None
        rows = Rows("")
        clock_state.evolve(self.clock, event, rows)
        reconciler_state.evolve(self._tally, event, rows)
        intel_state.evolve(self._bureau, event, rows)

    def _check(self, event: Event) -> None:
        clock = self.clock
        match event.data:
            case game.OrdersSubmitted() as it:
                in_time = it.turn == clock.turn and not clock.is_over("order_entry")
                _expect(in_time, "no sheet for that turn could be taken then")
                self._check_seat(it.gothi)
                _same(it.sheet, check_sheet(clock.position, it.gothi, it.sheet))
            case game.MessageSent() as it:
                self._check_message(it)
            case game.ReadinessDeclared() as it:
                self._check_seat(it.gothi)
                _expect(
                    it.turn == clock.turn and not clock.is_over(it.phase), "that phase was over"
                )
            case game.TurnReconciled(outcome=outcome):
                _expect(self._tally.closed, "no turn was waiting to be reconciled")
                _expect(
                    outcome.revision in REVISIONS,
                    f"it was made by revision {outcome.revision} of the rules, "
                    "which this version does not have. A later Gothi may",
                )
                _same(outcome, reconciler_decide.reconciled(self._tally, outcome.revision).outcome)
            case game.IntelGathered() as it:
                _expect(bool(clock.pending) and not clock.intel_in, "no Intel was due")
                _same(it, intel_decide.gathered(self._bureau))
            case game.ReportWritten(account=account):
                _expect(bool(clock.pending) and not clock.report_in, "no Report was due")
                assert clock.pending
                _same(account, public_account(clock.position, clock.pending))
            case game.PhaseExtended() as it:
                self._check_not_paused()
                later = clock.ends_at is not None and it.ends_at > clock.ends_at
                _expect(
                    later and (it.turn, it.phase) == (clock.turn, clock.phase), "it extends nothing"
                )
            case game.GameEnded(cancelled=True) as it:
                _same(it, game.GameEnded.by_cancelling(clock.turn))
            case game.PhaseStarted() | game.TurnClosed() | game.GameEnded():
                self._check_tick(event)
            case game.GamePaused(reason=reason) | game.GameResumed(reason=reason) if reason == VOTE:
                self._check_pause_by_vote(event)
            case game.VoteCast() | game.VoteWithdrawn() as it:
                self._check_vote(it)
            case game.SeatOffered() | game.SeatReassigned() as it:
                self._check_handing_on(it)
            case game.GamePaused(reason=reason):
                _expect(reason not in (*clock.holds, FAULT), "the game was paused already")
            case game.GameResumed(reason=reason):
                _expect(reason in clock.holds and reason != FAULT, "the game had no such pause")
            case Parked() | Resumed():
                pass
            case _:
                raise Differs("no such event belongs here")

    def _check_seat(self, gothi: str) -> None:
        _expect(gothi in self.clock.start.seats, f"no seat has the name {gothi!r:.70}")

    def _check_message(self, line: game.MessageSent) -> None:
        clock = self.clock
        _expect((line.turn, "open_comms") == (clock.turn, clock.phase), "Comms were closed")
        ends = check_message(clock.position, line.author, line.sender, line.recipient)
        _expect(ends == (line.sender, line.recipient), "its names are misspelled")
        _expect(line.readers == readers(clock.position, pair(*ends)), "its readers are not those")
        self.withheld += line.text is None

    def _check_vote(self, vote: game.VoteCast | game.VoteWithdrawn) -> None:
        clock = self.clock
        _expect(vote.turn == clock.turn and vote.gothi in clock.people(), "he had no vote then")
        if isinstance(vote, game.VoteCast):
            _expect(vote.motion == clock.motion, f"the motion was to {clock.motion}")
        else:
            _expect(vote.gothi in clock.votes, "he had not voted")

    def _check_pause_by_vote(self, event: Event) -> None:
        expected = pauses.step(self.clock, event.time)
        _expect(expected is not None, "the vote was not unanimous, and no pause had run out")
        assert expected
        _expect(event.type == expected.TYPE, f"the next step was {expected.TYPE}")
        _same(event.data, expected)

    def _check_handing_on(self, fact: game.SeatOffered | game.SeatReassigned) -> None:
        clock = self.clock
        if isinstance(fact, game.SeatReassigned) and not fact.occupant.bot:
            _expect(fact.gothi in clock.offers, "that seat was not on offer")
            taker, vacancy = fact.occupant.player, clock.offers[fact.gothi]
            request = TakeOverSeat(game=self.game, player=taker, vacancy=vacancy)
            return _same(fact, seats.take_over(clock, request))
        expected = seats.hand_on(clock)
        _expect(type(expected) is type(fact), "no seat was to be handed on in that way")
        assert expected
        return _same(fact, expected, "vacancy")

    def _check_not_paused(self) -> None:
        """A tick can be stored just behind a parking that the clock had not seen, but no pause."""
        _expect({*self.clock.holds} <= {FAULT}, "the game was paused")

    def _check_tick(self, event: Event) -> None:
        """The step must be the next one, and not early. Its `ends_at` is the clock's own affair."""
        self._check_not_paused()
        clock = self.clock.model_copy(update={"holds": (), "pauses": []})
        expected = clock_decide.tick(clock, event.time, ())
        _expect(expected is not None, "the clock could not have moved then")
        assert expected
        _expect(event.type == expected.TYPE, f"the next step was {expected.TYPE}")
        _same(event.data, expected, "ends_at")


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Differs(otherwise)


def _same(logged: BaseModel, replayed: BaseModel, *ignored: str) -> None:
    one, other = (it.model_dump(mode="json", exclude=set(ignored)) for it in (logged, replayed))
    for place, was, should_be in _differences("", one, other):
        raise Differs(
            f"{place[1:]} is {was!r:.120} in the log, and {should_be!r:.120} in the replay"
        )


def _differences(place: str, one: object, other: object) -> Iterator[tuple[str, object, object]]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _differences(f"{place}.{key}", one.get(key), other.get(key))
    elif one != other:
        yield place, one, other
