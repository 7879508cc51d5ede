"""Names on other services, and invitations to them. To mention a service is not enough."""

import re

from gothi_comms.contact import phrases
from gothi_comms.contact.english import is_made_up
from gothi_comms.contact.usernames import marked
from gothi_comms.contact.words import AMBIGUOUS, CHATS, MAIL, MEDIA, VAGUE, listed
from gothi_events.conduct import ContactKind

_CLASSES = {
    name: mark
    for mark, names in (("C", CHATS | MAIL), ("M", MEDIA), ("A", AMBIGUOUS), ("V", VAGUE))
    for name in names
}
_PHONE = listed("phone cell mobile telephone digits")
_WORD = re.compile(r"\b[a-z]+\b")
_OWNED = re.compile(r"\b(my|your|ur) (?:snap|steam|disc|dc|tele)\b(?= is|'s| ?[:=?]|$)")


def kind_in(line: str, disguised: bool) -> ContactKind | None:
    """Nobody hides a service's name in order to talk of something else."""
    line = phrases.IDIOM.sub("it", marked(line))
    if not (disguised or _is_offer(line)):
        return None
    words = set(_WORD.findall(line))
    return "email" if words & MAIL else "phone" if words & _PHONE else "handle"


def _is_offer(line: str) -> bool:
    line = _WORD.sub(lambda it: _CLASSES.get(it[0], it[0]), _OWNED.sub(r"\1 M", line))
    if phrases.GIVEN.search(line):
        return True
    if phrases.NAMED.search(_WORD.sub(lambda it: "O" if is_made_up(it[0]) else it[0], line)):
        return True
    return any(
        not phrases.DISOWNED_BEFORE.search(line, max(0, it.start() - 60), it.start())
        and not phrases.DISOWNED_AFTER.match(line, it.end())
        for it in phrases.INVITED.finditer(line)
    )
