"""V4: does a line offer a way to talk outside the game?"""

import re

from gothi_events.conduct import ContactKind

_PLAIN: dict[ContactKind, re.Pattern[str]] = {
    "email": re.compile(r"\w@[\w-]{1,63}\.[a-z]{2}"),
    "link": re.compile(r"https?://\w|\bwww\.\w"),
    "phone": re.compile(r"\b\d{3}[ -]\d{3}[ -]\d{4}\b"),
}


def outside_contact(text: str) -> ContactKind | None:
    """The kind of contact that a line gives or asks for, or None for ordinary talk."""
    return next((kind for kind, pattern in _PLAIN.items() if pattern.search(text)), None)
