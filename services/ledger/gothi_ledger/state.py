"""The ledger's own stream, folded for each matter: a game, a tournament, a case or a payment."""

from datetime import datetime

from pydantic import BaseModel

from gothi_events.coins.api import About
from gothi_events.envelope import Event
from gothi_events.ledger import (
    CoinsPaid,
    EscrowHeld,
    EscrowSettled,
    PaymentRefused,
    Posting,
    Transfer,
    WinningsForfeited,
    WinningsHeld,
    WinningsReleased,
    escrow_account,
    holder_of,
    player_account,
)
from gothi_events.rpc import digest
from gothi_events.subjects import is_game_id
from gothi_ledger.tables import ENTRIES, HOLDS, LOTS, NEVER, STAKES
from gothi_runtime.tables import Rows

TOPICS = frozenset(
    it.TOPIC for it in (EscrowHeld, EscrowSettled, CoinsPaid, WinningsHeld, WinningsForfeited)
)
FORFEIT = "/forfeit"

_ABOUT: dict[str, About] = {
    "stake": "tournament",
    "prize": "tournament",
    "bond": "case",
    "jury_fee": "case",
    "forfeit": "case",
}


class Lot(BaseModel):
    """One transfer of winnings. A case that `condemned` it has it forfeited next."""

    entry: str
    account: str
    millionths: int
    vests_at: datetime
    held_by: list[str] = []
    condemned: str | None = None
    forfeited: bool = False


class Hold(BaseModel):
    account: str | None
    open: bool = True
    forfeit: bool = False
    forfeited_millionths: int = 0


class Matter(BaseModel):
    about: About | None = None
    minted: bool = False
    burns_bloodless_peace: bool = False
    settled: bool = False
    ending: str | None = None
    escrow: int = 0
    stakes: dict[str, int] = {}
    """By account: what it has paid into the escrow, less its refunds."""
    steps: dict[str, str | None] = {}
    """For each step that was answered: the account that was short."""
    bodyhash: str | None = None
    paid_at: float = 0
    """Of the last payment, as is `bodyhash`."""
    lots: dict[str, Lot] = {}
    holds: dict[str, Hold] = {}


def entry_id(event: Event, transfer: Transfer) -> str:
    """A transfer's own id may tell more than its reader may know, and could be guessed."""
    return digest([event.id, transfer.id])[:24]


def begin(event: Event) -> Matter:
    return Matter(about="game" if is_game_id(event.subject) else None)


def evolve(matter: Matter, event: Event, rows: Rows) -> None:
    match fact := event.data:
        case EscrowHeld():
            matter.minted, matter.burns_bloodless_peace = True, fact.burns_bloodless_peace
        case EscrowSettled():
            matter.settled, matter.ending = True, fact.ending
        case CoinsPaid():
            matter.steps[fact.step] = None
            matter.bodyhash, matter.paid_at = event.bodyhash, event.time.timestamp()
            for it in fact.transfers:
                matter.about = matter.about or _ABOUT.get(it.purpose)
        case PaymentRefused():
            matter.steps[fact.step] = fact.short
        case WinningsHeld():
            _hold(matter, fact, event.time, rows)
        case WinningsReleased():
            _release(matter, fact, rows)
        case WinningsForfeited():
            for name in (it.id.removesuffix(FORFEIT) for it in fact.transfers):
                matter.lots[name].forfeited = True
                _put_lot(matter.lots[name], rows)
    if isinstance(fact, Posting):
        for transfer in fact.transfers:
            _enter(matter, event, transfer, rows)
            _note_stake(matter, transfer, rows)
            _note_winnings(matter, event, transfer, rows)
        if not matter.escrow:
            for account in list(matter.stakes):
                _stake(matter, account, 0, rows)


def _enter(matter: Matter, event: Event, transfer: Transfer, rows: Rows) -> None:
    fact, source, destination = event.data, transfer.source, transfer.destination
    paid = fact if isinstance(fact, CoinsPaid) else None
    for account, other, sign in (source, destination, -1), (destination, source, 1):
        rows.put(
            ENTRIES,
            account=account,
            id=entry_id(event, transfer),
            holder=_counted_as(account, matter),
            seq=rows.seq,
            time=event.time.timestamp(),
            millionths=sign * transfer.millionths,
            purpose=transfer.purpose,
            other=other,
            matter=event.subject,
            about=matter.about,
            ending=fact.ending if isinstance(fact, EscrowSettled) else None,
            case=fact.case if isinstance(fact, WinningsForfeited) else None,
            memo=paid and paid.memo,
            note=paid and paid.note,
        )


def _counted_as(account: str, matter: Matter) -> str:
    """A bond stays with the players' coins, or the public supply would tell of a secret case."""
    holder = holder_of(account)
    return "player" if (holder, matter.about) == ("escrow", "case") else holder


def _note_stake(matter: Matter, transfer: Transfer, rows: Rows) -> None:
    source, destination, amount = transfer.source, transfer.destination, transfer.millionths
    if destination == escrow_account(rows.key):
        matter.escrow += amount
        if holder_of(source) == "player":
            _stake(matter, source, matter.stakes.get(source, 0) + amount, rows)
    elif source == escrow_account(rows.key):
        matter.escrow -= amount
        if transfer.purpose == "refund" and destination in matter.stakes:
            _stake(matter, destination, max(matter.stakes[destination] - amount, 0), rows)


def _stake(matter: Matter, account: str, millionths: int, rows: Rows) -> None:
    matter.stakes[account] = millionths
    if not millionths:
        del matter.stakes[account]
    rows.put(STAKES, account=account, matter=rows.key, about=matter.about, millionths=millionths)


def _note_winnings(matter: Matter, event: Event, transfer: Transfer, rows: Rows) -> None:
    if transfer.vests_at:
        holds = {
            case: it for case, it in matter.holds.items() if it.account == transfer.destination
        }
        matter.lots[transfer.id] = lot = Lot(
            entry=entry_id(event, transfer),
            account=transfer.destination,
            millionths=transfer.millionths,
            vests_at=transfer.vests_at,
            held_by=[case for case, it in holds.items() if it.open],
            condemned=next((case for case, it in holds.items() if it.forfeit), None),
        )
        _put_lot(lot, rows)


def _hold(matter: Matter, held: WinningsHeld, now: datetime, rows: Rows) -> None:
    matter.holds[held.case] = Hold(account=(account := player_account(held.player)))
    rows.put(HOLDS, case=held.case, matter=rows.key)
    for lot in matter.lots.values():
        if lot.account == account and (lot.held_by or lot.vests_at > now):
            lot.held_by.append(held.case)
            _put_lot(lot, rows)


def _release(matter: Matter, released: WinningsReleased, rows: Rows) -> None:
    hold = matter.holds.setdefault(case := released.case, Hold(account=None))
    hold.open, hold.forfeit = False, released.forfeit
    rows.put(HOLDS, case=case, matter=rows.key)
    for lot in matter.lots.values():
        if case in lot.held_by:
            lot.held_by.remove(case)
            if released.forfeit and not lot.condemned:
                lot.condemned = case
                hold.forfeited_millionths += lot.millionths
            _put_lot(lot, rows)


def _put_lot(lot: Lot, rows: Rows) -> None:
    held_by = lot.condemned or next(iter(lot.held_by), None)
    vests_at = lot.vests_at.timestamp()
    rows.put(
        LOTS,
        id=lot.entry,
        account=lot.account,
        millionths=lot.millionths,
        vests_at=vests_at,
        locked_until=0 if lot.forfeited else NEVER if held_by else vests_at,
        held_by=held_by,
        forfeited=lot.forfeited,
    )
