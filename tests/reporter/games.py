"""Whole games with no server, and the Reports that the paper writes of them."""

import random
from functools import cache

from gothi_reporter.memory import Memory
from gothi_reporter.prose import write_report
from gothi_rules import Position, Ruleset, public_account, read_sheet, reconcile
from gothi_rules.names import SAGA_NAMES
from tests.rules.positions import random_orders


def accounts_of(position, orders):
    """Play from a position until it ends or `orders`, given the position, returns None."""
    while (sheets := orders(position)) is not None:
        position = position.with_lines({comm.between: 2 for comm in position.comms})
        outcome = reconcile(position, {gothi: read_sheet(it) for gothi, it in sheets.items()})
        yield public_account(position, outcome)
        if outcome.ending:
            return
        position = outcome.position


def reports_of(accounts, turn_limit=60):
    memory, reports = Memory(), []
    for account in accounts:
        reports.append(write_report(account, memory, turn_limit))
        memory = memory.after(reports[-1])
    return reports


def scripted(*turns, seed="saga"):
    """The Reports of a game with the classic names and every rank, in which these are sent."""
    script, opening = iter(turns), Position.opening(seed=seed, ruleset=Ruleset(elite_points=0))
    return reports_of(accounts_of(opening, lambda _: next(script, None)))


def news(report):
    return "\n".join(f"{it.title}. {it.text}" for it in report.prose.articles)


def limit_of(seed):
    return 12 if seed % 5 == 4 else 60


@cache
def random_game(seed):
    """Orders that interlock, with calm spells between. In most games all have every rank."""
    rng = random.Random(seed)
    ruleset = Ruleset(elite_points=0 if seed % 4 else 3, turn_limit=limit_of(seed))

    def orders(position):
        sheets = random_orders(rng, _sandbox(position))
        mood = rng.random()
        for sheet in sheets.values():
            if position.turn < 3 and rng.random() < 0.8:
                sheet |= {"kinsmen": {}, "skald": {"order": "contact"}}
            elif mood < 0.2 or rng.random() < 0.25:
                sheet["kinsmen"] = {}
            if rng.random() < 0.7:
                sheet.pop("gifts", None)
            if position.turn < 8 and sheet.get("skald", {}).get("order") == "sue_for_peace":
                sheet["skald"]["allocation"] = {rng.choice(position.living()): "7"}
        return sheets

    opening = Position.opening(rng.sample(SAGA_NAMES, 7), seed=str(seed), ruleset=ruleset)
    return tuple(accounts_of(opening, orders))


def _sandbox(position):
    written = position.model_dump(mode="json")
    if not position.ruleset.elite_points:
        written["points"] = {
            gothi: dict.fromkeys(points, 3) for gothi, points in written["points"].items()
        }
    return written
