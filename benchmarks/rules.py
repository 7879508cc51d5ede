"""The rules alone: seven sheets checked and reconciled, in positions from random play."""

from random import Random
from statistics import median
from time import process_time

from gothi_rules import Options, Position, Sheet, legal_options, read_sheet, reconcile
from gothi_rules.kinsmen import KinsmenOption
from gothi_rules.skald import SkaldOption

TURNS = 2000
TURNS_A_GAME = 20
RUNS = 5


def turns_a_cpu_second() -> float:
    turns = _played(Random(1))
    rates = []
    for _ in range(RUNS):
        start = process_time()
        for position, sheets in turns:
            reconcile(position, sheets)
        rates.append(len(turns) / (process_time() - start))
    return median(rates)


def _played(chance: Random) -> list[tuple[Position, dict[str, Sheet]]]:
    turns: list[tuple[Position, dict[str, Sheet]]] = []
    while len(turns) < TURNS:
        position = Position.opening(seed=str(len(turns)))
        for _ in range(TURNS_A_GAME):
            position = position.with_lines(
                {it.between: chance.randrange(4) for it in position.comms}
            )
            sheets = {
                name: random_sheet(legal_options(position, name), chance)
                for name in position.living()
            }
            turns.append((position, sheets))
            outcome = reconcile(position, sheets)
            if outcome.ending:
                break
            position = outcome.position
    return turns


def random_sheet(options: Options, chance: Random) -> Sheet:
    """An order for every company and for the Skald."""

    def filled(option: KinsmenOption | SkaldOption) -> dict[str, object]:
        order: dict[str, object] = {"order": option.order}
        for name, blank in option.suborders.items():
            picks = chance.sample(blank.choices, 2 if blank.pick == "two" else 1)
            answers = {"one": picks[0], "two": picks, "any": [], "amounts": {picks[0]: options.pot}}
            order[name] = answers[blank.pick]
        return order

    kinsmen = {company: filled(chance.choice(it)) for company, it in options.kinsmen.items()}
    return read_sheet({"kinsmen": kinsmen, "skald": filled(chance.choice(options.skald))})
