"""What farmers and rings earn, with each defense on and off."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from gothi_cli.analysis.report.charts import Figure, Section
from gothi_cli.analysis.report.figures import percent
from gothi_cli.economy.cheats import CHEATS, DEFENSES, RAIDING_FARM, RING, Cheat, Defense, Defenses
from gothi_cli.economy.estimates import Estimate, mean, mean_of_known
from gothi_cli.economy.pool import Kind
from gothi_cli.economy.report.drawing import Caption, number, ranged, within
from gothi_cli.economy.runs import Trial
from gothi_cli.economy.study import Study
from gothi_cli.words import counted
from gothi_events.terms import MINUTE
from gothi_rules.position import SEATS


def earns(study: Study, cheat: Cheat, defenses: Defenses) -> Estimate:
    return within(mean(it.coins for it in study.trials[cheat, defenses]))


def saving(study: Study, cheat: Cheat, defense: Defense) -> Estimate:
    """What a defense takes from a cheat, run by run, with the others as the operator has them."""
    off, on = (study.trials[cheat, it] for it in (study.yours - {defense}, study.yours | {defense}))
    return mean(one.coins - other.coins for one, other in zip(off, on, strict=True))


def best_paid(study: Study, defenses: Defenses) -> Cheat:
    return max(CHEATS, key=lambda it: earns(study, it, defenses).value)


def section(study: Study) -> Section:
    takings = [
        Caption(it.id, it.name.capitalize(), f"{it.plan} GTH a day, for all its accounts.").bars(
            _by_defenses(study, it, lambda trial: trial.coins), ("Defenses", "GTH a day")
        )
        for it in CHEATS
    ]
    loss = Caption(
        "loss",
        "What a farm costs the honest",
        f"GTH for an honest seat, beside {RAIDING_FARM.name}.",
    ).bars(_by_defenses(study, RAIDING_FARM, lambda it: it.an_honest_seat), ("Defenses", "GTH"))
    price = Caption(
        "price",
        "What the defenses cost the honest",
        f"Seats a day for all {study.premises.players:,} honest players, beside {RING.name}.",
    ).bars(_by_defenses(study, RING, lambda it: it.honest_seats), ("Defenses", "Seats a day"))
    figures = [_switches(study), *takings, _tables(study), _batches(study), loss, price]
    return Section("farming", "Farms and rings", _finding(study), figures)


def _finding(study: Study) -> str:
    def best(defenses: Defenses) -> str:
        cheat = best_paid(study, defenses)
        found = earns(study, cheat, defenses)
        return (
            f"{cheat.name}, at {ranged(found, unit=' GTH a day')}"
            if found.value
            else "none: all get 0"
        )

    cut = {
        defense: sum(saving(study, it, defense).ends[0] > 0 for it in CHEATS)
        for defense in DEFENSES
    }
    first, *others = sorted(DEFENSES, key=lambda it: -cut[it])
    return (
        f"Of the {len(CHEATS)} cheats below, the best paid under your settings is "
        f"{best(study.yours)}. With no defense it is {best(frozenset())}, and with all four "
        f"{best(frozenset(DEFENSES))}. {first.capitalize()} is shown to cut the earnings of "
        f"{cut[first] or 'none'} of them, "
        + ", ".join(f"{it} of {cut[it] or 'none'}" for it in others)
        + "."
    )


def _by_defenses(
    study: Study, cheat: Cheat, measure: Callable[[Trial], float | None]
) -> dict[str, Estimate | None]:
    chosen: dict[str, Defenses] = {
        "no defense": frozenset(),
        **{f"{it} alone": frozenset([it]) for it in DEFENSES},
        "all four": frozenset(DEFENSES),
        "your settings": study.yours,
    }
    return {
        label: mean_of_known(map(measure, study.trials[cheat, defenses]))
        for label, defenses in chosen.items()
    }


def _switches(study: Study) -> Figure:
    def cell(cheat: Cheat, defense: Defense) -> str:
        sides = study.yours - {defense}, study.yours | {defense}
        off, on = (number(earns(study, cheat, it).value) for it in sides)
        unsure = off != on and not saving(study, cheat, defense).differs_from_0
        return f"{off} \N{RIGHTWARDS ARROW} {on}{'*' * unsure}"

    return Figure(
        "switches",
        "Each defense, off and then on",
        "GTH a day, with the other three as you have them. A change with a * is within the noise.",
        heads=("Defense", *(it.name.capitalize() for it in CHEATS)),
        rows=[
            (f"{it} ({'on' if it in study.yours else 'off'})", *(cell(one, it) for one in CHEATS))
            for it in DEFENSES
        ],
    )


def _tables(study: Study) -> Figure:
    played = {
        mates: [game for pool in study.pools for game in pool[Kind(mates)]]
        for mates in range(2, SEATS + 1)
    }
    found = {
        f"{mates} at a table, in {counted(len(games), 'game')}": mean(
            it.won_by(mates) / mates for it in games
        )
        for mates, games in played.items()
    }
    best = max(played, key=lambda mates: fmean(it.won_by(mates) / mates for it in played[mates]))
    share = fmean(it.won_by(best) for it in played[best]) / SEATS
    return Caption(
        "collusion",
        "What collusion wins",
        f"GTH a seat in games that were really played, where a fair share is 1. It pays best for "
        f"{best}, who take {percent(share)} of the pot. The bots do not see that they face a ring.",
    ).bars(found, ("Colluders", "GTH a seat"))


def _batches(study: Study) -> Figure:
    together: dict[str, Estimate | None] = {}
    a_seat: list[str] = []
    for seconds, trials in study.batches.items():
        waited = mean_of_known(it.minutes_waited for it in trials)
        if waited and (share := mean_of_known(it.together for it in trials)):
            length = f"{seconds:g} s" if seconds < 2 * MINUTE else f"{seconds / MINUTE:g} min"
            together[f"{length}, and a wait of {waited.value:.0f} min"] = within(share, 1)
            a_seat.append(ranged(within(mean(it.coins / it.seats for it in trials if it.seats))))
    sentence = (
        f"How often {RING.name} gets one table with mixing on, by GOTHI_QUEUE_BATCH_SECONDS, "
        "and everyone's mean wait for a seat. A batch of seven can be seated in only one way."
    )
    if a_seat:
        sentence += f" From first to last, its GTH a seat go from {a_seat[0]} to {a_seat[-1]}."
    figure = Caption("batches", "How long a batch must gather", sentence).bars(
        together, ("Batch", "Together"), percent, percent
    )
    rows = [(*row, earned) for row, earned in zip(figure.rows, a_seat, strict=True)]
    return replace(figure, heads=(*figure.heads, "GTH a seat"), rows=rows)
