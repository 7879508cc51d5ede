"""The terms of a peace: who is to have how much."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import groupby, pairwise

from gothi_bots.understanding.shapes import PAUSE, shapes, spaced

_FARTHEST = 4
_COUNT = shapes(
    """^ # more|extra|spare|other|free? house|company|turn|turns|round|rounds|time|times|way|ways
    ^ # of|more|v|vs|on; ^ 1 thing|last|condition"""
)
_OWNING = shapes("^ i|you|@ only? have #; ^ lend me #")
_RATIO = shapes("# # split? in? my|your favour|favor|way")
_FOR = shapes("^ # for|to me|myself|you|yourself|@")
_BOTH = re.compile(
    r" (?:we|us) (?=(?:get |take )?(?:each (?:get |take )?\d|[\d.]+ each))"
    r"|(?<= each for) (?:2 of )?us "
)
_GETS = shapes("^ i|you|@ get|gets|take|takes #")
_EACH = frozenset({"each", "evenly"})

_Parts = list[tuple[int, str | Decimal]]


def allocation(words: Sequence[str], persons: Mapping[str, str]) -> dict[str, Decimal]:
    """Names and amounts that take turns, whichever comes first: `Aud 2` or `2 for me`."""
    words = _BOTH.sub(" you and i ", spaced(words)).split()
    parts: _Parts = []
    last_named = None
    for at, word in enumerate(words):
        if word in persons:
            parts.append((at, persons[word]))
            last_named = persons[word] if word[0] == "@" else last_named
        elif word in ("they", "them") and last_named:
            parts.append((at, last_named))
        elif word[-1].isdigit() and _is_amount(words, at):
            parts.append((at, Decimal(word)))
    if not any(isinstance(it, str) for _, it in parts) and _RATIO.search(spaced(words)):
        favoured = ("you", "i") if "your" in words else ("i", "you")
        shares = sorted((Decimal(it) for _, it in parts), reverse=True)
        return {persons[who]: share for who, share in zip(favoured, shares, strict=False)}
    readings = [_paired(parts, words), _paired(parts[::-1], words)]
    terms = min(readings, key=lambda it: (-len(it), sum(gap for gap, _ in it.values())))
    for at, amount in parts:  # "2 for me" and "I get 2" are plain, however the rest is put
        if isinstance(amount, Decimal) and _FOR.match(spaced(words[at : at + 3])):
            terms.setdefault(persons[words[at + 2]], (0, amount))
        elif isinstance(amount, Decimal) and _GETS.match(spaced(words[max(at - 2, 0) : at + 1])):
            terms[persons[words[at - 2]]] = (0, amount)
    return {name: amount for name, (_, amount) in terms.items()}


def _is_amount(words: Sequence[str], at: int) -> bool:
    """A number of Longhouses or of turns is not, and nor is what someone has already or lends."""
    owned = _OWNING.match(spaced(words[max(at - 2, 0) : at + 1]))
    return not owned and not _COUNT.match(spaced(words[at : at + 3]))


def _paired(parts: _Parts, words: Sequence[str]) -> dict[str, tuple[int, Decimal]]:
    """Each name with the amount that comes next, and how far apart the two are."""
    runs = [list(run) for _, run in groupby(parts, key=lambda it: isinstance(it[1], str))]
    terms: dict[str, tuple[int, Decimal]] = {}
    for names, ((there, amount), *_) in pairwise(runs):
        here = names[-1][0]
        if not isinstance(amount, Decimal) or abs(there - here) > _FARTHEST:
            continue
        gap = abs(there - here) + 2 * (PAUSE in words[min(here, there) : max(here, there)])
        shared = not _EACH.isdisjoint(words[max(there - 2, 0) : there + 3])
        for at, name in reversed(names if shared else names[-1:]):
            if not set(words[min(at, here) + 1 : max(at, here)]) <= {"and", PAUSE}:
                break
            terms[str(name)], here = (gap, amount), at
    return terms
