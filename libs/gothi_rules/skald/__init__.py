"""The seventeen Skald orders. Each class holds one order's suborders, checks and effect."""

from functools import lru_cache
from typing import Annotated, get_args

from pydantic import Field

from gothi_rules.position import RANKS, Rank, Tree
from gothi_rules.seat import Horizon, Suborder, blank
from gothi_rules.skald.base import Skald
from gothi_rules.skald.battlelord import Berserker, Hedge, Puppeth, Stretch
from gothi_rules.skald.diplomat import Bind, Contact, Denounce, Enjoin, Leak, SueForPeace, Survey
from gothi_rules.skald.spy import Disrupt, Harvest, Intercept, Mask, Recon, Tap
from gothi_rules.values import Value

_Diplomat = Contact | Survey | Denounce | Leak | SueForPeace | Enjoin | Bind
_Spy = Mask | Disrupt | Recon | Intercept | Harvest | Tap
_Battlelord = Hedge | Stretch | Berserker | Puppeth

SkaldOrder = Annotated[_Diplomat | _Spy | _Battlelord, Field(discriminator="order")]

SKALD_ORDERS: dict[str, type[Skald]] = {
    kind.model_fields["order"].default: kind for kind in get_args(_Diplomat | _Spy | _Battlelord)
}


class SkaldEntry(Value):
    """A row of the Skald table. `rank` is the one that the order needs, if any."""

    order: str
    tree: Tree | str
    rank: Rank | str | None
    points: int
    summary: str


SKALD_TABLE = tuple(
    SkaldEntry(
        order=order,
        tree=kind.tree,
        rank=RANKS[kind.tree] if kind.needs_rank else None,
        points=kind.points,
        summary=kind.__doc__ or order,
    )
    for order, kind in SKALD_ORDERS.items()
)


class SkaldOption(SkaldEntry):
    """An order that a Skald may be given, with its blanks."""

    suborders: dict[str, Suborder]


@lru_cache(maxsize=8192)
def skald_options(horizon: Horizon) -> tuple[SkaldOption, ...]:
    options = [
        _option(row, *kind.choices(horizon).items())
        for row, kind in enumerate(SKALD_ORDERS.values())
        if kind.tree in horizon.elite_trees or not kind.needs_rank
    ]
    return tuple([option for option in options if option is not None])


@lru_cache(maxsize=4096)
def _option(row: int, *blanks: tuple[str, tuple[str, ...]]) -> SkaldOption | None:
    """None if a blank cannot be filled."""
    entry, suborders = SKALD_TABLE[row], {}
    picks = SKALD_ORDERS[entry.order].picks
    for name, choices in blanks:
        pick = picks.get(name, "one")
        if len(choices) < (2 if pick == "two" else 1):
            return None
        suborders[name] = blank(choices, pick)
    return SkaldOption(**entry.__dict__, suborders=suborders)
