"""`gothi verify`: is this file the whole, unedited log of a game that was played by the rules?"""

import json
from typing import Any

from pydantic import ValidationError

from gothi_cli.failure import inert
from gothi_cli.files import json_values, read_text
from gothi_cli.logs.referee import Differs, Replay
from gothi_events.envelope import Event
from gothi_events.game_log import TRAILER, link, log_trailer
from gothi_rules.names import in_order
from gothi_rules.reading import explain
from gothi_rules.values import amount_text


class _Chain:
    """The lines read so far."""

    def __init__(self) -> None:
        self.replay: Replay | None = None
        self.count = 0
        self.hash = ""
        self.closed = False

    def take(self, line: Any) -> None:
        if self.closed:
            raise Differs("the log had already ended")
        if isinstance(line, dict) and line.keys() >= {"status", "code", "detail"}:
            detail = f"{line['detail']!s:.200}".rstrip(".")
            raise Differs(f"it is the server's refusal, not a log: {detail}")
        if not isinstance(line, dict) or "hash" not in line:
            raise Differs("it is not a line of an exported log, as GET /games/{id}/log gives it")
        if line.get("type") == TRAILER:
            return self._close(line)
        if line.get("number") != self.count + 1:
            raise Differs(f"its number is {line.get('number')!r:.40}: an event is missing or moved")
        try:
            json.dumps(line, ensure_ascii=False).encode()
            event = Event.from_parsed(line)
        except (UnicodeError, RecursionError):
            raise Differs("it holds half a character, or is nested too deeply") from None
        except ValueError as error:
            cause = explain(error.errors()) if isinstance(error, ValidationError) else str(error)
            raise Differs(f"it is no event: {cause.rstrip('.')}") from None
        if self.replay:
            self.replay.take(event)
        else:
            self.replay = Replay(event)
        if line["hash"] != link(self.hash, line):
            raise Differs("it was changed: its hash is not that of its contents")
        self.count, self.hash = self.count + 1, line["hash"]
        return None

    def _close(self, trailer: dict[str, Any]) -> None:
        if trailer.get("count") != self.count:
            raise Differs(
                f"it counts {trailer.get('count')!r:.40} events, and there are {self.count}"
            )
        if not self.replay or not self.replay.clock.ending:
            raise Differs("the game has not ended")
        if trailer != log_trailer(self.replay.game, self.count, self.hash):
            raise Differs("its hash or its game is not that of the events before it")
        self.closed = True


def verify_file(file: str) -> int:
    """Print the verdict, and return the exit status."""
    chain = _Chain()
    for parsed in json_values(read_text(file)):
        for line in parsed.value if isinstance(parsed.value, list) else [parsed.value]:
            try:
                if parsed.fault:
                    raise Differs(parsed.fault)
                chain.take(line)
            except Differs as cause:
                return _fail(f"{_named(chain, line)} on line {parsed.line}: {cause}.")
    if not chain.replay:
        return _fail("the log has no events.")
    if not chain.closed:
        return _fail(f"the log is cut. It stops after event {chain.count}, with no count and hash.")
    _report(chain.replay, chain.count, chain.hash)
    return 0


def _named(chain: _Chain, line: Any) -> str:
    kind = line.get("type") if isinstance(line, dict) else None
    if kind == TRAILER:
        return "the trailer"
    return f"event {chain.count + 1}" + (f" ({kind[:60]})" if isinstance(kind, str) else "")


def _fail(cause: str) -> int:
    print(f"FAILED: {inert(cause)}", flush=True)
    return 1


def _report(replay: Replay, count: int, last_hash: str) -> None:
    ending = replay.clock.ending
    assert ending
    payout = ", ".join(f"{it} {amount_text(ending.payout[it])}" for it in in_order(ending.payout))
    withheld = f", the text of {replay.withheld} withheld chat lines" if replay.withheld else ""
    for line in (
        f"OK: game {replay.game}, {count} events, {replay.clock.turn} turns.",
        f"It {'was cancelled, and ' if replay.clock.cancelled else ''}ended in {ending.kind}. "
        f"Payout: {payout or 'none'}.",
        f"Its seed has the hash {replay.clock.start.seed_hash}.",
        f"The log has the hash {last_hash}.",
        f"Not checked: the Reports' wording, the chat's wording{withheld}, the events' times, "
        "the lengths of phases, the ledger's entries, "
        "and that these hashes are the ones that the server gives.",
    ):
        print(inert(line), flush=True)
