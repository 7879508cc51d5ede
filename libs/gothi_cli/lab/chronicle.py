"""The log that a server would have kept of a table's game, with made-up times and ids."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any

import orjson

from gothi_bots.table import TERMS, PlayedTurn, Table
from gothi_events import game
from gothi_events.envelope import Fact
from gothi_events.game_log import LogWriter
from gothi_events.requests import LogAccess
from gothi_events.terms import Phase
from gothi_reporter.memory import Memory
from gothi_reporter.prose import write_report
from gothi_rules.draws import seed_hash
from gothi_rules.names import pair
from gothi_rules.redaction import blanked_lines
from gothi_rules.speech import readers

EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_NO_PROSE = game.Prose(headline="", articles=(), op_ed=game.Article(title="", text=""), readout=())


class Chronicle:
    def __init__(self, table: Table, number: int, *, prose: bool) -> None:
        position = table.position
        self._game = table.game
        self._now = EPOCH
        self._memory = Memory() if prose else None
        self._writer = LogWriter(table.game, LogAccess(all_chat=True, printed={}))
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
        self._write(start, "althing")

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
            self._write(sent, "comms")
        for gothi, sheet in outcome.sheets.items():
            self._write(game.OrdersSubmitted(turn=turn, gothi=gothi, sheet=sheet), "orders")
        self._now = ends_at
        self._begin(turn, "reconciliation")
        self._write(game.TurnClosed(turn=turn), "clock")
        self._write(game.TurnReconciled(outcome=outcome), "reconciler")
        self._write(_gathered(played), "skald-intel")
        self._write(self._report(played), "reporter")
        if outcome.ending:
            self._write(game.GameEnded(turn=turn, ending=outcome.ending), "clock")
        else:
            self._now = self._begin(turn, "solitary_analysis")

    def close(self) -> tuple[bytes, dict[str, Any]]:
        trailer = self._writer.trailer()
        return b"\n".join([*self._lines, orjson.dumps(trailer), b""]), trailer

    def _begin(self, turn: int, phase: Phase) -> datetime:
        ends_at = self._now + timedelta(seconds=TERMS.phases.length(phase))
        self._write(game.PhaseStarted(turn=turn, phase=phase, ends_at=ends_at), "clock")
        return ends_at

    def _report(self, played: PlayedTurn) -> game.ReportWritten:
        if self._memory is None:
            return game.ReportWritten(account=played.report, prose=_NO_PROSE)
        report = write_report(played.report, self._memory, played.before.ruleset.turn_limit)
        self._memory = self._memory.after(report)
        return report

    def _write(self, fact: Fact, service: str) -> None:
        stored = {
            "specversion": "1.0",
            "id": f"{self._id}{len(self._lines) + 1:08x}",
            "source": f"/gothi/{service}",
            "type": fact.TYPE,
            "subject": self._game,
            "time": f"{self._now:%Y-%m-%dT%H:%M:%SZ}",
            "data": fact.model_dump(mode="json"),
        }
        self._lines.append(orjson.dumps(self._writer.line(stored)))


def _gathered(played: PlayedTurn) -> game.IntelGathered:
    before, findings, citations = played.before, {}, {}
    for gothi, intel in played.intel.items():
        findings[gothi] = game.Finding(**intel.__dict__)
        if (grant := played.outcome.grants[gothi]).transcript:
            count = intel.line_count if grant.redacted else 0
            blanked = blanked_lines(before.seed, before.turn, gothi, count)
            citations[gothi] = game.Citation(between=grant.comms[0], blanked=blanked)
    return game.IntelGathered(turn=before.turn, findings=findings, citations=citations)
