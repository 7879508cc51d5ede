"""A game played again from its events, by the very folds and decisions that the services use."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import create_model

from gothi_cli.logs.chains import Line, Log
from gothi_cli.logs.faults import Differs, expect
from gothi_cli.logs.likeness import is_written_as, same
from gothi_cli.logs.reading import event_in
from gothi_cli.logs.timekeeper import check_step
from gothi_clock import state as clock_state
from gothi_events import game
from gothi_events.envelope import FACTS, UPCASTERS, Event, Fact
from gothi_events.progress import Progress
from gothi_events.rpc import Refused
from gothi_reconciler import state as reconciler_state
from gothi_rules import Account, Outcome, Refusal, check_sheet, public_account
from gothi_rules.draws import seed_hash
from gothi_rules.names import pair
from gothi_rules.position import SEATS
from gothi_rules.reconciliation import REVISIONS, reconcile_checked
from gothi_rules.speech import check_message, readers
from gothi_runtime.tables import Rows
from gothi_skald_intel.decide import gathered

_LARGE = _OUTCOME, _REPORT = game.TurnReconciled.TYPE, game.ReportWritten.TYPE


class _Clock(clock_state.Clock):
    __setattr__ = object.__setattr__  # pydantic's notes what was set, which is slow and unused


class _Tally(reconciler_state.Tally):
    """The reconciler's sheets. How far the game has come is folded once, by the clock."""

    __setattr__ = object.__setattr__

    def advance(self, event: Event) -> None:
        return None


@cache
def _validator(kind: str) -> Callable[[Line], Event]:
    typed = create_model("Event", __base__=Event, data=(FACTS[kind], ...))
    return typed.__pydantic_validator__.validate_python


def _event_in(line: Line) -> Event:
    """The envelope and its fact in one pass. An old version, or a fault, goes the usual way."""
    if (kind := line["type"]) in FACTS and kind not in UPCASTERS:
        try:
            return _validator(kind)(line)
        except ValueError:
            pass
    return event_in(line)


def replayed(log: Log) -> "Replay":
    """The game at its end. Raises `Broken` at the first event that differs."""
    index = 0
    try:
        replay = Replay(event_in(log.lines[0]))
        for index in range(1, len(log.lines)):
            replay.take(log.lines[index])
    except Differs as cause:
        raise log.broken_at(index, cause) from None
    return replay


class Replay:
    def __init__(self, first: Event) -> None:
        start = first.data
        if not isinstance(start, game.GameStarted):
            raise Differs("a log begins with the start of its game")
        expect(len(start.seats) == SEATS, "a game has seven seats")
        players = {it.player for it in start.seats.values()}
        expect(len(players) == SEATS, "a player has two seats")
        expect(
            seed_hash(start.seed) == start.seed_hash, "the seed does not have the published hash"
        )
        opening = start.opening()
        self.first = self.last = first
        self.start = start
        self.clock = _Clock(start=start, position=opening)
        self.withheld = 0
        self._ids = {first.id}
        self._tally = _Tally(start=start, position=opening)
        self._rows = Rows("")
        self._outcome: Outcome | None = None
        self._account: Account | None = None

    def take(self, line: Line) -> None:
        if self.clock.ending:
            raise Differs("the game was over")
        try:
            event = self.last = _event_in(self._foreseen(line) if line["type"] in _LARGE else line)
            if event.id in self._ids:
                raise Differs("it is in the log twice")
            self._ids.add(event.id)
            fact = event.data
            if type(fact) is game.MessageSent:  # of which the folds want only the count
                self._check_message(fact)
                Progress.advance(self.clock, event)
                return
            if check := _CHECKS.get(type(fact)):
                check(self, fact)
            else:
                check_step(self.clock, event)
            clock_state.evolve(self.clock, event, self._rows)
            reconciler_state.evolve(self._tally, event, self._rows)
        except (Refusal, Refused) as refusal:
            raise Differs(f"it would have been refused: {refusal.detail}") from None
        except (OverflowError, ValueError):
            raise Differs("its time, or a length in the game's terms, is out of range") from None

    def _foreseen(self, line: Line) -> Line:
        """The line with the replay's own outcome or account in it, if it has just that one.

        Those are most of a log's bytes, and need then not be validated and compared once more.
        """
        kind, data = line["type"], line.get("data")
        known: Outcome | Account
        if kind == _OUTCOME and self._tally.closed and isinstance(data, dict):
            key, logged = "outcome", data.get("outcome")
            revision = logged.get("revision") if isinstance(logged, dict) else None
            if type(revision) is not int or revision not in REVISIONS:
                return line
            known = self._outcome = self._reconciled(revision)
        elif kind == _REPORT and self.clock.pending and isinstance(data, dict):
            key, logged = "account", data.get("account")
            known = self._account = public_account(self.clock.position, self.clock.pending)
        else:
            return line
        return line | {"data": data | {key: known}} if is_written_as(known, logged) else line

    def _reconciled(self, revision: int) -> Outcome:
        """Each sheet was checked against this position when it came."""
        clock, tally = self.clock, self._tally
        lines = {it.between: clock.lines_in(it.between) for it in clock.position.comms}
        position = clock.position.with_lines(lines)
        return reconcile_checked(position, tally.sheets, tally.stand_ins, revision)

    def _check_seat(self, gothi: str) -> None:
        if gothi not in self.start.seats:
            raise Differs(f"no seat has the name {gothi!r:.70}")

    def check_orders(self, it: game.OrdersSubmitted) -> None:
        clock = self.clock
        in_time = it.turn == clock.turn and not clock.is_over("order_entry")
        expect(in_time, "no sheet for that turn could be taken then")
        self._check_seat(it.gothi)
        same(it.sheet, check_sheet(clock.position, it.gothi, it.sheet))

    def check_readiness(self, it: game.ReadinessDeclared) -> None:
        self._check_seat(it.gothi)
        in_time = it.turn == self.clock.turn and not self.clock.is_over(it.phase)
        expect(in_time, "that phase was over")

    def _check_message(self, line: game.MessageSent) -> None:
        clock = self.clock
        expect(line.turn == clock.turn and clock.phase == "open_comms", "Comms were closed")
        self.withheld += line.text is None
        ends = check_message(clock.position, line.author, line.sender, line.recipient)
        expect(ends == (line.sender, line.recipient), "its names are misspelled")
        expect(line.readers == readers(clock.position, pair(*ends)), "its readers are not those")

    def check_outcome(self, it: game.TurnReconciled) -> None:
        expect(self._tally.closed, "no turn was waiting to be reconciled")
        if (revision := it.outcome.revision) not in REVISIONS:
            raise Differs(
                f"it was made by revision {revision} of the rules, "
                "which this version does not have. A later Gothi may"
            )
        if it.outcome is not self._outcome:
            same(it.outcome, self._reconciled(revision))

    def check_intel(self, it: game.IntelGathered) -> None:
        expect(bool(self.clock.pending) and not self.clock.intel_in, "no Intel was due")
        same(it, gathered(self.clock))

    def check_report(self, it: game.ReportWritten) -> None:
        clock = self.clock
        if not clock.pending or clock.report_in:
            raise Differs("no Report was due")
        if it.account is not self._account:
            same(it.account, public_account(clock.position, clock.pending))


_CHECKS: dict[type[Fact], Callable[[Replay, Any], None]] = {
    game.OrdersSubmitted: Replay.check_orders,
    game.ReadinessDeclared: Replay.check_readiness,
    game.TurnReconciled: Replay.check_outcome,
    game.IntelGathered: Replay.check_intel,
    game.ReportWritten: Replay.check_report,
}
