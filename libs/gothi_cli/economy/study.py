"""Every run that the page needs."""

from collections import defaultdict
from dataclasses import dataclass, replace

from gothi_cli.bars import Report, unseen
from gothi_cli.economy import pool, runs
from gothi_cli.economy.assumptions import ADOPTION, Premises
from gothi_cli.economy.cheats import CHEATS, DEFENSES, RING, Cheat, Defenses, defenses_in, with_only
from gothi_cli.economy.pool import Pool
from gothi_cli.economy.runs import History, Trial
from gothi_events.terms import MINUTE

_BATCH_SECONDS = 5, 10 * MINUTE, 30 * MINUTE, 60 * MINUTE
_A_GAME = 400
"""A played game takes about as long as a day of so many players."""


@dataclass(frozen=True, slots=True)
class Study:
    """Each list has an item for each run. A cheat who meets no stranger needs only one."""

    premises: Premises
    pools: list[Pool]
    histories: dict[str, list[History]]
    trials: dict[tuple[Cheat, Defenses], list[Trial]]
    batches: dict[float, list[Trial]]
    """The ring of three with mixing on, by the seconds for which a batch gathers."""

    @property
    def yours(self) -> Defenses:
        return defenses_in(self.premises.settings)


def choices(yours: Defenses) -> list[Defenses]:
    """None, each alone, all, the operator's, and his with each one switched."""
    alone = [frozenset([it]) for it in DEFENSES]
    every = [frozenset(), *alone, frozenset(DEFENSES), yours, *(yours ^ it for it in alone)]
    return list(dict.fromkeys(every))


def conduct(premises: Premises, report: Report = unseen) -> Study:
    settings, numbers = premises.settings, range(premises.runs)
    yours = defenses_in(settings)
    tried = [(cheat, defenses) for cheat in CHEATS for defenses in choices(yours)]
    batches = sorted({*_BATCH_SECONDS, settings.queue_batch_seconds})
    crowded = sum(cheat.among_strangers for cheat, _ in tried)
    trial_days, mixing_days = premises.trial_days, premises.mixing_days
    total = premises.runs * (
        _A_GAME * sum(pool.GAMES_A_RUN.values())
        + sum(sum(runs.active_by_day(premises, it)) for it in ADOPTION)
        + premises.players * (crowded * trial_days + len(batches) * mixing_days)
    )
    done = 0

    def worked(amount: float) -> None:
        nonlocal done
        report(done := done + int(amount), total)

    study = Study(premises, [], defaultdict(list), defaultdict(list), defaultdict(list))
    for run in numbers:
        played: Pool = defaultdict(list)
        study.pools.append(played)
        for kind, game in pool.games(f"{premises.seed}-{run}", settings.ruleset):
            played[kind].append(game)
            worked(_A_GAME)
        for adoption in ADOPTION:
            study.histories[adoption].append(runs.history(premises, run, played, adoption, worked))
        for cheat, defenses in tried:
            if cheat.among_strangers or not run:
                under = replace(premises, settings=with_only(defenses, settings))
                trial = runs.trial(under, run, played, cheat, trial_days, worked)
                study.trials[cheat, defenses].append(trial)
        for seconds in batches:
            mixing = settings.model_copy(
                update={"queue_mixing": True, "queue_batch_seconds": seconds}
            )
            under = replace(premises, settings=mixing)
            study.batches[seconds].append(runs.trial(under, run, played, RING, mixing_days, worked))
    return study
