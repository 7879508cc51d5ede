"""Tells a made-up word, which may be a username, from an everyday one."""

import re
from functools import cache
from importlib.resources import files

from gothi_comms.contact.words import DIGITS, GOTHI, SERVICES, VAGUE

_INFLECTED = re.compile(
    r"(?:ed|ing|ly|[ts]ion|ness|ous|ful|less|[ai]ble|ity|ive|[ae]n(?:ce|t)|ure|[^g]ate|tic|[inrtu]al"
    r"|is[mt]|[aeo]ry|i[sz]e)s?$"
)
_ENDINGS = (("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("er", ""), ("r", ""), ("ers", ""))
_DRAWN_OUT = re.compile(r"(.)\1\1|(..)\2\2")


@cache
def _known() -> frozenset[str]:
    """Words of four letters or more, but for those that `_INFLECTED` takes."""
    everyday = files(__package__).joinpath("english.txt").read_text(encoding="ascii").split()
    return SERVICES.union(everyday, VAGUE, DIGITS, ["gothi", "skald"])


def is_made_up(word: str) -> bool:
    """A rare word or a typo also is, so this is only ever half of the evidence."""
    if len(word) < 5 or not word.isalpha() or is_a_gothi(word):
        return False
    if _DRAWN_OUT.search(word) or (_INFLECTED.search(word) and not _is_a_king(word)):
        return False
    stems = (word.removesuffix(ending) + restored for ending, restored in _ENDINGS)
    return _known().isdisjoint(stems)


def _is_a_king(word: str) -> bool:
    """`ravenking` and `lonelyviking` only look like verbs."""
    verb = not _known().isdisjoint((word[:-3], word[:-3] + "e"))
    return word.endswith("king") and len(word) > 7 and not verb


def is_a_gothi(word: str) -> bool:
    """However it is spelled or declined: Njall, Hallgerdur."""
    return any(word[:3] == it[:3] and abs(len(word) - len(it)) <= 2 for it in GOTHI)
