"""What the point of a whole line is, when its sentences say several things or none."""

from collections.abc import Sequence

from gothi_bots.understanding import clues_of_peace, clues_of_war
from gothi_bots.understanding.meaning import Intent
from gothi_bots.understanding.shapes import shapes, weight

CLUES = clues_of_war.CLUES | clues_of_peace.CLUES
LESSER = (
    *(Intent.ASK_HELP, Intent.REFUSE, Intent.HESITATE, Intent.STAY_HOME),
    *(Intent.APOLOGIZE, Intent.THANK, Intent.AGREE, Intent.GREET),
)
"""What gives way to any other meaning, the least last."""

_PROPOSALS = (
    *(Intent.ASSAULT, Intent.ASK_DEFENSE, Intent.OFFER_DEFENSE, Intent.ALLIANCE, Intent.TRUCE),
    *(Intent.PEACE, Intent.LEAK, Intent.ASK_GIFT, Intent.OFFER_GIFT, Intent.THREATEN),
)
_NEEDED = {
    Intent.ASSAULT: shapes(
        "@; attack .. someone|anyone|together|with_me; help|join|want_to .. attack; to war"
    ),
    Intent.WARN: shapes("@; beware; THEY .. attack|plot|betray|after"),
    Intent.ASK_NEWS: shapes(
        "@|others|everyone|people|them|news|skald|hear|ally|anything|i|me|talk"
    ),
    Intent.ASK_GIFT: shapes("house|give|@; 1 of"),
    Intent.OFFER_GIFT: shapes("house|give|@; 1 of"),
    Intent.LEAK: shapes("@|leak"),
}
"""Without one of these, hints that add up are about something else."""
_ENOUGH = 2
_GIVING_WAY = 4
_ENOUGH_AMONG_STRANGE_WORDS = 3


def rank(intent: Intent) -> int:
    return LESSER.index(intent) + 1 if intent in LESSER else 0


def point(
    text: str, ending: str, read: Sequence[tuple[Intent, int]], *, strange: bool, settled: bool
) -> Intent | None:
    """The intent with most evidence: its clues, and the worth of a sentence that was read so.

    People give their reasons first, so the clues to a proposal count again in the `ending`.
    A `settled` line had every sentence read, and its clues only choose among those readings.
    """
    worth = dict(sorted(read, key=lambda it: it[1]))
    scores = {it: worth.get(it, 0) + weight(CLUES.get(it, ()), text) for it in Intent}
    for it in _PROPOSALS:
        if (again := weight(CLUES[it], ending)) >= _ENOUGH:
            scores[it] += again
    if any(not rank(it) and worth[it] >= _GIVING_WAY for it in worth):
        scores |= {it: scores[it] - _GIVING_WAY for it in LESSER if it in worth}
    enough = _ENOUGH_AMONG_STRANGE_WORDS if strange else _ENOUGH
    hinted = [
        it
        for it in Intent
        if not settled and scores[it] >= enough and (it not in _NEEDED or _NEEDED[it].search(text))
    ]
    place = {intent: at for at, (intent, _) in enumerate(read)}
    return max(
        (*worth, *hinted), key=lambda it: (scores[it], -rank(it), place.get(it, -1)), default=None
    )
