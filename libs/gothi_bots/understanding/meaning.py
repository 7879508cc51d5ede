"""What a line can mean to a bot."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum, auto

from gothi_rules.values import Pair


class Intent(StrEnum):
    ASSAULT = auto()
    ASK_DEFENSE = auto()
    OFFER_DEFENSE = auto()
    ALLIANCE = auto()
    TRUCE = auto()
    PEACE = auto()
    AGREE = auto()
    REFUSE = auto()
    WARN = auto()
    ASK_PLANS = auto()
    ASK_NEWS = auto()
    THREATEN = auto()
    ACCUSE = auto()
    APOLOGIZE = auto()
    THANK = auto()
    GREET = auto()
    ASK_GIFT = auto()
    OFFER_GIFT = auto()
    LEAK = auto()
    ASK_HELP = auto()
    STAY_HOME = auto()
    HESITATE = auto()


@dataclass(frozen=True, slots=True)
class Meaning:
    """One thing that a line says. Whatever it leaves unsaid is None."""

    intent: Intent
    target: str | None = None
    """The Longhouse to assault, defend or give, or the Gothi who is warned of or asked about."""
    leader: str | None = None
    """Who is to lead an Assault."""
    company: str | None = None
    """The company to support, if it is named as a company."""
    allocation: Mapping[str, Decimal] | None = None
    between: Pair | None = None
    foe: str | None = None
    """Whom a defense is against."""
    victim: str | None = None
    """Whom the Gothi in a warning is said to assault."""
    promised: bool = False
    """The speaker says that he himself will march."""
    evenly: bool = False
    """A peace in equal parts."""
