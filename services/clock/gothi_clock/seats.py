"""Who gets the seat of a player who has gone."""

from gothi_clock.state import Clock
from gothi_events.envelope import new_id
from gothi_events.game import Occupant, SeatOffered, SeatReassigned
from gothi_events.rpc import Refused
from gothi_events.seats.requests import TakeOverSeat
from gothi_events.terms import KINDS_WITH_COINS


def deserted(clock: Clock) -> str | None:
    """A seat to hand on, now that a Report is out and no sheet can be on its way.

    That is done for the sake of a person who plays on. If there is none, everyone keeps his seat.
    """
    if clock.phase != "solitary_analysis" or not clock.start.terms.substitutes:
        return None
    gone = [it for it in clock.position.gothi if clock.is_absent(it) and it not in clock.offers]
    return gone[0] if gone and any(it not in clock.missed for it in clock.people()) else None


def hand_on(clock: Clock) -> SeatOffered | SeatReassigned | None:
    if not clock.missed or not (gothi := deserted(clock)):
        return None
    if clock.start.kind in KINDS_WITH_COINS:
        return SeatOffered(turn=clock.turn, gothi=gothi, vacancy=new_id())
    return _reassigned(clock, gothi, Occupant(player=f"bot-for-{gothi}", bot=True))


def take_over(clock: Clock, request: TakeOverSeat) -> SeatReassigned:
    gothi = next((it for it, vacancy in clock.offers.items() if vacancy == request.vacancy), None)
    if not gothi or clock.seat_of(request.player) or request.player in clock.leavers:
        raise not_to_be_had()
    return _reassigned(clock, gothi, Occupant(player=request.player))


def not_to_be_had() -> Refused:
    """One answer for every cause, so that it does not tell a player which game the seat is in."""
    return Refused(
        409,
        "vacancy_closed",
        "You cannot have this seat: it is taken, its player is back, "
        "or you have had a seat in its game. Try another.",
    )


def _reassigned(clock: Clock, gothi: str, occupant: Occupant) -> SeatReassigned:
    leaver = clock.start.seats[gothi].player
    return SeatReassigned(turn=clock.turn, gothi=gothi, occupant=occupant, leaver=leaver)
