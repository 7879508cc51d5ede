"""The concentration of holdings."""

from collections.abc import Callable, Sequence

from gothi_cli.analysis.report.charts import Section
from gothi_cli.analysis.report.figures import percent
from gothi_cli.economy.assumptions import GROWS
from gothi_cli.economy.estimates import Estimate, gini, mean, mean_of_known, share_of_poorest
from gothi_cli.economy.report.drawing import Caption, Curve, by_day, number, ranged, within
from gothi_cli.economy.runs import History
from gothi_cli.economy.study import Study

_TITLE = "Who holds the coins"
_STEPS = 20


def _runs(study: Study) -> list[History]:
    return [it for it in study.histories[GROWS] if any(it.holdings)]


def richest(study: Study, part: float) -> Estimate | None:
    shares = mean_of_known(1 - share_of_poorest(it.holdings, 1 - part) for it in _runs(study))
    return shares and within(shares, 1)


def section(study: Study) -> Section:
    runs = _runs(study)
    tenth = richest(study, 0.1)
    by_coins = mean_of_known(gini(it.holdings) for it in runs)
    by_seats = mean_of_known(gini(it.seats) for it in runs)
    if not (tenth and by_coins and by_seats):
        return Section("holdings", _TITLE, "No player has a coin where adoption grows.", [])
    half = within(mean(share_of_poorest(it.holdings, 0.5) for it in runs), 1)
    by_coins, by_seats = within(by_coins, 1), within(by_seats, 1)
    cause = (
        "how long and often they are assumed to play"
        if 2 * by_seats.value > by_coins.value
        else "luck at the table"
    )
    finding = (
        f"Where adoption grows, the richest tenth of players hold {ranged(tenth, percent)} of the "
        f"players' coins, and the poorer half {percent(half.value)}. The Gini coefficient is "
        f"{_two(by_coins.value)}, and would be {_two(by_seats.value)} if every seat won the same: "
        f"most of it comes of {cause}."
    )
    curves = {
        "coins": _lorenz(runs, lambda it: it.holdings),
        "games played": _lorenz(runs, lambda it: it.seats),
        "all equal": {100 * it / _STEPS: Estimate(100 * it / _STEPS) for it in range(_STEPS + 1)},
    }
    lorenz = Caption(
        "lorenz",
        "Lorenz curves",
        "On the last day of growth, among all who ever sat at a table. The further a curve sags, "
        "the less equal they are.",
    ).lines(curves, "% of players, from the least", "% of the whole", guides=["all equal"])
    ginis = {
        adoption: {day: within(it, 1) for day, it in curve.items()}
        for adoption, curve in by_day(study.histories, lambda it: it.gini).items()
    }
    over_time = Caption(
        "gini",
        "The Gini coefficient by day",
        "It is 0 if all hold the same, and 1 if one holds all.",
    ).lines(ginis, "day", "Gini", _two)
    gone = within(mean(it.held_by_the_gone / sum(it.holdings) for it in runs), 1)
    holders = number(mean(len(it.holdings) for it in runs).value)
    shares = Caption(
        "shares",
        "Shares of the players' coins",
        f"On the last day of growth, of {holders} players.",
    ).bars(
        {
            "the richest 1%": richest(study, 0.01),
            "the richest 10%": tenth,
            "the poorer half": half,
            "those who have left": gone,
        },
        ("Who", "Share"),
        percent,
        percent,
    )
    causes = Caption(
        "causes",
        "Play and luck",
        "The Gini coefficient on that day. All play equally well here, and nobody buys, sells or "
        "stakes, so people's holdings are likely to be less equal.",
    ).bars({"as it is": by_coins, "if every seat won the same": by_seats}, ("Coins", "Gini"), _two)
    return Section("holdings", _TITLE, finding, [lorenz, over_time, shares, causes])


def _two(value: float) -> str:
    return f"{value:.2f}"


def _lorenz(runs: Sequence[History], of: Callable[[History], Sequence[float]]) -> Curve:
    return {
        100 * step / _STEPS: within(
            mean(100 * share_of_poorest(of(it), step / _STEPS) for it in runs), 100
        )
        for step in range(_STEPS + 1)
    }
