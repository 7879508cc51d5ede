"""What a line of chat means. It reads with a lexicon and patterns, and needs no model.

Each sentence is read by the first pattern that fits it. Then the clues of the whole line are
weighed, to choose the main meaning from those readings or to overrule them.
"""

from collections.abc import Iterable
from dataclasses import replace

from gothi_bots.understanding import cues
from gothi_bots.understanding.line import Line, Reading, fitting, is_strange
from gothi_bots.understanding.meaning import Intent, Meaning
from gothi_bots.understanding.shapes import PAUSE, spaced
from gothi_bots.understanding.weighing import point, rank
from gothi_bots.understanding.words import sentences

__all__ = ["Intent", "Meaning", "understand"]


def understand(text: str, *, names: Iterable[str], speaker: str, listener: str) -> list[Meaning]:
    """All that a line says, the main thing first. It is empty if nothing was understood."""
    names = tuple(names)
    said = list(sentences(text, names))
    if not said:
        return []
    line = Line(names, speaker, listener, [it for words in said for it in (PAUSE, *words)][1:])
    readings = [list(line.readings(words)) for words in said]
    read = _granted_last(readings, said)
    found, whole = [it for it, _ in read], line.without_address(line.words)
    worth = [(it.intent, worth) for it, worth in read]
    ending = spaced(line.without_address(said[-1]) if said[1:] else ())
    main = point(
        spaced(whole),
        ending,
        worth,
        strange=is_strange(whole),
        settled=all(readings) and len(said) > 1,
    )
    if main and all(it.intent != main for it in found):
        plain = set(fitting(cues.PLAIN, spaced(whole)))
        found = [line.detailed(main, whole), *(it for it in found if it.intent in plain)]
    if terms := line.allocation(found):
        main, warlike = Intent.PEACE, line.names_a_target()
        found = [it for it in found if warlike or it.intent != Intent.ASSAULT]
        found = [Meaning(main, allocation=terms), *found]
    return sorted(_merged(found, main), key=lambda it: (it.intent != main, rank(it.intent)))


def _granted_last(readings: list[list[Reading]], said: list[list[str]]) -> list[Reading]:
    """What comes before a "but" is only granted, so it goes last and is worth less."""
    meant: list[Reading] = []
    granted: list[Reading] = []
    for read, after in zip(readings, [*said[1:], []], strict=True):
        if after == ["but"]:
            granted += ((meaning, worth // 2) for meaning, worth in read)
        else:
            meant += read
    return meant + granted


def _merged(meanings: list[Meaning], main: Intent | None) -> list[Meaning]:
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
    if Intent.REFUSE in merged:
        merged.pop(Intent.REFUSE if main == Intent.AGREE else Intent.AGREE, None)
    if merged.keys() & {Intent.ASSAULT, Intent.ASK_DEFENSE} and main != Intent.ASK_HELP:
        merged.pop(Intent.ASK_HELP, None)  # "Help me!" is then the same request
    return list(merged.values())
