"""The trophies that games earn, and the words for every trophy."""

from collections.abc import Callable
from typing import NamedTuple

from gothi_events.records.api import Trophy
from gothi_events.records.events import ResultEntered
from gothi_records.career import Award, Career


class Feat(NamedTuple):
    title: str
    description: str
    done: Callable[[ResultEntered, Career], bool]


def _won(result: ResultEntered) -> bool:
    return result.place == 1 and not result.tied


SETTLER = "settler"
FEATS = {
    SETTLER: Feat("Settler", "Saw a first game to its end.", lambda it, _: it.place is not None),
    "raven_feeder": Feat(
        "Feeder of Ravens", "Captured a Longhouse.", lambda it, _: it.tenure.captures > 0
    ),
    "land_taker": Feat(
        "Land-Taker", "Captured three Longhouses in one game.", lambda it, _: it.tenure.captures > 2
    ),
    "high_seat": Feat(
        "High Seat", "Took a larger share of the pot than anyone else.", lambda it, _: _won(it)
    ),
    "allsherjargothi": Feat(
        "Allsherjargoði",
        "Was the last Gothi standing.",
        lambda it, _: _won(it) and it.ending == "domination",
    ),
    "silver_tongue": Feat(
        "Silver Tongue",
        "Won a peace without capturing a Longhouse.",
        lambda it, _: _won(it) and it.ending == "peace" and not it.tenure.captures,
    ),
    "peace_weaver": Feat(
        "Peace-Weaver",
        "Shared in a peace after ten turns or more.",
        lambda it, _: it.ending == "peace" and it.turns >= 10 and it.tenure.payout > 0,
    ),
    "winter_hardy": Feat(
        "Winter-Hardy",
        "Still held a Longhouse when winter came.",
        lambda it, _: it.ending == "winter" and it.tenure.payout > 0,
    ),
    "foster_kin": Feat(
        "Foster-Kin",
        "Took up an abandoned seat, and won it a share.",
        lambda it, _: it.tenure.substitute and it.tenure.payout > 0,
    ),
    "steadfast": Feat(
        "Steadfast",
        "Played games of a hundred turns in all, and missed none.",
        lambda _, career: career.unbroken_turns >= 100,
    ),
    "saga_worthy": Feat(
        "Saga-Worthy", "Played a hundred games.", lambda _, career: career.all_time.games >= 100
    ),
}
PLACES = {1: "Champion", 2: "Runner-Up", 3: "Third"}


def award_feats(career: Career, result: ResultEntered) -> None:
    """Any deed can be staged in a private game, so that earns the first trophy alone."""
    if result.cancelled:
        return
    for kind in (SETTLER,) if result.kind == "private" else FEATS:
        if kind not in career.awards and FEATS[kind].done(result, career):
            career.award(kind, result.ended_at)


def trophy_of(award: Award) -> Trophy:
    if award.place is None:
        title, description, _ = FEATS[award.kind]
    else:
        title = f"{award.kind.title()} {PLACES[award.place]}"
        description = f"Came {('first', 'second', 'third')[award.place - 1]} in a {award.kind}."
    return Trophy(title=title, description=description, **dict(award))
