"""Which servers will do."""

_OLDEST = (2, 12)
"""Older ones ignore the subject of a conditional append, and so would accept a late sheet."""


def too_old(major: int, minor: int, patch: int) -> str | None:
    """What is wrong with this version of nats-server, if anything."""
    if (major, minor) >= _OLDEST:
        return None
    oldest = ".".join(map(str, _OLDEST))
    return f"is too old: it is {major}.{minor}.{patch}, and Gothi needs {oldest} or later"
