"""K2: what is struck out of an intercepted transcript."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from gothi_rules.draws import draw
from gothi_rules.names import bare, fold, is_silent

MARK = "█████"

_POSSESSIVE = re.compile(rf"{MARK}['\u2019\u02bc`\u00b4][sS](?![^\W\d_])")


def blanked_lines(seed: str, turn: int, gothi: str, count: int) -> tuple[int, ...]:
    """Which of `count` lines, numbered from 0, this Gothi's Intercept loses whole."""
    return tuple(sorted(draw(seed, turn, "redact", gothi, range(count), count // 3)))


def redact(text: str, names: Iterable[str]) -> str:
    """The text with one fixed mark for every whole word that is one of the names."""
    any_name = _any_of(tuple(names))
    pieces = ("".join(piece) for _, piece in groupby(text, _in_word))
    struck = "".join(MARK if any_name.fullmatch(bare(piece)) else piece for piece in pieces)
    return _POSSESSIVE.sub(MARK, struck)


def _in_word(character: str) -> bool:
    # U+02BC is an apostrophe that Unicode files under the letters.
    return (character.isalpha() and character != "\u02bc") or is_silent(character)


@lru_cache(maxsize=256)
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(_declined(fold(name)) for name in names))


def _declined(name: str) -> str:
    """A name with any Icelandic case ending: Njáll, Þórðr, Auðar, Egils, Snorra, Helgu."""
    if name.endswith(("i", "a")):
        stem, endings = name[:-1], "(?:i|a|u)s?"
    else:
        stem, endings = name, f"(?:{re.escape(name[-1])}|r|ur|ar|ir|i|u)?s?"
    either = re.sub("th|d", lambda letter: f"(?:{letter[0]}|ð)", re.escape(stem))
    return either + endings
