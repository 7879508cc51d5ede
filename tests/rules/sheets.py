"""Every sheet that gives a single order, legal or not, to probe what a seat is refused."""

from functools import cache
from itertools import combinations, permutations, product

from gothi_rules import Refusal, check_sheet, read_sheet
from tests.rules.positions import GOTHI, LEVELS
from tests.rules.table import assault, support

ACTIONS = ("assault", "defend")
WITHOUT_BLANKS = ("contact", "survey", "denounce", "mask", "intercept", "harvest", "berserker")


@cache
def every_single_order(pot):
    """Each such sheet as JSON, with the same sheet parsed."""
    kinsmen = [
        *(assault(name) for name in GOTHI),
        *({"order": "defend", "longhouse": name} for name in GOTHI),
        *(support(*blanks) for blanks in product(GOTHI, ACTIONS, GOTHI)),
    ]
    sheets = [
        *({"kinsmen": {company: order}} for company, order in product(GOTHI, kinsmen)),
        *({"skald": order} for order in _skald_orders(pot)),
        *({"gifts": {longhouse: to}} for longhouse, to in product(GOTHI, GOTHI)),
        *({"pledges": {name: level}} for name, level in product(GOTHI, LEVELS)),
    ]
    return [(sheet, read_sheet(sheet)) for sheet in sheets]


def _skald_orders(pot):
    yield from ({"order": order} for order in WITHOUT_BLANKS)
    for name in GOTHI:
        yield from ({"order": order, "gothi": name} for order in ("bind", "recon", "puppeth"))
        yield {"order": "hedge", "longhouse": name}
        yield {"order": "stretch", "action": "assault", "longhouse": name}
        yield {"order": "stretch", "action": "support", "longhouse": name}
        yield {"order": "sue_for_peace", "allocation": {name: pot}}
    for ends in combinations(GOTHI, 2):
        yield from ({"order": order, "between": ends} for order in ("leak", "disrupt"))
        yield from ({"order": "tap", "between": ends, "relationship": it} for it in LEVELS)
    for leader, other in permutations(GOTHI, 2):
        yield {"order": "enjoin", "leader": leader, "supporters": [other], "longhouse": other}


def verdict(position, gothi, sheet):
    """All that the sender is told of a refusal, or None if the sheet is accepted."""
    try:
        check_sheet(position, gothi, sheet)
    except Refusal as refusal:
        return refusal.code, refusal.detail
    return None
