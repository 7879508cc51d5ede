"""The seventeen Skald orders. Each class holds one order's suborders, checks and effect."""

from typing import Annotated, get_args

from pydantic import Field

from gothi_rules.position import RANKS, Rank, Tree
from gothi_rules.seat import Seat, Suborder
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


def skald_options(seat: Seat) -> tuple[SkaldOption, ...]:
    options = []
    for entry, kind in zip(SKALD_TABLE, SKALD_ORDERS.values(), strict=True):
        if kind.needs_rank and not seat.has_rank(kind.tree):
            continue
        blanks = kind.suborders(seat)
        if all(
            len(blank.choices) >= (2 if blank.pick == "two" else 1) for blank in blanks.values()
        ):
            options.append(SkaldOption(**entry.__dict__, suborders=blanks))
    return tuple(options)
