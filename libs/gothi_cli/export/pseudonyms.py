"""Ids replaced by keyed hashes of the same shape."""

import hmac
import os
import secrets
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from gothi_cli.export.source import Game, Line
from gothi_cli.failure import Failure, inert
from gothi_cli.files import read_text
from gothi_events.export import Entry

_SHORTEST_KEY = 32

# An allow-list, so that a new type of event cannot carry an id through unseen.
WITHOUT_IDS = frozenset(
    f"gothi.{it}.v1"
    for it in (
        *("phase.started", "phase.extended", "turn.closed", "turn.reconciled", "game.ended"),
        *("game.paused", "game.resumed", "vote.cast", "vote.withdrawn", "readiness.declared"),
        *("orders.submitted", "message.sent", "intel.gathered", "report.written"),
        *("handler.parked", "handler.resumed"),
    )
)


def key_in(file: Path | None) -> bytes:
    """The key of a file, which is made if it is not there."""
    path = file.expanduser() if file else Path(typer.get_app_dir("gothi")) / "pseudonyms.key"
    try:
        if not path.exists():
            if not file:
                path.parent.mkdir(parents=True, exist_ok=True)
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as new:
                print(secrets.token_hex(32), file=new, flush=True)
                os.fsync(new)
            said = f"Made a new key in {path}. Keep it, and keep it secret."
            print(inert(said), file=sys.stderr)
    except OSError as error:
        raise Failure(f"Cannot make the key {path}: {error.strerror}.") from None
    key = read_text(str(path)).strip()
    if len(key) < _SHORTEST_KEY or "\n" in key:
        raise Failure(
            f"{path} is no key: that is one line of {_SHORTEST_KEY} random characters or more. "
            "Name a file that is not there, and one is made."
        )
    return key.encode()


class Pseudonyms:
    def __init__(self, key: bytes) -> None:
        self._key = key

    def _of(self, kind: str, name: str, digits: int = 24) -> str:
        return hmac.digest(self._key, f"{kind}:{name}".encode(), "sha256").hex()[:digits]

    def player(self, id: str) -> str:
        """The server's own bots are nobody."""
        return id if id.startswith("bot-") else self._of("player", id)

    def selection(self, selection: dict[str, Any]) -> dict[str, Any]:
        """With a mark of the key, by which one sees whether two exports can be joined."""
        hidden = self._filter(selection)
        if "filters" in hidden:
            hidden["filters"] = [self._filter(it) for it in hidden["filters"]]
        return hidden | {"key": self._of("key", "", 8)}

    def _filter(self, it: dict[str, Any]) -> dict[str, Any]:
        return it | {"player": self.player(it["player"])} if "player" in it else dict(it)

    def game(self, game: Game) -> Game:
        """Its lines are still to be linked anew."""
        id = self._game(game.id)
        lines = [self._line(it, id) for it in game.lines]
        return replace(game, lines=lines, ledger=[self._entry(it) for it in game.ledger])

    def _game(self, id: str) -> str:
        return f"0-{self._of('game', id, 20)}"

    def _line(self, line: Line, game: str) -> Line:
        ids = {it: self._of("event", line[it]) for it in ("id", "causeid") if it in line}
        return line | ids | {"subject": game, "data": self._data(line)}

    def _data(self, line: Line) -> Any:
        data = line["data"]
        if line["type"] in WITHOUT_IDS:
            return data
        if line["type"] == "gothi.game.started.v1":
            return data | {"seats": {name: self._filter(it) for name, it in data["seats"].items()}}
        if line["type"] == "gothi.seat.offered.v1":
            return data | {"vacancy": self._of("vacancy", data["vacancy"])}
        if line["type"] == "gothi.seat.reassigned.v1":
            occupant = self._filter(data["occupant"])
            return data | {"occupant": occupant, "leaver": self.player(data["leaver"])}
        raise Failure(
            f"This version cannot pseudonymize an event of the type {line['type']!r:.80}. "
            "A later Gothi may."
        )

    def _entry(self, entry: Entry) -> Entry:
        ends = {it: self._account(getattr(entry, it)) for it in ("source", "destination")}
        return entry.model_copy(update=ends)

    def _account(self, account: str) -> str:
        holder, _, id = account.partition(":")
        if not id:
            return account
        return f"{holder}:{self.player(id) if holder == 'player' else self._game(id)}"
