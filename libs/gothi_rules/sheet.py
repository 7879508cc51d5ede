"""O1 to O4: the order sheet, what may go on it, and when it is refused."""

from gothi_rules.kinsmen import KinsmenOption, KinsmenOrder, kinsmen_options
from gothi_rules.names import identify, identify_all
from gothi_rules.position import PLEDGES, RANKS, Pledge, Position
from gothi_rules.seat import Seat
from gothi_rules.skald import SkaldOption, SkaldOrder, skald_options
from gothi_rules.values import Amount, Name, Refusal, Value, Written, assembled


class Sheet(Written):
    """One Gothi's orders for one turn. `kinsmen` is keyed by company, `gifts` by Longhouse."""

    kinsmen: dict[Name, KinsmenOrder] = {}
    skald: SkaldOrder | None = None
    gifts: dict[Name, Name] = {}
    pledges: dict[Name, Pledge] = {}


class Options(Value):
    """All that a seat may put on its sheet for `turn`. A vanquished Gothi has none.

    `gifts` gives the receivers for each Longhouse; he must keep one Longhouse.
    """

    gothi: str
    turn: int
    pot: Amount
    kinsmen: dict[str, tuple[KinsmenOption, ...]] = {}
    skald: tuple[SkaldOption, ...] = ()
    gifts: dict[str, tuple[str, ...]] = {}
    pledges: dict[str, tuple[Pledge | str, ...]] = {}


def legal_options(position: Position, gothi: str) -> Options:
    """The orders and suborders that `check_sheet` accepts from this Gothi."""
    return options_of(Seat(position, identify(gothi, position.gothi)))


def options_of(seat: Seat) -> Options:
    if not seat.held:
        return Options(gothi=seat.gothi, turn=seat.turn, pot=seat.pot)
    horizon = seat.horizon()
    return assembled(
        Options,
        {
            "gothi": seat.gothi,
            "turn": seat.turn,
            "pot": seat.pot,
            "kinsmen": kinsmen_options(seat.names, seat.held).copy(),
            "skald": skald_options(horizon),
            "gifts": dict.fromkeys(seat.held, horizon.others)
            if len(seat.held) > 1 and horizon.others
            else {},
            "pledges": dict.fromkeys(seat.partners, PLEDGES),
        },
    )


def check_sheet(position: Position, gothi: str, sheet: Sheet) -> Sheet:
    """The sheet with its names as the game spells them. Raises `Refusal` if it is illegal."""
    return checked_sheet(Seat(position, identify(gothi, position.gothi)), sheet)


def checked_sheet(seat: Seat, sheet: Sheet) -> Sheet:
    if not seat.held:
        raise Refusal("vanquished", f"{seat.gothi} is vanquished and gives no more orders.")
    return sheet.spelled(
        kinsmen=_kinsmen(seat, sheet.kinsmen) if sheet.kinsmen else {},
        skald=_skald(seat, sheet.skald) if sheet.skald else None,
        gifts=_gifts(seat, sheet.gifts) if sheet.gifts else {},
        pledges=_pledges(seat, sheet.pledges) if sheet.pledges else {},
    )


def _kinsmen(seat: Seat, orders: dict[str, KinsmenOrder]) -> dict[str, KinsmenOrder]:
    return {
        seat.own(company, "order the company"): order.checked(seat, company)
        for company, order in zip(identify_all(orders, seat.names), orders.values(), strict=True)
    }


def _skald(seat: Seat, order: SkaldOrder) -> SkaldOrder:
    if order.needs_rank and not seat.has_rank(order.tree):
        raise Refusal(
            "rank_too_low",
            f"Only a {RANKS[order.tree].title()} can order {order.order}, "
            f"and {seat.gothi}'s Skald has too few {order.tree} points.",
        )
    return order.checked(seat)


def _gifts(seat: Seat, gifts: dict[str, str]) -> dict[str, str]:
    checked = {
        seat.own(longhouse, "give"): seat.other(receiver, "give a Longhouse to")
        for longhouse, receiver in zip(identify_all(gifts, seat.names), gifts.values(), strict=True)
    }
    if len(checked) == len(seat.held):
        raise Refusal("gives_all", f"{seat.gothi} must keep at least one Longhouse.")
    return checked


def _pledges(seat: Seat, pledges: dict[str, Pledge]) -> dict[str, Pledge]:
    names = [seat.other(name, "pledge to") for name in identify_all(pledges, seat.names)]
    partners = seat.partners
    for name in names:
        if name not in partners:
            raise Refusal("no_comm", f"{seat.gothi} cannot pledge to {name}: they have no Comm.")
    return dict(zip(names, pledges.values(), strict=True))
