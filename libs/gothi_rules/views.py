"""V3 and P2: the game as one viewer sees it. Whatever is not copied here stays secret."""

from functools import lru_cache
from typing import Any

from gothi_rules.names import identify, pair
from gothi_rules.outcome import Outcome
from gothi_rules.position import RANKS, Longhouse, Pledge, Points, Position, Rank, lower
from gothi_rules.seat import Seat
from gothi_rules.sheet import Sheet
from gothi_rules.values import Pair, Value, assembled


class CommView(Value):
    """One of a Gothi's own open Comms."""

    partner: str
    disrupted: bool
    your_pledge: Pledge | str
    their_pledge: Pledge | str
    relationship: Pledge | str


class PuppetComm(Value):
    """A Comm in which a puppeteer writes as his puppet."""

    partner: str
    disrupted: bool


class PuppetView(Value):
    """P3: what a puppeteer has of his puppet."""

    gothi: str
    comms: tuple[PuppetComm, ...]


class HiddenFall(Value):
    """P2: a fall that a Report hid, as its insiders and the next Report tell it."""

    puppet: str
    puppeteer: str
    longhouse: str
    captor: str


class SeatView(Value):
    """What only this Gothi sees. `known` lists the Comms between others that he knows."""

    gothi: str
    living: bool
    points: Points
    ranks: tuple[Rank | str, ...]
    comms: tuple[CommView, ...]
    known: tuple[Pair, ...]
    tap: Pair | None
    puppet: PuppetView | None
    hidden_falls: tuple[HiddenFall, ...]


class SheetResult(Value):
    """A Gothi's own sheet and how it fared. It gives no reason, which could tell a secret."""

    turn: int
    sheet: Sheet | None
    kinsmen: dict[str, bool]
    skald: bool | None


def board_view(position: Position, viewer: str | None = None) -> dict[str, Longhouse]:
    """The board for a Gothi, or for a spectator: true, but for falls that he was not told of."""
    gothi = viewer and identify(viewer, position.gothi)
    if not position.ruses:
        return position.longhouses.copy()
    return position.longhouses | {
        ruse.longhouse: Longhouse(owner=puppet, compromised=ruse.was_compromised)
        for puppet, ruse in position.ruses.items()
        if gothi not in ruse.insiders
    }


def seat_view(position: Position, gothi: str) -> SeatView:
    """A Gothi's private part of the position."""
    return SeatView(**seat_fields(position, Seat(position, identify(gothi, position.gothi))))


def seat_fields(position: Position, seat: Seat) -> dict[str, Any]:
    """What a `SeatView` is made of, for whoever makes a model that extends it."""
    gothi, living, pledge = seat.gothi, bool(seat.held), position.pledge
    puppets = [name for name, master in position.puppets.items() if master == gothi]
    partners, falls = seat.partners if living else (), hidden_falls(position)
    if position.pledges or position.disrupted:
        comms = [
            _comm_view(
                it, pair(gothi, it) in position.disrupted, pledge(gothi, it), pledge(it, gothi)
            )
            for it in partners
        ]
    else:
        comms = list(map(_comm_view, partners))
    return {
        "gothi": gothi,
        "living": living,
        "points": position.points[gothi],
        "ranks": tuple(map(RANKS.__getitem__, seat.elite_trees)),
        "comms": tuple(comms),
        "known": position.known.get(gothi, ()),
        "tap": position.taps.get(gothi),
        "puppet": _puppet_view(position, puppets[0]) if puppets else None,
        "hidden_falls": falls
        and tuple(it for it in falls if gothi in position.ruses[it.puppet].insiders),
    }


@lru_cache(maxsize=1024)
def _comm_view(
    partner: str, disrupted: bool = False, yours: Pledge = "contact", theirs: Pledge = "contact"
) -> CommView:
    return CommView(
        partner=partner,
        disrupted=disrupted,
        your_pledge=yours,
        their_pledge=theirs,
        relationship=lower(yours, theirs),
    )


def sheet_result(outcome: Outcome, gothi: str) -> SheetResult | None:
    """How a Gothi's own orders fared, if he was living when the turn began."""
    kinsmen = {name: it.succeeded for name, it in outcome.kinsmen.items() if it.gothi == gothi}
    if not kinsmen:
        return None
    turn, sheet, skald = outcome.turn, outcome.sheets.get(gothi), outcome.skalds.get(gothi)
    return assembled(
        SheetResult, {"turn": turn, "sheet": sheet, "kinsmen": kinsmen, "skald": skald}
    )


def hidden_falls(position: Position) -> tuple[HiddenFall, ...]:
    if not position.ruses:
        return ()
    return tuple(
        HiddenFall(
            puppet=puppet,
            puppeteer=position.puppets[puppet],
            longhouse=ruse.longhouse,
            captor=ruse.captor,
        )
        for puppet in position.gothi
        if (ruse := position.ruses.get(puppet))
    )


def _puppet_view(position: Position, puppet: str) -> PuppetView:
    comms = tuple(
        PuppetComm(partner=partner, disrupted=pair(puppet, partner) in position.disrupted)
        for partner in position.partners(puppet)
    )
    return PuppetView(gothi=puppet, comms=comms)
