from typing import Literal

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from gothi_events.rpc import Refused
from gothi_events.settings import Settings


class Throttle:
    """A limit by the setting of that name. One worker owns the Althing, so it holds everywhere."""

    def __init__(
        self, settings: Settings, setting: str, period: Literal["hour", "day"], code: str
    ) -> None:
        most = getattr(settings, setting)
        self._limit = parse(f"{most} per {period}")
        self._window = MovingWindowRateLimiter(MemoryStorage())
        self._refusal = 429, code, f"The limit is {most} per {period} (GOTHI_{setting.upper()})."

    def check(self, *keys: str) -> None:
        if not all(self._window.test(self._limit, key) for key in keys):
            raise Refused(*self._refusal)

    def count(self, *keys: str) -> None:
        """Against all of the keys, or none."""
        self.check(*keys)
        for key in keys:
            self._window.hit(self._limit, key)
