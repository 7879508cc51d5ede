"""T1 to T3: the terms on which a game is played."""

from decimal import Decimal
from typing import Annotated, Literal, get_args

from pydantic import PlainSerializer

from gothi_rules.values import Value

Format = Literal["immersion", "serial", "blitz", "custom"]
Phase = Literal["open_comms", "order_entry", "reconciliation", "solitary_analysis"]
Kind = Literal["standard", "private", "staked", "tournament"]

KINDS_WITH_COINS: tuple[Kind, ...] = ("standard", "staked")
"""The games that the ledger settles. The others play for a notional pot."""
Motion = Literal["pause", "resume"]

PHASES: tuple[Phase, ...] = get_args(Phase)
MINUTE, HOUR = 60, 3600

POT = Decimal(7)
"""What a game is played for: real coins in a standard game, and notional ones otherwise."""

# A whole number is written without `.0`, as jq and JavaScript would rewrite it in a hashed log.
Seconds = Annotated[
    float, PlainSerializer(lambda it: int(it) if it % 1 == 0 else it, return_type=int | float)
]


class Phases(Value):
    """The length of each phase in seconds. 0 is none."""

    open_comms: Seconds
    order_entry: Seconds
    reconciliation: Seconds
    solitary_analysis: Seconds

    def length(self, phase: Phase) -> float:
        seconds: float = getattr(self, phase)
        return seconds


class Terms(Value):
    """`hour` is when a Serial game's Open Comms starts, `break_hour` when a night break does."""

    format: Format
    phases: Phases
    early_advance: bool = False
    public_chat: bool = False
    substitutes: bool = True
    hour: int | None = None
    break_hour: int | None = None


def _phases(*seconds: float) -> Phases:
    return Phases(**dict(zip(PHASES, seconds, strict=True)))


USUAL_TERMS: dict[Format, Terms] = {
    terms.format: terms
    for terms in (
        Terms(format="immersion", phases=_phases(45 * MINUTE, 5 * MINUTE, 0, 10 * MINUTE)),
        Terms(
            format="serial", phases=_phases(10 * HOUR, 15 * MINUTE, 11.75 * HOUR, 2 * HOUR), hour=10
        ),
        Terms(format="blitz", phases=_phases(3 * MINUTE, 30, 0, 30), early_advance=True),
    )
}
