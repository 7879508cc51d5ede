"""Times, as the commands of the chain say them."""

from datetime import UTC, datetime

from gothi_cli.words import counted

_UNITS = (86_400, "day"), (3600, "hour"), (60, "minute")


def duration(seconds: int) -> str:
    """Rounded down, so that a deadline is never nearer than it sounds."""
    for size, unit in _UNITS:
        if seconds >= 3 * size or (seconds >= size and not seconds % size):
            return counted(seconds // size, unit)
    return counted(seconds, "second")


def moment(time: int, now: int) -> str:
    away = f"in {duration(time - now)}" if time >= now else f"{duration(now - time)} ago"
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M:%S} UTC ({away})"
