"""V4: does a line offer a way to talk outside the game?

Every pattern here is bounded or starts only where a word does, so the time is linear in the line.
"""

from gothi_comms.contact import addresses, handles, phones
from gothi_comms.contact.glance import is_plain_talk
from gothi_comms.contact.letters import in_ascii, undisguised
from gothi_events.conduct import ContactKind


def outside_contact(text: str) -> ContactKind | None:
    """The kind of contact that a line gives or asks for, or None for ordinary talk."""
    line = in_ascii(text)
    return None if is_plain_talk(line) else examine(line)


def examine(line: str) -> ContactKind | None:
    words, disguised = undisguised(line)
    return (
        addresses.kind_in(words)
        or ("phone" if phones.has_number(line) else None)
        or handles.kind_in(words, disguised)
    )
