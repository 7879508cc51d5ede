"""Supply against adoption."""

from collections import defaultdict
from math import ceil
from statistics import fmean

from gothi_cli.analysis.report.charts import Figure, Section
from gothi_cli.analysis.report.figures import percent
from gothi_cli.economy.assumptions import GROWS, JOINS_A_DAY
from gothi_cli.economy.estimates import Estimate, mean
from gothi_cli.economy.report.drawing import Caption, by_day, coins, number, ranged, within
from gothi_cli.economy.runs import Day
from gothi_cli.economy.study import Study
from gothi_cli.words import counted
from gothi_ledger.settlement import MINTED
from gothi_rules.position import SEATS
from gothi_rules.values import MILLIONTHS

A_GAME = MINTED / MILLIONTHS
_BINS = 6
_MONTH = 30


def final(study: Study, adoption: str = GROWS) -> Estimate:
    return within(mean(it.days[-1].supply for it in study.histories[adoption]))


def section(study: Study) -> Section:
    histories = study.histories
    players = Caption(
        "adoption", "Three kinds of adoption", "These are assumed. All else here follows from them."
    ).lines(by_day(histories, lambda it: it.active), "day", "active players")
    burned = mean(it.burned for it in histories[GROWS]).value
    supply = Caption(
        "coins",
        "Coins in being",
        "Minted less burned. Where adoption grows, "
        f"{coins(burned) if burned else 'none'} were burned.",
    ).lines(by_day(histories, lambda it: it.supply), "day", "GTH")
    figures = [players, supply, _by_crowd(study), _cap(study)]
    return Section("supply", "Supply against adoption", _finding(study), figures)


def _finding(study: Study) -> str:
    days, supply = study.premises.days, final(study)
    if not supply.value:
        return f"No coin is in being after {counted(days, 'day')}, even where adoption grows."
    others = " and ".join(
        f"{number(final(study, it).value)} if it {it}" for it in study.histories if it != GROWS
    )
    lately = ceil(days / 10)
    games = fmean(day.games for run in study.histories[GROWS] for day in run.days[-lately:])
    return (
        f"After {counted(days, 'day')} there are {ranged(supply, unit=' GTH')} if adoption grows, "
        f"against {others}. Growth ends at {coins(games * A_GAME)} minted a day, which would add "
        f"{percent(_MONTH * games * A_GAME / supply.value)} in the next {_MONTH} days."
    )


def _by_crowd(study: Study) -> Figure:
    bins = defaultdict[int, defaultdict[int, list[Day]]](lambda: defaultdict(list))
    for runs in study.histories.values():
        for run, history in enumerate(runs):
            for day in history.days:
                bins[round(_BINS * day.active / study.premises.players)][run].append(day)
    minted: dict[float, Estimate] = {
        round(fmean(it.active for it in runs[0])): within(
            mean(A_GAME * fmean(it.games for it in days) for days in runs.values())
        )
        for _, runs in sorted(bins.items())
    }
    wanted = {it: Estimate(it * JOINS_A_DAY * A_GAME / SEATS) for it in (0, *minted)}
    fewest, most = (
        f"{percent(minted[it].value / wanted[it].value)} among {it:,.0f}"
        for it in (min(minted), max(minted))
    )
    ideal = "if all who came got a seat"
    return Caption(
        "minting",
        "Minting against players",
        "A player gets no seat if he is barred, or gives up before a table fills. Of those who "
        f"come, the queue seats about {fewest} players and {most}.",
    ).lines({"minted": minted, ideal: wanted}, "active players", "GTH a day", guides=[ideal])


def _cap(study: Study) -> Figure:
    players, runs = study.premises.players, study.histories[GROWS]
    found = {
        "a mean day": mean(it.games / len(it.days) for it in runs),
        "the busiest day": mean(max(day.games for day in it.days) for it in runs),
    }
    sentence = "With no daily cap on a player, no number of games is sure to be enough."
    if each := study.premises.settings.max_minting_games_per_day:
        found["all at their daily cap"] = Estimate(most := ceil(players * each / SEATS))
        sentence = (
            f"{players:,} accounts at {each:,} a day can fill at most {most:,}. A contract with "
            f"that cap would let an operator who invents games mint {coins(most * A_GAME)} a day."
        )
    return Caption(
        "cap", "Games a day, for the contract's cap", f"Where adoption grows. {sentence}"
    ).bars(found, ("Day", "Games"))
