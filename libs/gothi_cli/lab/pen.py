"""A simulated game's lines, as `LogWriter` would number and hash them.

Each fact is serialized once, with its keys sorted, and that text is both hashed and written.
"""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from hashlib import sha256
from typing import Any

from orjson import OPT_SORT_KEYS, OPT_UTC_Z, dumps, loads

from gothi_events.envelope import Fact
from gothi_events.game_log import WITHOUT_FRACTIONS, encoded, link, log_trailer
from gothi_rules.values import amount_text

EPOCH = datetime(2000, 1, 1, tzinfo=UTC)
_SORTED = OPT_SORT_KEYS | OPT_UTC_Z


class Pen:
    """`seconds` is how far into the game it is. Every game starts at `EPOCH`."""

    def __init__(self, game: str) -> None:
        self.seconds = 0.0
        self._game = game
        self._ids = sha256(game.encode()).hexdigest()[:16]
        self._lines: list[str] = []
        self._hash = ""

    def write(self, fact: Fact, service: str) -> None:
        kind = fact.TYPE
        fields = fact.__dict__ if kind in WITHOUT_FRACTIONS else fact.model_dump(mode="json")
        self.write_fields(kind, fields, service)

    def write_fields(self, kind: str, fields: dict[str, Any], service: str) -> None:
        number, data = len(self._lines) + 1, dumps(fields, _plain, _SORTED).decode()
        own, game, time = f"{self._ids}{number:08x}", self._game, _time(self.seconds)
        line = (
            f'{{"number":{number},"specversion":"1.0","id":"{own}","source":"/gothi/{service}",'
            f'"type":"{kind}","subject":"{game}","time":"{time}","data":{data}'
        )
        if kind in WITHOUT_FRACTIONS and data.isascii() and "\x7f" not in data:
            canonical = (
                f'["{self._hash}",{{"data":{data},"id":"{own}","number":{number},'
                f'"source":"/gothi/{service}","specversion":"1.0","subject":"{game}",'
                f'"time":"{time}","type":"{kind}"}}]'
            )
            self._hash = sha256(canonical.encode()).hexdigest()
            self._lines.append(f'{line},"hash":"{self._hash}"}}\n')
        else:
            parsed = loads(line + "}")
            self._hash = parsed["hash"] = link(self._hash, parsed)
            self._lines.append(encoded(parsed).decode())

    def close(self) -> tuple[bytes, dict[str, Any]]:
        """The whole log, and the trailer with which it ends."""
        trailer = log_trailer(self._game, len(self._lines), self._hash)
        return "".join(self._lines).encode() + encoded(trailer), trailer


def _plain(value: object) -> object:
    """A model as orjson can take it. The amount is the one type that these spell their own way."""
    return amount_text(value) if type(value) is Decimal else value.__dict__


@lru_cache(maxsize=256)
def _time(seconds: float) -> str:
    return f"{EPOCH + timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%SZ}"
