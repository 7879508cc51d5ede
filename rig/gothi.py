"""`gothi up` and `gothi serve` as processes."""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from rig.process import Process

COMMAND = (sys.executable, "-m", "gothi_cli")


def environment(settings: Mapping[str, object]) -> dict[str, str]:
    """`nats_url="..."` is GOTHI_NATS_URL. A name in capitals is taken as it is."""
    named = {it if it.isupper() else f"GOTHI_{it.upper()}": settings[it] for it in settings}
    return os.environ | {name: str(value) for name, value in named.items() if value is not None}


class Gothi(Process):
    """`greeting` is the line that says that it is ready, and `url` the address in that line."""

    def __init__(self, arguments: Sequence[object], errors: Path, **settings: object) -> None:
        super().__init__([*COMMAND, *arguments], errors, environment(settings))
        self.greeting = ""
        self.url: str | None = None

    async def _ready(self) -> None:
        self.greeting = await self._first_line()
        self.url = self.greeting.partition(" at ")[2] or None
        self.children()

    @property
    def port(self) -> int:
        assert self.url
        return int(self.url.rpartition(":")[2])
