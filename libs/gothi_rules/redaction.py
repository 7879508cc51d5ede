"""K2: what is struck out of an intercepted transcript."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from gothi_rules.draws import draw
from gothi_rules.names import bare, fold, is_silent

MARK = "█████"

_LATIN = re.compile("[a-zð]+")
_ASCII_WORD = re.compile("([A-Za-z]+)")
_OTHER_STEMS = {"egil": ("agli",), "ketil": ("katli",), "bjorn": ("birni", "bjarnar")}
_POSSESSIVE = re.compile(rf"{MARK}['\u2018\u2019\u02bc`\u00b4][sS](?![^\W\d_])")


def blanked_lines(seed: str, turn: int, gothi: str, count: int) -> tuple[int, ...]:
    """Which of `count` lines, numbered from 0, this Gothi's Intercept loses whole."""
    return tuple(sorted(draw(seed, turn, "redact", gothi, range(count), count // 3)))


def redact(text: str, names: Iterable[str]) -> str:
    """The text with one fixed mark for every whole word that is one of the names."""
    if text.isascii():
        pieces = [piece for piece in _ASCII_WORD.split(text) if piece]
    else:
        pieces = ["".join(piece) for _, piece in groupby(text, _in_word)]
    words = list(map(str.lower if text.isascii() else bare, pieces))
    distinct = set(words)
    named = {word for name in names for word in filter(_pattern(name).fullmatch, distinct)}
    struck = [MARK if word in named else it for it, word in zip(pieces, words, strict=True)]
    return _POSSESSIVE.sub(MARK, "".join(struck))


def _in_word(character: str) -> bool:
    """A word is a run of Latin letters, so a name stands out in a script that has no spaces."""
    return is_silent(character) or bool(_LATIN.fullmatch(bare(character)))


@lru_cache(maxsize=256)
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(_declined(fold(name)))


def _declined(name: str) -> str:
    """A name with any Icelandic case ending: Njáll, Þórðr, Auðar, Egils, Snorra, Agli."""
    if name.endswith(("i", "a")):
        stem, endings = name[:-1], "(?:i|a|u)s?"
    elif name.endswith("ir"):
        stem, endings = name[:-1], "r?s?"
    else:
        stem, endings = name, f"(?:{re.escape(name[-1])}|r|ur|ar|ir|i|u)?s?"
    either = re.sub("th|d", lambda letter: f"(?:{letter[0]}|ð)", re.escape(stem))
    return "|".join([either + endings, *_OTHER_STEMS.get(name, ())])
