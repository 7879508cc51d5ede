"""A line in the lexicon's words: how each sentence reads, and the details of a meaning."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from gothi_bots.understanding import amounts, cues, patterns, roles
from gothi_bots.understanding.meaning import Intent, Meaning
from gothi_bots.understanding.shapes import PAUSE, Shape, Weighted, spaced
from gothi_bots.understanding.words import KNOWN
from gothi_rules.names import pair

Reading = tuple[Meaning, int]
"""What a sentence means, and what that is worth beside the clues."""

_PATTERN, _COURTESY, _GREETING = 4, 2, 0
_STRANGE_WORDS = 2
_PLAIN_OPENINGS = ("hello", "thanks", "sorry", "no", "yes")
_NAME = r"@(\d+)"
_STRUCK = re.compile(
    rf" (?:attack|against|take|get|on|vs) (?:on |at |house |of )*{_NAME} (?!s attack)"
)
_BACKED = re.compile(
    rf" (?:help|join|back) (?:company )?{_NAME} (?:s |to |in |their )*(?:attack|against|take)"
    rf"| {_NAME} (?:will |is |can |should )*(?:leads? |attack (?:on )?@)"
)
_COMPANY = re.compile(rf" company {_NAME} | {_NAME} s (?:attack|defend) ")
_GUARDED = re.compile(rf" (?:defend|hold) (?:of |at |my |your |house )*{_NAME}")
_BEFORE_A_NAME = frozenset({"attack", "against", "on", "of", "take", "defend", "company", "give"})


def fitting(shapes: Iterable[tuple[Intent, Shape]], text: str) -> Iterator[Intent]:
    return (intent for intent, shape in shapes if shape.search(text))


def is_strange(words: list[str], allowed: int = _STRANGE_WORDS) -> bool:
    """Whether they name nobody, and are too far from the game's words to be about the game."""
    strange = sum(word.isalpha() and word not in KNOWN for word in words)
    return strange > max(allowed, len(words) / 3) and all(word[0] != "@" for word in words)


@dataclass(frozen=True)
class Line:
    names: tuple[str, ...]
    speaker: str
    listener: str
    words: list[str]

    def readings(self, sentence: list[str]) -> Iterator[Reading]:
        sentence = self.without_address(sentence)
        words = [it for it in sentence if it != PAUSE]
        main = next(fitting(patterns.MAIN, spaced(words)), None)
        if main and not is_strange(words, max(_STRANGE_WORDS, len(words) // 2)):
            yield self.detailed(main, sentence), _PATTERN
            words = words[:1]  # A "not" further on belongs to the main meaning.
        elif is_strange(words, max(1, len(words) // 2)) and words[0] not in _PLAIN_OPENINGS:
            return
        for intent in fitting(cues.COURTESIES, spaced(words)):
            yield Meaning(intent), _GREETING if intent == Intent.GREET else _COURTESY

    def without_address(self, words: list[str]) -> list[str]:
        """The name of either end is most often only a way to address him, or to sign."""
        kept = [
            word
            for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
            if self._named(word) not in (self.listener, self.speaker)
            or before in _BEFORE_A_NAME
            or after == "s"
        ]
        return kept if set(kept) - {PAUSE} else ["hello"]

    def _named(self, word: str) -> str | None:
        return self.names[int(word[1:])] if word[0] == "@" else None

    def _others(self, words: list[str], role: Weighted = ()) -> list[str]:
        """The third parties that the words name, the likeliest in a role first."""
        ends = (None, self.speaker, self.listener)
        named = [it for it in dict.fromkeys(words) if self._named(it) not in ends]
        return [self.names[int(it[1:])] for it in roles.ranked(named, self.words, role)]

    def _meant(self, words: list[str], role: Weighted = (), *, at_least: int = 1) -> list[str]:
        """A sentence that names too few speaks of those whom the rest of the line names."""
        here = self._others(words, role)
        return here if len(here) >= at_least else self._others(self.words, role)

    def _found(self, shape: re.Pattern[str], text: str) -> str | None:
        match = shape.search(text)
        return self.names[int(match[match.lastindex or 0])] if match else None

    def detailed(self, intent: Intent, words: list[str]) -> Meaning:
        text = spaced(words)
        match intent:
            case Intent.ASSAULT:
                return self._assault(words)
            case Intent.ASK_DEFENSE | Intent.OFFER_DEFENSE:
                house, company = self._found(_GUARDED, text), self._found(_COMPANY, text)
                foe = next((it for it in self._meant(words) if it not in (house, company)), None)
                return Meaning(intent, target=house, company=company, foe=foe)
            case Intent.WARN:
                victim = self.listener if cues.AT_THE_LISTENER.search(text) else None
                suspect = next(iter(self._meant(words, roles.SUSPECT)), None)
                return Meaning(intent, target=suspect, victim=victim)
            case Intent.LEAK:
                spied_on = self._meant(words, roles.SPIED_ON, at_least=2)
                return Meaning(intent, between=pair(*spied_on[:2]) if spied_on[1:] else None)
            case Intent.PEACE:
                return Meaning(intent, evenly=bool(cues.EVENLY.search(text)))
            case Intent.ASK_NEWS | Intent.ASK_GIFT | Intent.OFFER_GIFT | Intent.REFUSE:
                return Meaning(intent, target=next(iter(self._meant(words)), None))
        return Meaning(intent)

    def _assault(self, words: list[str]) -> Meaning:
        text, whole = spaced(words), spaced(self.words)
        leader = self._found(_BACKED, text)
        company = leader and self._found(_COMPANY, text)
        target = self._found(_STRUCK, text)
        if target not in (self.speaker, self.listener):
            wider = words if target else self.words
            target = next((it for it in self._meant(wider, roles.STRUCK) if it != leader), target)
        if leader and not cues.TAKING_PART.search(whole):
            return Meaning(Intent.WARN, target=leader, victim=target)
        for scope in (text, whole):
            if leader is None and (mine := roles.speaker_leads(scope)) is not None:
                leader = self.speaker if mine else self.listener
        promised = bool(cues.PROMISE.search(text))
        return Meaning(Intent.ASSAULT, target, leader, company=company, promised=promised)

    def names_a_target(self) -> bool:
        return bool(_STRUCK.search(spaced(self.words)))

    def allocation(self, found: list[Meaning]) -> dict[str, Decimal] | None:
        persons = {f"@{number}": name for number, name in enumerate(self.names)}
        persons |= dict.fromkeys(("i", "me", "myself", "mine"), self.speaker)
        persons |= dict.fromkeys(("you", "yourself", "yours"), self.listener)
        terms = amounts.allocation(self.words, persons)
        asked = [it for it in found if it.intent == Intent.PEACE]
        if len(terms) > 1:
            other = is_strange(self.words) or self.names_a_target()
            return terms if asked or not other else None
        return terms if asked and not any(it.evenly for it in asked) else None
