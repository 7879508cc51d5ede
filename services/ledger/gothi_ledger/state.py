"""The ledger's own stream, folded for each matter: a game, a case, a payment or a wallet."""

from pydantic import BaseModel

from gothi_events.chain.events import (
    WALLET,
    ChainFrozen,
    ChainOpened,
    GameCounted,
    LedgerCut,
    WalletPosting,
)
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
)
from gothi_events.rpc import digest
from gothi_events.subjects import is_game_id
from gothi_ledger import purse
from gothi_ledger.purse import Purse
from gothi_ledger.tables import CHAINS, ENTRIES, STAKES
from gothi_ledger.winnings import Winnings
from gothi_runtime.tables import Rows

_FOLDED = EscrowHeld, EscrowSettled, CoinsPaid, WinningsHeld, WinningsForfeited
TOPICS = frozenset({WALLET, *(it.TOPIC for it in (*_FOLDED, ChainOpened, GameCounted, LedgerCut))})
FORFEIT = "/forfeit"

_ABOUT: dict[str, About] = {
    "stake": "tournament",
    "prize": "tournament",
    "bond": "case",
    "jury_fee": "case",
    "forfeit": "case",
}


class CutPlace(BaseModel):
    seq: int
    time: float
    games: int
    requests: int


class Matter(Winnings):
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
    purse: Purse | None = None
    cut: CutPlace | None = None
    chain: tuple[int, str, int] | None = None
    """Its id, the contract, and the sequence at which it was opened."""


def entry_id(event: Event, transfer: Transfer) -> str:
    """A transfer's own id may tell more than its reader may know, and could be guessed."""
    return digest([event.id, transfer.id])[:24]


def begin(event: Event) -> Matter:
    return Matter(about="game" if is_game_id(event.subject) else None)


def evolve(matter: Matter, event: Event, rows: Rows) -> None:
    before = len(matter.lots)
    match fact := event.data:
        case EscrowHeld():
            matter.minted, matter.burns_bloodless_peace = True, fact.burns_bloodless_peace
        case EscrowSettled():
            matter.settled, matter.ending = True, fact.ending
            if matter.minted and any(it.purpose == "developers" for it in fact.transfers):
                matter.paid_out_in = rows.seq
        case CoinsPaid():
            matter.steps[fact.step] = None
            matter.bodyhash, matter.paid_at = event.bodyhash, event.time.timestamp()
            for it in fact.transfers:
                matter.about = matter.about or _ABOUT.get(it.purpose)
        case PaymentRefused():
            matter.steps[fact.step] = fact.short
        case WinningsHeld():
            matter.hold(fact, event.time, rows)
        case WinningsReleased():
            matter.release(fact, rows)
        case WinningsForfeited():
            for it in fact.transfers:
                matter.forfeit(it.id.removesuffix(FORFEIT), rows.seq)
        case GameCounted():
            matter.count(fact.number, rows.seq)
        case LedgerCut():
            matter.cut = CutPlace(seq=rows.seq, time=event.time.timestamp(), **dict(fact))
        case ChainOpened() | ChainFrozen():
            _note_chain(matter, fact, rows)
        case _ if fact.TOPIC == WALLET:
            matter.purse = matter.purse or Purse()
            purse.evolve(matter.purse, event, rows)
    if isinstance(fact, Posting | WalletPosting):
        for transfer in fact.transfers:
            _enter(matter, event, transfer, rows)
            _note_stake(matter, transfer, rows)
            matter.note(entry_id(event, transfer), transfer, event.time, rows.seq)
        if not matter.escrow:
            for account in list(matter.stakes):
                _stake(matter, account, 0, rows)
    # A tournament's payments each add a few lots to many, and change none of the others.
    matter.put(list(matter.lots.values())[before if isinstance(fact, CoinsPaid) else 0 :], rows)


def _note_chain(matter: Matter, fact: ChainOpened | ChainFrozen, rows: Rows) -> None:
    if isinstance(fact, ChainOpened):
        matter.chain = fact.chain_id, fact.contract, rows.seq
    assert matter.chain
    rows.put_values(CHAINS, *matter.chain, isinstance(fact, ChainFrozen))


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
    return (
        "player" if holder == "wallet" or (holder, matter.about) == ("escrow", "case") else holder
    )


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
