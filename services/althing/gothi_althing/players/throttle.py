"""Limits by the minute or hour. One worker owns the Althing, so they hold on all gateways."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from gothi_events.rpc import Refused
from gothi_events.settings import Settings


class Throttle:
    def __init__(self, settings: Settings, setting: str, code: str) -> None:
        most: int = getattr(settings, setting)
        hourly = setting.endswith("_per_hour")
        self._limit = RateLimitItemPerHour(most) if hourly else RateLimitItemPerMinute(most)
        self._window = MovingWindowRateLimiter(MemoryStorage())
        self._under_way: Counter[str] = Counter()
        rate = f"{most} an hour" if hourly else f"{most} a minute"
        self._refusal = 429, code, f"The limit is {rate} (GOTHI_{setting.upper()}). Wait."

    def count(self, key: str) -> None:
        if not self._window.hit(self._limit, key):
            raise Refused(*self._refusal)

    @contextmanager
    def attempt(self, key: str) -> Iterator[None]:
        """Count a wrong password. Attempts under way hold a place, so a burst gains nothing."""
        if not self._window.test(self._limit, key, cost=self._under_way[key] + 1):
            raise Refused(*self._refusal)
        self._under_way[key] += 1
        try:
            yield
        except Refused as refusal:
            if refusal.status == 401:
                self._window.hit(self._limit, key)
            raise
        finally:
            self._under_way -= Counter([key])
