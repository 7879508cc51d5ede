"""Holds a game's printed words against its public facts, in two ways.

Each sentence is read back into a claim, and every name and number in it must be the true one.
That trusts a wording to mean what its rule does; so `plain_english` also reads the words alone.
"""

import re

from tests.reporter import battle_claims, claims
from tests.reporter.chronicle import Chronicle
from tests.reporter.plain_english import misstatements
from tests.reporter.reading import read


def falsehoods(reports, turn_limit=60, rules_read=None):
    """Each (turn, words) that the facts do not bear out."""
    accounts, found, wish = [it.account for it in reports], [], None
    for count, report in enumerate(reports, 1):
        game = Chronicle(accounts[:count], turn_limit)
        for article in (*report.prose.articles, report.prose.op_ed):
            title = re.sub(f"^Turn {game.turn}: ", "", article.title)
            body = [it for paragraph in article.text.split("\n\n") for it in read(paragraph)]
            parts = [*read(title, title=True), *body]
            house = next((slots["place"][0] for _, slots, _ in body if "place" in slots), None)
            said = {"last_wish": wish}
            for rule, slots, words in parts:
                if rule == "column.wish":
                    true, wish = slots["wish"] != wish, slots["wish"]
                else:
                    true = rule and _is_true(game, house, rule, slots, said)
                found += [] if true else [(game.turn, words)]
                said |= slots
            if article is not report.prose.op_ed:
                found += [(game.turn, it) for it in misstatements(game, house, article)]
            if rules_read is not None:
                rules_read.update(rule for rule, _, _ in parts)
    return found


def _is_true(game, house, rule, slots, said):
    if slots.get("when") == "last":
        slots = slots | {"when": game.turn - 1}
    common, readings = {}, None
    if house in game.present:
        common = battle_claims.common_slots(game, house)
        readings = battle_claims.readings(game, house, rule)
    if readings is None:
        readings = claims.readings(game, rule, said)
    return any(slots.items() <= (common | it).items() for it in readings)
