"""What is to be simulated. Nothing else decides a byte of the games."""

import re
from collections.abc import Iterable, Sequence

from pydantic import ValidationError

from gothi_cli.failure import Failure
from gothi_cli.policies import BUILT_IN
from gothi_rules import Ruleset
from gothi_rules.names import word
from gothi_rules.position import SEATS
from gothi_rules.reading import explain
from gothi_rules.values import Value


class Batch(Value):
    """`policies` has a name for each seat."""

    seed: int = 0
    first: int = 1
    games: int
    ruleset: Ruleset = Ruleset()
    policies: tuple[str, ...] = ("simple",) * SEATS
    prose: bool = False

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + self.games)

    def seed_of(self, number: int) -> str:
        """Neither rules nor policies are in it, so two batches can be compared game by game."""
        return f"{self.seed}-{number}"


def seat_policies(names: Sequence[str]) -> tuple[str, ...]:
    if len(names) > SEATS:
        raise Failure(f"There are {len(names)} policies, and a game has {SEATS} seats.")
    spelled = [name.lower() if name.lower() in BUILT_IN else name for name in names]
    return *spelled, *spelled[-1:] * (SEATS - len(spelled))


def read_ruleset(rules: Iterable[str]) -> Ruleset:
    """From words such as `elite_points=2`."""
    chosen: dict[str, int] = {}
    for rule in rules:
        typed, _, number = rule.partition("=")
        if (name := word(typed)) not in Ruleset.model_fields:
            raise Failure(f"There is no rule {typed!r}. Use {', '.join(Ruleset.model_fields)}.")
        if not re.fullmatch(r"\s*-?[0-9]{1,18}\s*", number):
            raise Failure(f"{name} needs a whole number, as in --rule {name}=2.")
        if chosen.setdefault(name, int(number)) != int(number):
            raise Failure(f"{name} is given twice, as {chosen[name]} and as {int(number)}.")
    try:
        return Ruleset(**chosen)
    except ValidationError as error:
        raise Failure(explain(error.errors())) from None
