"""The shards, folded for the games that will have to be paid."""

from datetime import datetime

from pydantic import BaseModel

from gothi_events.coins.requests import LedgerRequest
from gothi_events.envelope import Event
from gothi_events.game import GameEnded, GameStarted, SeatReassigned
from gothi_events.rpc import Done
from gothi_rules.results import Ending
from gothi_rules.values import to_millionths
from gothi_runtime.tables import Rows
from gothi_runtime.tasks import AT_ONCE

TOPICS = frozenset({GameStarted.TOPIC, GameEnded.TOPIC})


class Claim(BaseModel):
    """`founders` sat down at the start, and `seats` has each Gothi's player now."""

    staked: bool = False
    pot: int
    founders: tuple[str, ...]
    seats: dict[str, str]
    ending: Ending | None = None
    cancelled: bool = False
    ended_at: datetime | None = None


class SettleStakes(LedgerRequest[Done]):
    """Others pay into and out of a staked game's escrow, so the ledger's owner empties it."""

    game: str
    claim: Claim


def begin(event: Event) -> Claim | None:
    started = event.data
    if not isinstance(started, GameStarted) or started.kind not in ("standard", "staked"):
        return None
    seats = {gothi: seat.player for gothi, seat in started.seats.items()}
    return Claim(
        staked=started.kind == "staked",
        pot=to_millionths(started.pot),
        founders=tuple(seats.values()),
        seats=seats,
    )


def evolve(claim: Claim, event: Event, _: Rows) -> None:
    match fact := event.data:
        case SeatReassigned():
            claim.seats[fact.gothi] = fact.occupant.player
        case GameEnded():
            claim.ending, claim.cancelled, claim.ended_at = fact.ending, fact.cancelled, event.time


def due(claim: Claim) -> datetime | None:
    return AT_ONCE if claim.ending else None
