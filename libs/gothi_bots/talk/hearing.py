"""A line as a bot takes it: without the sentences that are only some bot's manners."""

import re
from dataclasses import dataclass
from functools import lru_cache

from gothi_bots.talk.manners import COMMON, VOICES
from gothi_bots.talk.phrases import REQUESTS, STATEMENTS, Phrases
from gothi_bots.understanding import Meaning, understand
from gothi_bots.understanding.words import MOST_CHARACTERS

_SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")


def _sentences(*tables: Phrases) -> list[str]:
    ways = (way for table in tables for ways in table.values() for way in ways)
    return [it for way in ways for it in _SENTENCE_GAP.split(re.sub(r"{\w+}", "@", way))]


_MANNERS = frozenset(_sentences(COMMON, *VOICES.values()))
_STOCK = re.compile(
    "|".join(re.escape(it).replace("@", ".+") for it in _sentences(REQUESTS, STATEMENTS))
)


@dataclass(frozen=True)
class Heard:
    meanings: tuple[Meaning, ...]
    rounded_off: bool
    """It has manners in it, and so wants no answer that is only manners."""
    in_own_words: bool
    """It has a sentence that no bot would say."""

    @property
    def is_empty(self) -> bool:
        return self.rounded_off and not self.meanings


@lru_cache(maxsize=8192)
def hear(text: str, names: tuple[str, ...], speaker: str, listener: str) -> Heard:
    any_name = re.compile("|".join(map(re.escape, names)))
    sentences = _SENTENCE_GAP.split(text[:MOST_CHARACTERS])
    plain = [it for it in sentences if any_name.sub("@", it) not in _MANNERS]
    meanings = understand(" ".join(plain), names=names, speaker=speaker, listener=listener)
    return Heard(
        tuple(meanings),
        rounded_off=len(plain) < len(sentences),
        in_own_words=not all(map(_STOCK.fullmatch, plain)),
    )
