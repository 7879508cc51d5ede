"""A small language for the shapes of sentences, in the lexicon's words.

In a pattern `a|b` is either word, `a_b` two words, `a?` a word that may be missing, `!a` any word
but that one, `@` a name and `#` a number. `..` skips up to three words of a clause and `...` up to
twelve of any, but never a `not`. `~` skips up to forty, whatever they are. `^` and `$` are the ends
of a clause. No gap is unbounded, so no line can make a search slow.
"""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from gothi_bots.understanding.meaning import Intent

PAUSE = ","
"""It stands between clauses. The clues see it, and the patterns of a sentence do not."""

_GAPS = {
    "..": r"(?:(?!not |, )\S+ ){0,3}?",
    "...": r"(?:(?!not )\S+ ){0,12}?",
    "~": r"(?:\S+ ){0,40}?",
    "^": "(?:(?<=^ )|(?<=, ))",
    "$": "(?=,|$)",
}
_CLASSES = {
    "THEY": "@|they|someone|everyone|anyone|others|people",
    "WE": "i|we",
    "MINE": "i|my_company",
    "YOURS": "you|your_company",
    "AUX": "will|can|is|would|should|is_will|have_to|want_to|will_is|can_is|is_one_to",
    "WH": "what|who|whom|where|which|how|whose",
    "ASK": "is|do|did|have|will|can|would|should|was|were",
}


class Shape:
    """An expression that is compiled at its first use, since all of them would slow every start."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    @cached_property
    def search(self) -> Callable[[str], re.Match[str] | None]:
        return re.compile(self.pattern).search

    @cached_property
    def match(self) -> Callable[[str], re.Match[str] | None]:
        return re.compile(self.pattern).match


Weighted = tuple[tuple[int, Shape], ...]


def _regex(pattern: str) -> str:
    parts = []
    for atom in pattern.split():
        words = "|".join(_CLASSES.get(it, it) for it in atom.strip("!?").split("|"))
        words = words.replace("_", " ").replace("@", r"@\d+").replace("#", r"[\d.]+")
        if atom.startswith("!"):
            parts.append(rf"(?!(?:{words}) )\S+ ")
        else:
            parts.append(_GAPS.get(atom) or f"(?:(?:{words}) ){'?' * atom.endswith('?')}")
    return "".join(parts)


def shapes(patterns: str) -> Shape:
    """One expression for patterns that are parted by semicolons or lines."""
    listed = [it.strip() for it in re.split("[;\n]", patterns)]
    return Shape(f" (?:{'|'.join(_regex(it) for it in listed if it)})")


def weighted(table: str) -> Weighted:
    """An entry is `weight: patterns`. It is one kind of evidence, and so counts once at most."""
    _, *parts = re.split(r"(-?\d):", table)
    return tuple(zip(map(int, parts[::2]), map(shapes, parts[1::2]), strict=True))


def _sections(table: str) -> Iterable[tuple[Intent, str]]:
    _, *parts = re.split(r"\[(\w+)\]", table)
    return zip(map(Intent, parts[::2]), parts[1::2], strict=True)


def in_order(table: str) -> tuple[tuple[Intent, Shape], ...]:
    """Patterns under headings such as `[assault]`, which may come more than once."""
    return tuple((intent, shapes(patterns)) for intent, patterns in _sections(table))


def by_intent(table: str) -> dict[Intent, Weighted]:
    """Weighted entries under such headings."""
    return {intent: weighted(entries) for intent, entries in _sections(table)}


def weight(entries: Weighted, text: str) -> int:
    return sum(worth for worth, shape in entries if shape.search(text))


def spaced(words: Iterable[str]) -> str:
    """Words as the shapes read them."""
    return f" {' '.join(words)} "
