from datetime import datetime

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.game import GameEnded, GameStarted, Occupant
from gothi_events.ledger import EscrowHeld, EscrowSettled
from gothi_ledger.tables import ENTRIES
from gothi_rules.results import Ending
from gothi_runtime.tables import Rows

BOOK_TOPICS = frozenset({EscrowHeld.TOPIC, EscrowSettled.TOPIC})
GAME_TOPICS = frozenset({GameStarted.TOPIC, GameEnded.TOPIC})


class Book(BaseModel):
    """The ledger's own stream needs no state: balances are sums of its entries."""


def post(_: Book, event: Event, rows: Rows) -> None:
    if isinstance(event.data, EscrowHeld | EscrowSettled):
        for it in event.data.transfers:
            vests_at = it.vests_at.timestamp() if it.vests_at else 0
            rows.put(
                ENTRIES, account=it.source, transfer=it.id, millionths=-it.millionths, vests_at=0
            )
            rows.put(
                ENTRIES,
                account=it.destination,
                transfer=it.id,
                millionths=it.millionths,
                vests_at=vests_at,
            )


class Claim(BaseModel):
    """A standard game, which will have to be paid."""

    seats: dict[str, Occupant]
    ending: Ending | None = None
    ended_at: datetime | None = None


def begin_claim(event: Event) -> Claim | None:
    started = event.data
    if isinstance(started, GameStarted) and started.kind == "standard":
        return Claim(seats=started.seats)
    return None


def evolve_claim(claim: Claim, event: Event, _: Rows) -> None:
    if isinstance(event.data, GameEnded):
        claim.ending, claim.ended_at = event.data.ending, event.time
