"""The patterns of bots and rings. Each function gives a signal's figures, or None."""

from collections.abc import Sequence
from statistics import median, quantiles
from typing import NamedTuple

from gothi_events.juries.events import CaseSignal
from gothi_events.juries.settings import JurySettings
from gothi_events.juries.votes import Charge
from gothi_events.records.events import GameRecorded

CHARGES: dict[str, Charge] = {
    "lopsided_splits": "collusion",
    "machine_timing": "botting",
    "stopped_messages": "outside_contact",
    "repeat_seating": "collusion",
}
"""The weightiest signal first."""


class Company(NamedTuple):
    """Of the recent games for coins, those that a suspect shared with one other player.

    In `gifts` of them a peace favoured him at the other's cost, and in `returns` the reverse.
    """

    partner: str
    together: int
    gifts: int
    returns: int
    his_games: int
    partners_games: int
    all_games: int


def splits_of(record: GameRecorded, factor: float) -> dict[str, int]:
    """1 for whom a peace paid `factor` times the share of his land, and -1 for that much less."""
    living = [it for it in record.tenures if it.longhouses and not it.left]
    if record.ending != "peace" or not living:
        return {}
    a_house = float(record.pot) / sum(it.longhouses for it in living)
    ratios = {it.player: float(it.payout) / (a_house * it.longhouses) for it in living}
    return {who: (ratio >= factor) - (ratio * factor < 1) for who, ratio in ratios.items()}


def repeat_seating(company: Company, settings: JurySettings) -> CaseSignal | None:
    """Where few play, all meet all the time. So it must be far more often than chance has it."""
    share = company.together / company.his_games
    by_chance = company.partners_games / company.all_games
    if (
        company.together < settings.signal_seating_games
        or share < settings.signal_seating_share
        or share < settings.signal_seating_factor * by_chance
    ):
        return None
    return CaseSignal(
        kind="repeat_seating",
        partner=company.partner,
        figures={
            "games_together": company.together,
            "share_of_his_games": round(share, 2),
            "times_likelier_than_chance": round(share / by_chance, 1),
        },
        thresholds={
            "games_together": settings.signal_seating_games,
            "share_of_his_games": settings.signal_seating_share,
            "times_likelier_than_chance": settings.signal_seating_factor,
        },
    )


def lopsided_splits(company: Company, settings: JurySettings) -> CaseSignal | None:
    """A hard bargain is no signal, nor are favours that are returned."""
    favours = company.gifts - company.returns
    share = favours / company.together
    if favours < settings.signal_split_games or share < settings.signal_split_share:
        return None
    return CaseSignal(
        kind="lopsided_splits",
        partner=company.partner,
        figures={
            "one_sided_peaces": favours,
            "games_together": company.together,
            "share_of_games_together": round(share, 2),
        },
        thresholds={
            "one_sided_peaces": settings.signal_split_games,
            "share_of_games_together": settings.signal_split_share,
        },
    )


def machine_timing(delays: Sequence[float], settings: JurySettings) -> CaseSignal | None:
    """`delays` are the seconds from each turn's start to his first sheet."""
    if len(delays) < settings.signal_timing_turns:
        return None
    low, _, high = quantiles(delays, n=4)
    if high - low > settings.signal_timing_seconds:
        return None
    return CaseSignal(
        kind="machine_timing",
        figures={
            "turns": len(delays),
            "seconds_to_first_sheet": round(median(delays), 3),
            "spread_in_seconds": round(high - low, 3),
        },
        thresholds={
            "turns": settings.signal_timing_turns,
            "spread_in_seconds": settings.signal_timing_seconds,
        },
    )


def stopped_messages(stops: int, settings: JurySettings) -> CaseSignal | None:
    if stops < settings.signal_stopped_messages:
        return None
    return CaseSignal(
        kind="stopped_messages",
        figures={"messages_stopped": stops},
        thresholds={"messages_stopped": settings.signal_stopped_messages},
    )
