"""The developers' fund against gas and jury fees."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean

from gothi_cli.analysis.report.charts import Figure, Section
from gothi_cli.analysis.report.figures import percent
from gothi_cli.economy.assumptions import ANSWER_GAS, CHECKPOINT_GAS, GROWS, Prices
from gothi_cli.economy.estimates import Estimate, mean
from gothi_cli.economy.report.drawing import (
    Caption,
    Curve,
    brief,
    by_day,
    coins,
    dollars,
    number,
    ranged,
)
from gothi_cli.economy.runs import History
from gothi_cli.economy.study import Study
from gothi_cli.words import counted

_GWEI = 0.01, 0.1, 1, 10, 100
_CHALLENGES = 0, 1, 10


def break_even(
    runs: Sequence[History], prices: Prices, gas: Callable[[History], float] = lambda it: it.gas
) -> Estimate | None:
    """The coin's price at which the fund's income buys its gas. None if it has no sure income."""
    income, bill = mean(it.income for it in runs), prices.dollars(fmean(map(gas, runs)))
    if (least := income.ends[0]) <= 0:
        return None
    return Estimate(bill / income.value, income.interval and (bill / income.ends[1], bill / least))


def section(study: Study) -> Section:
    prices = study.premises.prices
    balance = Caption(
        "balance",
        "The fund, less the gas that it owes",
        f"At the assumed prices a checkpoint costs {dollars(prices.dollars(CHECKPOINT_GAS))}, or "
        f"{coins(prices.dollars(CHECKPOINT_GAS) / prices.coin)}. Below 0, the operator pays.",
    ).lines(by_day(study.histories, lambda it: it.fund), "day", "GTH")
    figures = [_break_even(study), balance, _flows(study), _challenges(study)]
    return Section("fund", "The fund against gas and juries", _finding(study), figures)


def _finding(study: Study) -> str:
    prices, runs = study.premises.prices, study.histories[GROWS]
    left = mean(it.days[-1].fund for it in runs).value
    outcome = (
        f"At the assumed {dollars(prices.coin)} a coin, the fund ends {coins(abs(left))} "
        f"{'short' if left < 0 else 'ahead'} where adoption grows."
    )
    if not (price := break_even(runs, prices)):
        return f"The fund has no sure income after the juries, so no price pays its gas. {outcome}"
    others = [
        f"{dollars(found.value) if (found := break_even(its, prices)) else 'no price'} if it {name}"
        for name, its in study.histories.items()
        if name != GROWS
    ]
    a_game = sum(it.income for it in runs) / sum(it.games for it in runs)
    bill = prices.dollars(fmean(it.gas for it in runs)) / prices.coin / study.premises.days
    return (
        f"With gas at {number(prices.gas)} gwei, the fund pays its way if a coin sells for "
        f"{ranged(price, dollars)} where adoption grows, against {' and '.join(others)}. {outcome} "
        f"At that price it takes {number(bill / a_game)} games a day to break even."
    )


def _break_even(study: Study) -> Figure:
    prices = study.premises.prices
    curves: dict[str, Curve] = {
        adoption: {
            gwei: price for gwei in _GWEI if (price := break_even(runs, replace(prices, gas=gwei)))
        }
        for adoption, runs in study.histories.items()
    }
    caption = Caption(
        "break-even",
        "The price at which the fund breaks even",
        f"Above a line, the fund pays for all its gas. Ether is at {dollars(prices.ether)}, and "
        "both scales are logarithmic.",
    )
    if not (curves := {name: it for name, it in curves.items() if it}):
        return Figure(caption.id, caption.title, "The fund has no sure income, so there is none.")
    curves[assumed := "the assumed price"] = dict.fromkeys(_GWEI, Estimate(prices.coin))
    return caption.lines(
        curves, "gas in gwei", "dollars a coin", dollars, guides=[assumed], logarithmic=True
    )


def _flows(study: Study) -> Figure:
    runs, prices = study.histories[GROWS], study.premises.prices
    a_gas = prices.dollars(1) / prices.coin
    found = {
        "in: its part of each game": (part := mean(it.flows.get("developers", 0) for it in runs)),
        "in: forfeits and lost bonds": mean(it.flows.get("forfeit", 0) for it in runs),
        "out: jury fees": (fees := mean(-it.flows.get("jury_fee", 0) for it in runs)),
        "out: checkpoints": mean(it.checkpoints * CHECKPOINT_GAS * a_gas for it in runs),
        "out: answers to challenges": mean(it.answers * ANSWER_GAS * a_gas for it in runs),
    }
    sentence = "In GTH, where adoption grows, at the assumed prices."
    if fees.value > 0 and part.value:
        cases = sum(it.cases for it in runs) / sum(it.games for it in runs)
        share = fees.value / part.value
        sentence += (
            f" Juries take {percent(share)} of its part, at {number(cases)} cases a game. They "
            f"would take all at {number(cases / share)}."
        )
    return Caption("flows", "What comes in and goes out", sentence).bars(found, ("Flow", "GTH"))


def _challenges(study: Study) -> Figure:
    def price(challenges: int) -> Estimate | None:
        gas = CHECKPOINT_GAS + challenges * ANSWER_GAS
        return break_even(runs, study.premises.prices, lambda it: it.checkpoints * gas)

    runs = study.histories[GROWS]
    caption = Caption(
        "challenges",
        "What challenges cost",
        "The price of a coin at which the fund breaks even where adoption grows, if every "
        "checkpoint is challenged so often. Each wallet can challenge once, and each challenge "
        "costs the operator an answer.",
    )
    if not price(0):
        return Figure(caption.id, caption.title, "The fund has no sure income to answer from.")
    found = {counted(it, "challenge"): price(it) for it in _CHALLENGES}
    found[f"one from each of {study.premises.players:,} players"] = price(study.premises.players)
    return caption.bars(found, ("A checkpoint has", "Price"), dollars, lambda it: f"${brief(it)}")
