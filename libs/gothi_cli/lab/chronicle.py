"""The log that a server would have kept of a table's game, with made-up times and ids."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from hashlib import sha256
from typing import Any

from orjson import OPT_SORT_KEYS, OPT_UTC_Z, Fragment, dumps

from gothi_bots.table import TERMS, PlayedTurn, Table
from gothi_events import game
from gothi_events.envelope import Fact
from gothi_events.game_log import WITHOUT_FRACTIONS, encoded, link, log_trailer
from gothi_events.terms import Phase
from gothi_reporter.memory import Memory
from gothi_reporter.prose import write_report
from gothi_rules.draws import seed_hash
from gothi_rules.names import pair
from gothi_rules.redaction import blanked_lines
from gothi_rules.speech import readers
from gothi_rules.values import amount_text

EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_NO_PROSE = game.Prose(headline="", articles=(), op_ed=game.Article(title="", text=""), readout=())
_NO_NOTES = game.Notebook()


class Chronicle:
    def __init__(self, table: Table, *, prose: bool) -> None:
        position = table.position
        self._game = table.game
        self._seconds = 0.0
        self._memory = Memory() if prose else None
        self._hash = ""
        self._lines: list[bytes] = []
        self._id = sha256(table.game.encode()).hexdigest()[:16]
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
        self._write(start, "/gothi/althing")

    def add(self, played: PlayedTurn) -> None:
        before, outcome, turn = played.before, played.outcome, played.before.turn
        ends_at = self._begin(turn, "open_comms")
        for line in played.lines:
            sent = game.MessageSent(
                turn=turn,
                author=before.puppets.get(line.sender, line.sender),
                sender=line.sender,
                recipient=line.recipient,
                text=line.text,
                readers=readers(before, pair(line.sender, line.recipient)),
            )
            self._write(sent, "/gothi/comms")
        for gothi, sheet in outcome.sheets.items():
            self._write(game.OrdersSubmitted(turn=turn, gothi=gothi, sheet=sheet), "/gothi/orders")
        self._seconds = ends_at
        self._begin(turn, "reconciliation")
        self._write(game.TurnClosed(turn=turn), "/gothi/clock")
        self._write(game.TurnReconciled(outcome=outcome), "/gothi/reconciler")
        self._write(_gathered(played), "/gothi/skald-intel")
        self._write(self._report(played), "/gothi/reporter")
        if outcome.ending:
            self._write(game.GameEnded(turn=turn, ending=outcome.ending), "/gothi/clock")
        else:
            self._seconds = self._begin(turn, "solitary_analysis")

    def close(self) -> tuple[bytes, dict[str, Any]]:
        trailer = log_trailer(self._game, len(self._lines), self._hash)
        return b"".join([*self._lines, encoded(trailer)]), trailer

    def _begin(self, turn: int, phase: Phase) -> float:
        started, end = _phase(turn, phase, self._seconds)
        self._write(started, "/gothi/clock")
        return end

    def _report(self, played: PlayedTurn) -> game.ReportWritten:
        if self._memory is None:
            return game.ReportWritten(account=played.report, prose=_NO_PROSE, notebook=_NO_NOTES)
        report = write_report(played.report, self._memory, played.before.ruleset.turn_limit)
        self._memory = self._memory.after(report)
        return report

    def _write(self, fact: Fact, source: str) -> None:
        number = len(self._lines) + 1
        line: dict[str, Any] = {
            "number": number,
            "specversion": "1.0",
            "id": f"{self._id}{number:08x}",
            "source": source,
            "type": (kind := fact.TYPE),
            "subject": self._game,
            "time": _time(self._seconds),
        }
        if kind in WITHOUT_FRACTIONS:
            # orjson walks the models three times as fast as pydantic, whose way gives the same.
            line["data"] = Fragment(dumps(fact, _plain, OPT_SORT_KEYS | OPT_UTC_Z))
            self._hash = link(self._hash, line)
            line["data"] = Fragment(dumps(fact, _plain, OPT_UTC_Z))
        else:
            line["data"] = fact.model_dump(mode="json")
            self._hash = link(self._hash, line)
        line["hash"] = self._hash
        self._lines.append(encoded(line))


def _plain(value: object) -> object:
    return amount_text(value) if type(value) is Decimal else value.__dict__


@lru_cache(maxsize=256)
def _time(seconds: float) -> str:
    return f"{EPOCH + timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%SZ}"


@lru_cache(maxsize=256)
def _phase(turn: int, phase: Phase, seconds: float) -> tuple[game.PhaseStarted, float]:
    """A phase that starts this far into a game, and how far into it the phase ends."""
    end = seconds + TERMS.phases.length(phase)
    return game.PhaseStarted(turn=turn, phase=phase, ends_at=EPOCH + timedelta(seconds=end)), end


def _gathered(played: PlayedTurn) -> game.IntelGathered:
    before, findings, citations = played.before, {}, {}
    for gothi, intel in played.intel.items():
        findings[gothi] = game.Finding(**intel.__dict__)
        if (grant := played.outcome.grants[gothi]).transcript:
            count = intel.line_count if grant.redacted else 0
            blanked = blanked_lines(before.seed, before.turn, gothi, count)
            citations[gothi] = game.Citation(between=grant.comms[0], blanked=blanked)
    return game.IntelGathered(turn=before.turn, findings=findings, citations=citations)
