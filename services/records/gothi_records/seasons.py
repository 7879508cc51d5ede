from collections.abc import Collection
from datetime import UTC, datetime

from gothi_events.records.api import Season


def season_at(time: datetime, known: Collection[Season], months: int) -> Season:
    """A new one is the calendar's, less what seasons of another length have taken of it."""
    for season in known:
        if season.starts_at <= time < season.ends_at:
            return season
    time = time.astimezone(UTC)
    first = (time.year * 12 + time.month - 1) // months * months
    start = max([_month(first), *(it.ends_at for it in known if it.ends_at <= time)])
    end = min([_month(first + months), *(it.starts_at for it in known if it.starts_at > time)])
    return Season(id=f"{start:%Y-%m}", starts_at=start, ends_at=end)


def _month(number: int) -> datetime:
    return datetime(number // 12, number % 12 + 1, 1, tzinfo=UTC)
