"""An export of many games: a header, each game's log and its seal, and a trailer.

The header, the seals and the trailer are a hash chain of their own. A seal holds its log's hash, so
a log is the same bytes in an export as alone, and a game that is moved or put in breaks the chain.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import AwareDatetime, PositiveInt

from gothi_events.game_log import link
from gothi_events.ledger import Purpose
from gothi_rules.values import Value

HEADER = "gothi.export.start.v1"
SEAL = "gothi.export.game.v1"
END = "gothi.export.end.v1"


class Header(Value):
    """`selection` says which games follow: a server's filters, or a simulation's parameters."""

    source: Literal["server", "simulation"] | str
    selection: dict[str, Any]
    pseudonymized: bool = False


class Entry(Value):
    """Coins into or out of a game's escrow."""

    time: AwareDatetime
    purpose: Purpose | str
    source: str
    destination: str
    millionths: PositiveInt


class Chain:
    """Makes the lines that are no part of a log."""

    def __init__(self, games: int = 0, count: int = 0, last_hash: str = "") -> None:
        self.games = games
        self.count = count
        self.hash = last_hash

    def header(self, header: Header) -> dict[str, Any]:
        return self._linked({"type": HEADER, **header.model_dump(mode="json")})

    def seal(
        self,
        trailer: Mapping[str, Any],
        ledger: Sequence[Entry] = (),
        policies: Mapping[str, str] | None = None,
    ) -> dict[str, Any]:
        """What follows a log's trailer. `policies` says who played each Gothi of a simulation."""
        self.games, self.count = self.games + 1, self.count + trailer["count"]
        line = {
            "type": SEAL,
            "subject": trailer["subject"],
            "games": self.games,
            "count": self.count,
            "log": trailer["hash"],
            "ledger": [it.model_dump(mode="json") for it in ledger],
        }
        return self._linked(line | {"policies": dict(policies)} if policies else line)

    def end(self) -> dict[str, Any]:
        return self._linked({"type": END, "games": self.games, "count": self.count})

    def _linked(self, line: dict[str, Any]) -> dict[str, Any]:
        self.hash = line["hash"] = link(self.hash, line)
        return line
