"""What a recorded game comes to for each of its players."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import inf

from gothi_events.coins.settings import CoinSettings
from gothi_events.records.events import GameRecorded, ResultEntered, SkillChange, Tenure
from gothi_events.terms import KINDS_WITH_COINS
from gothi_records.rating import Skill, changes


def rated_tenures(game: GameRecorded) -> list[Tenure]:
    """Those who began a game answer for their seats. A substitute did not make his position.

    A game that left them all level says nothing of skill, and would only make the model surer.
    """
    if game.kind not in KINDS_WITH_COINS or game.ending == "void":
        return []
    first = [it for it in game.tenures if not it.substitute and not it.bot]
    return first if len(set(map(_merit, first))) > 1 else []


def results(
    key: str, game: GameRecorded, season: str, skills: Mapping[str, Skill], settings: CoinSettings
) -> dict[str, ResultEntered]:
    """By player. `skills` may lack a newcomer."""
    holders = [it for it in game.tenures if not it.left]
    places = _places(holders) if game.ending != "void" else []
    place_of = dict(zip((it.player for it in holders), places, strict=False))
    changed, for_reliability = _changes(rated_tenures(game), skills), _shows_reliability(game)
    minted = game.kind == "standard" and not (settings.burn_bloodless_peace and _bloodless(game))
    tenures = defaultdict(list)
    for tenure in game.tenures:
        if not tenure.bot:
            tenures[tenure.player].append(tenure)
    return {
        player: ResultEntered(
            game=key,
            season=season,
            kind=game.kind,
            format=game.format,
            ended_at=game.ended_at,
            turns=game.turns,
            ending=game.ending,
            cancelled=game.cancelled,
            tenure=_joined(his),
            place=(place := place_of.get(player)),
            tied=place is not None and places.count(place) > 1,
            minted=sum((it.payout for it in his if minted), Decimal(0)),
            for_reliability=for_reliability,
            skill=changed.get(player),
        )
        for player, his in tenures.items()
    }


def _merit(tenure: Tenure) -> tuple[Decimal, float]:
    """Leaving is worse than any defeat, so that nobody saves his rating by it."""
    return (Decimal(-1), 0) if tenure.left else (tenure.payout, tenure.vanquished_in or inf)


def _places(tenures: Sequence[Tenure]) -> list[int]:
    merits = [_merit(it) for it in tenures]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def _changes(rated: Sequence[Tenure], skills: Mapping[str, Skill]) -> dict[str, SkillChange]:
    if not rated:
        return {}
    players, newcomer = [it.player for it in rated], Skill()
    before = [skills.get(it, newcomer) for it in players]
    return dict(zip(players, changes(before, _places(rated)), strict=True))


def _bloodless(game: GameRecorded) -> bool:
    return game.ending == "peace" and all(it.vanquished_in is None for it in game.tenures)


def _shows_reliability(game: GameRecorded) -> bool:
    """Anyone can make, rush or drop a game against bots or with phases of his own choosing."""
    with_bots = any(it.bot and not it.substitute for it in game.tenures)
    throw_away = game.kind == "private" and (with_bots or game.format == "custom")
    return not throw_away and not game.cancelled


def _joined(tenures: Sequence[Tenure]) -> Tenure:
    if len(tenures) == 1:
        return tenures[0]
    last = min(tenures, key=lambda it: it.left)
    counts = ("turns", "sheets", "captures")
    return last.model_copy(update={n: sum(getattr(it, n) for it in tenures) for n in counts})
