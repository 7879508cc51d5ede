"""What a line of chat means. It reads with a lexicon and patterns, and needs no model."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from gothi_bots.understanding import cues, patterns
from gothi_bots.understanding.guesses import GUESSES
from gothi_bots.understanding.meaning import Intent, Meaning
from gothi_bots.understanding.words import KNOWN, sentences
from gothi_rules.names import pair

__all__ = ["Intent", "Meaning", "understand"]

_LESSER = [Intent.ASK_HELP, Intent.REFUSE, Intent.HESITATE, Intent.STAY_HOME]
_LESSER += [Intent.APOLOGIZE, Intent.THANK, Intent.AGREE, Intent.GREET]
_STRANGE_WORDS = 2
_PLAIN_OPENINGS = ("hello", "thanks", "sorry", "no", "yes")
_NAME = r"@(\d+)"
_STRUCK = re.compile(
    rf" (?:attack|against|take|get|on|vs) (?:on |at |house |of )*{_NAME}(?! s attack)"
)
_BACKED = re.compile(
    rf" (?:help|join|back) (?:company )?{_NAME} (?:s |to |in |their )*(?:attack|against|take)"
    rf"| {_NAME} (?:will |is |can |should )*(?:leads?|leading|attack (?:on )?@)"
)
_COMPANY = re.compile(rf" company {_NAME} | {_NAME} s (?:attack|defend) ")
_GUARDED = re.compile(rf" (?:defend|hold) (?:of |at |my |your |house )*{_NAME}")
_BEFORE_A_NAME = frozenset({"attack", "against", "on", "of", "take", "defend", "company", "give"})


def understand(text: str, *, names: Iterable[str], speaker: str, listener: str) -> list[Meaning]:
    """All that a line says, the main thing first. It is empty if nothing was understood."""
    names = tuple(names)
    said = list(sentences(text, names))
    line = _Line(names, speaker, listener, [word for words in said for word in words])
    found = [it for words in said for it in line.meanings(words, guessing=False)]
    if all(it.intent in (Intent.GREET, Intent.ASK_HELP) for it in found):
        found += line.meanings(line.words, guessing=True) if said else ()
    if terms := line.allocation(found):
        found = [Meaning(Intent.PEACE, allocation=terms), *found]
    return sorted(
        _merged(found), key=lambda it: it.intent in _LESSER and _LESSER.index(it.intent) + 1
    )


def _fitting(shapes: Iterable[tuple[Intent, re.Pattern[str]]], text: str) -> Iterator[Intent]:
    return (intent for intent, shape in shapes if shape.search(text))


def _merged(meanings: list[Meaning]) -> list[Meaning]:
    """One meaning of each intent, in which later sentences fill in what the first left unsaid."""
    merged: dict[Intent, Meaning] = {}
    for it in meanings:
        first = merged.setdefault(it.intent, it)
        merged[it.intent] = replace(
            first,
            target=first.target or it.target,
            leader=first.leader or it.leader,
            company=first.company or it.company,
            promised=first.promised or it.promised,
            evenly=first.evenly or it.evenly,
        )
    if (assault := merged.get(Intent.ASSAULT)) and assault.target:
        for reason in (Intent.WARN, Intent.ASK_GIFT):  # "Egil lied to me. Let us strike."
            if reason in merged and merged[reason].target == assault.target:
                merged[reason] = merged.pop(reason)
    if Intent.REFUSE in merged:
        merged.pop(Intent.AGREE, None)
    if Intent.ASK_HELP in merged and Intent.WARN in merged and not merged[Intent.WARN].victim:
        return [Meaning(Intent.ASK_DEFENSE, foe=merged[Intent.WARN].target)]
    if merged.keys() & {Intent.ASSAULT, Intent.ASK_DEFENSE}:
        merged.pop(Intent.ASK_HELP, None)  # "Help me!" is then the same request
    return list(merged.values())


@dataclass(frozen=True)
class _Line:
    names: tuple[str, ...]
    speaker: str
    listener: str
    words: list[str]

    def meanings(self, words: list[str], *, guessing: bool) -> Iterator[Meaning]:
        words = self._without_address(words)
        text = f" {' '.join(words)} "
        strange = sum(word.isalpha() and word not in KNOWN for word in words)
        courtesies = list(_fitting(cues.COURTESIES, text))
        main = next(_fitting(patterns.MAIN, text), None)
        if not main and guessing:
            main = next(_fitting(GUESSES, text), None)
        if main and ("@" in text or strange <= max(_STRANGE_WORDS, len(words) / 2)):
            yield self._detailed(main, text, self._others(words) or self._others(self.words))
            # A "not" further on belongs to the main meaning.
            yield from map(Meaning, _fitting(cues.COURTESIES, f" {words[0]} "))
        elif strange <= max(len(words) / 2, 1) or words[0] in _PLAIN_OPENINGS:
            yield from map(Meaning, courtesies)

    def _without_address(self, words: list[str]) -> list[str]:
        """The name of either end is most often only a way to address him, or to sign."""
        return [
            word
            for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
            if self._named(word) not in (self.listener, self.speaker)
            or before in _BEFORE_A_NAME
            or after == "s"
        ] or ["hello"]

    def _named(self, word: str) -> str | None:
        return self.names[int(word[1:])] if word[0] == "@" else None

    def _others(self, words: list[str]) -> list[str]:
        named = dict.fromkeys(map(self._named, words))
        return [name for name in named if name and name not in (self.speaker, self.listener)]

    def _found(self, shape: re.Pattern[str], text: str) -> str | None:
        match = shape.search(text)
        return self.names[int(match[match.lastindex or 0])] if match else None

    def _detailed(self, intent: Intent, text: str, others: list[str]) -> Meaning:
        first = others[0] if others else None
        match intent:
            case Intent.ASSAULT:
                return self._assault(text, others)
            case Intent.ASK_DEFENSE | Intent.OFFER_DEFENSE:
                house, company = self._found(_GUARDED, text), self._found(_COMPANY, text)
                foe = next((name for name in others if name not in (house, company)), None)
                return Meaning(intent, target=house, company=company, foe=foe)
            case Intent.WARN:
                assaulted = re.search(" (?:attack|after|against) (?:on )?your? ", text)
                return Meaning(intent, target=first, victim=self.listener if assaulted else None)
            case Intent.LEAK:
                return Meaning(intent, between=pair(*others[:2]) if len(others) > 1 else None)
            case Intent.PEACE:
                return Meaning(intent, evenly=bool(cues.EVENLY.search(text)))
            case Intent.ASK_NEWS | Intent.ASK_GIFT | Intent.OFFER_GIFT | Intent.REFUSE:
                return Meaning(intent, target=first)
        return Meaning(intent)

    def _assault(self, text: str, others: list[str]) -> Meaning:
        leader = self._found(_BACKED, text)
        company = leader and self._found(_COMPANY, text)
        target = self._found(_STRUCK, text) or next((it for it in others if it != leader), None)
        whole = f" {' '.join(self.words)} "
        if leader and not re.search(" (?:help|join|back|leads?|leading|we|us) ", whole):
            return Meaning(Intent.WARN, target=leader, victim=target)
        for scope in (text, whole):
            if leader is None and cues.SPEAKER_LEADS.search(scope):
                leader = self.speaker
            elif leader is None and not cues.JOINTLY.search(scope):
                leader = self.listener if cues.LISTENER_LEADS.search(scope) else None
        promised = bool(cues.PROMISE.search(text))
        return Meaning(Intent.ASSAULT, target, leader, company=company, promised=promised)

    def allocation(self, found: list[Meaning]) -> dict[str, Decimal] | None:
        """Names and amounts that take turns, whichever comes first: `Aud 2` or `2 for me`."""
        persons = {"i": self.speaker, "me": self.speaker, "you": self.listener}
        parts: list[tuple[int, str | Decimal]] = []
        for at, word in enumerate(self.words):
            if word[-1].isdigit() and word[0] != "@":
                parts.append((at, Decimal(word)))
            elif name := self._named(word) or persons.get(word):
                parts.append((at, name))
        readings = [_paired(parts), _paired(parts[::-1])]
        terms = min(readings, key=lambda it: (-len(it), sum(gap for gap, _ in it.values())))
        intents = {it.intent for it in found}
        if Intent.PEACE in intents or (len(terms) > 1 and Intent.ASSAULT not in intents):
            spoken_of = len(terms) > 1 or (terms and not any(it.evenly for it in found))
            return {name: amount for name, (_, amount) in terms.items()} if spoken_of else None
        return None


def _paired(parts: list[tuple[int, str | Decimal]]) -> dict[str, tuple[int, Decimal]]:
    """Each name with the amount that comes straight after it, and the words between the two."""
    return {
        name: (abs(there - here), amount)
        for (here, name), (there, amount) in pairwise(parts)
        if isinstance(name, str) and isinstance(amount, Decimal) and abs(there - here) <= 3
    }
