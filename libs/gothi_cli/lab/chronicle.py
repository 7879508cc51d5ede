"""The log that a server would have kept of a table's game, with made-up times and ids."""

from datetime import timedelta
from functools import lru_cache, partial
from typing import Any

from gothi_bots.table import TERMS, PlayedTurn, Table
from gothi_cli.lab.pen import EPOCH, Pen
from gothi_events import game
from gothi_events.terms import Phase
from gothi_reporter.memory import Memory
from gothi_reporter.prose import write_report
from gothi_rules.draws import seed_hash
from gothi_rules.names import pair
from gothi_rules.speech import readers
from gothi_rules.values import Pair
from gothi_skald_intel.gathering import gather

_NO_PROSE = game.Prose(headline="", articles=(), op_ed=game.Article(title="", text=""), readout=())
_NO_NOTES = game.Notebook()


class Chronicle:
    def __init__(self, table: Table, *, prose: bool) -> None:
        position = table.position
        self._memory = Memory() if prose else None
        self._pen = Pen(table.game)
        seats = {
            gothi: game.Occupant(player=f"bot-{seat}", bot=True)
            for seat, gothi in enumerate(table.policies, 1)
        }
        start = game.GameStarted(
            kind="private",
            terms=TERMS,
            ruleset=position.ruleset,
            pot=position.pot,
            seats={gothi: seats[gothi] for gothi in position.gothi},
            seed=position.seed,
            seed_hash=seed_hash(position.seed),
        )
        self._pen.write(start, "althing")

    def add(self, played: PlayedTurn) -> None:
        before, outcome, turn = played.before, played.outcome, played.before.turn
        ends_at = self._begin(turn, "open_comms")
        # These two are most of a log, so their fields go to the pen without being made a fact.
        for line in played.lines:
            sender, recipient = line.sender, line.recipient
            sent = {
                "turn": turn,
                "author": before.puppets.get(sender, sender),
                "sender": sender,
                "recipient": recipient,
                "text": line.text,
                "readers": readers(before, (sender, recipient)),
            }
            self._pen.write_fields(game.MessageSent.TYPE, sent, "comms")
        for gothi, sheet in outcome.sheets.items():
            submitted = {"turn": turn, "gothi": gothi, "sheet": sheet, "ready": None}
            self._pen.write_fields(game.OrdersSubmitted.TYPE, submitted, "orders")
        self._pen.seconds = ends_at
        self._begin(turn, "reconciliation")
        self._pen.write(game.TurnClosed(turn=turn), "clock")
        self._pen.write(game.TurnReconciled(outcome=outcome), "reconciler")
        self._pen.write(gather(outcome, before.seed, partial(_lines_in, played)), "skald-intel")
        self._pen.write(self._report(played), "reporter")
        if outcome.ending:
            self._pen.write(game.GameEnded(turn=turn, ending=outcome.ending), "clock")
        else:
            self._pen.seconds = self._begin(turn, "solitary_analysis")

    def close(self) -> tuple[bytes, dict[str, Any]]:
        return self._pen.close()

    def _begin(self, turn: int, phase: Phase) -> float:
        started, end = _phase(turn, phase, self._pen.seconds)
        self._pen.write(started, "clock")
        return end

    def _report(self, played: PlayedTurn) -> game.ReportWritten:
        if self._memory is None:
            return game.ReportWritten(account=played.report, prose=_NO_PROSE, notebook=_NO_NOTES)
        report = write_report(played.report, self._memory, played.before.ruleset.turn_limit)
        self._memory = self._memory.after(report)
        return report


@lru_cache(maxsize=256)
def _phase(turn: int, phase: Phase, seconds: float) -> tuple[game.PhaseStarted, float]:
    """A phase that starts this far into a game, and how far into it the phase ends."""
    end = seconds + TERMS.phases.length(phase)
    return game.PhaseStarted(turn=turn, phase=phase, ends_at=EPOCH + timedelta(seconds=end)), end


def _lines_in(played: PlayedTurn, ends: Pair) -> int:
    return sum(pair(it.sender, it.recipient) == ends for it in played.lines)
