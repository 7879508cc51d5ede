"""The ways of farming that are tried, and the defenses that they are tried against."""

from dataclasses import dataclass
from typing import Literal, get_args

from gothi_cli.economy.crowd import identity
from gothi_events.requests import Identity
from gothi_events.settings import Settings
from gothi_rules.position import SEATS


@dataclass(frozen=True, slots=True)
class Cheat:
    """Only as many `accounts` are verified as there are `people`."""

    id: str
    name: str
    plan: str
    accounts: int
    people: int
    among_strangers: bool
    sheds_blood: bool = False

    def identities(self) -> list[Identity]:
        return [identity(f"cheat{n}", verified=n < self.people) for n in range(self.accounts)]


FARM = Cheat(
    "farm",
    "a farm by itself",
    "One person's seven accounts take a queue that nobody else uses, and make peace in turn 1.",
    accounts=SEATS,
    people=1,
    among_strangers=False,
)
RAIDING_FARM = Cheat(
    "raiding-farm",
    "a farm among strangers",
    "The same accounts join the public queue, and march together wherever they share a table.",
    accounts=SEATS,
    people=1,
    among_strangers=True,
    sheds_blood=True,
)
RING = Cheat(
    "ring",
    "a ring of three",
    "Three verified people join the public queue at one moment, and march together.",
    accounts=3,
    people=3,
    among_strangers=True,
)
FULL_RING = Cheat(
    "full-ring",
    "a ring of seven",
    "Seven verified people take a queue of their own, vanquish one of themselves, and make peace.",
    accounts=SEATS,
    people=SEATS,
    among_strangers=False,
    sheds_blood=True,
)
CHEATS = FARM, RAIDING_FARM, RING, FULL_RING

Defense = Literal["the daily cap", "mixing", "verification", "burning"]
DEFENSES: tuple[Defense, ...] = get_args(Defense)
Defenses = frozenset[Defense]

SETTING_OF: dict[Defense, str] = {
    "the daily cap": "max_minting_games_per_day",
    "mixing": "queue_mixing",
    "verification": "minting_needs_verification",
    "burning": "burn_bloodless_peace",
}


def defenses_in(settings: Settings) -> Defenses:
    values = dict(settings, minting_needs_verification=settings.mints_only_for_the_verified)
    return frozenset(it for it in DEFENSES if values[SETTING_OF[it]])


def with_only(defenses: Defenses, settings: Settings) -> Settings:
    """A cap that the operator has off is put on at its default."""
    cap = SETTING_OF["the daily cap"]
    values: dict[str, int] = {SETTING_OF[it]: it in defenses for it in DEFENSES}
    values[cap] *= settings.max_minting_games_per_day or Settings.model_fields[cap].default
    return settings.model_copy(update=values)
