"""Saga names, and how what a person types is matched to them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from gothi_rules.values import Pair, Refusal

CLASSIC_NAMES = ("Aud", "Egil", "Gudrid", "Gunnar", "Hallgerd", "Njal", "Thord")

# None is an English word, with or without an ending, so redaction spares ordinary talk.
SAGA_NAMES = (
    *CLASSIC_NAMES,
    *("Asdis", "Bergthora", "Bjorn", "Eirik", "Flosi", "Freydis", "Gisli", "Grettir", "Gudrun"),
    *("Helga", "Hoskuld", "Ingolf", "Jorunn", "Ketil", "Kjartan", "Leif", "Melkorka", "Olaf"),
    *("Ragna", "Sigrid", "Snorri", "Thurid", "Vigdis"),
)

_LETTERS = str.maketrans({"þ": "th", "æ": "ae", "ø": "o", "œ": "oe"})


def is_silent(character: str) -> bool:
    """Whether this is an accent or an invisible character, which matching passes over."""
    return unicodedata.category(character) in ("Mn", "Me", "Cf")


def bare(text: str) -> str:
    """The text in lower case without accents. It keeps ð, which stands for d or for th."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(letter for letter in letters if not is_silent(letter)).translate(_LETTERS)


def fold(text: str) -> str:
    """The form in which two names are the same, whatever their case, accents and spaces."""
    return " ".join(bare(text).replace("ð", "d").split())


def word(text: str) -> str:
    """An order word or a key as the rules spell it: `Sue For Peace` is `sue_for_peace`."""
    if text.isascii() and text.isidentifier():
        return text.lower()
    return re.sub(r"[ -]+", "_", fold(text))


@lru_cache(maxsize=1024)
def alphabetical(name: str) -> tuple[str, str]:
    return fold(name), name


def in_order(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(names, key=alphabetical))


@lru_cache(maxsize=4096)
def pair(one: str, other: str) -> Pair:
    return (one, other) if alphabetical(one) <= alphabetical(other) else (other, one)


def pairs_in_order(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
    return tuple(sorted(pairs, key=_pair_order))


@lru_cache(maxsize=4096)
def _pair_order(ends: Pair) -> tuple[str, ...]:
    return *alphabetical(ends[0]), *alphabetical(ends[1])


def other_end(ends: Pair, gothi: str) -> str:
    return ends[1] if ends[0] == gothi else ends[0]


def identify(typed: str, names: Collection[str]) -> str:
    """The one of `names` that was meant."""
    if typed in names:
        return typed
    for spelling in (fold(typed), fold(bare(typed).replace("ð", "th"))):
        for name in names:
            if alphabetical(name)[0] == spelling:
                return name
    raise Refusal(
        "unknown_name", f"{typed[:64]!r} is not a name in this game: use {', '.join(names)}."
    )


def identify_all(typed: Iterable[str], names: Collection[str]) -> list[str]:
    """Like `identify`, where two spellings of one name would contradict each other."""
    found = [name if name in names else identify(name, names) for name in typed]
    if len(found) > 1 and len(set(found)) < len(found):
        twice = next(name for name in found if found.count(name) > 1)
        raise Refusal("named_twice", f"{twice} is named twice where once is needed.")
    return found
