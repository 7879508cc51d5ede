"""The grammar in `wordings/`, and the pen that writes one Report from it."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from itertools import product
from typing import NamedTuple
from zlib import crc32

from gothi_reporter.memory import Memory

Slots = Mapping[str, str | None]

# Primes above the length of any rule, so that each stride visits all its wordings.
_STRIDES = (101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157)
_DOUBLED_STOP = re.compile(r",(?=[,.:;])")


class Wording(NamedTuple):
    """One line of a rule: the slots that it needs, and each way to read its `[this|that]`."""

    needs: frozenset[str]
    forms: tuple[str, ...]


def _wording(line: str) -> Wording:
    choices = [part.split("|") for part in re.split(r"[\[\]]", line)]
    forms = tuple("".join(parts) for parts in product(*choices))
    return Wording(frozenset(re.findall(r"{(\w+)}", line)), forms)


RULES = {
    rule: tuple(map(_wording, lines.strip().splitlines()))
    for file in files(__package__).joinpath("wordings").iterdir()
    for rule, lines in tomllib.loads(file.read_text(encoding="utf-8")).items()
}


class Pen:
    """Deals each rule's wordings in an order of the game's own, and all before any comes again."""

    def __init__(self, memory: Memory, names: str, turn: int) -> None:
        self._memory = memory
        self._salt = crc32(names.encode())  # G4: the saga names are public, and the seed is not
        self._turn = turn
        self.dealt: dict[str, int] = {}

    def wear(self, rule: str) -> int:
        """How many of a rule's wordings this game has been through."""
        return self._memory.dealt.get(rule, 0) + self.dealt.get(rule, 0)

    def is_spent(self, rule: str) -> bool:
        return self.wear(rule) >= len(RULES[rule])

    def say(self, rule: str, slots: Slots | None = None, /, **more: str | None) -> str:
        return _sentence(next(self._deal(rule, {**(slots or {}), **more})))

    def proverb(self, theme: str) -> str:
        return self.say("proverb", saying=next(self._deal(f"saying.{theme}", {})))

    def headline(self, rule: str, slots: Slots) -> str:
        """One that the game has not had. No wording starts as the last resort does."""
        for title in map(_sentence, self._deal(rule, slots)):
            if not self._memory.may_have_headlined(title):
                return title
        return f"Turn {self._turn}: {self.say(rule, slots)}"

    def _deal(self, rule: str, slots: Slots) -> Iterator[str]:
        """Each wording in turn, but for those that need a slot which is empty."""
        wordings, lot = RULES[rule], crc32(rule.encode(), self._salt)
        stride = _STRIDES[(lot >> 16) % len(_STRIDES)]
        for _ in wordings:
            needs, forms = wordings[(lot + self.wear(rule) * stride) % len(wordings)]
            self.dealt[rule] = self.dealt.get(rule, 0) + 1
            if all(map(slots.get, needs)):
                yield forms[((lot >> 8) + self._turn) % len(forms)].format_map(slots)


def _sentence(text: str) -> str:
    # A slot that closes with a comma may land before another stop.
    return _DOUBLED_STOP.sub("", text[0].upper() + text[1:])
