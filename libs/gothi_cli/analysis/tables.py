"""The tidy tables: a class for each, whose fields are its columns. docs/analysis.md explains them.

These are public for ever. A table or a column may be added, and none renamed or retyped.
No name is a reserved word of SQL, which is why an order's name is its `kind`.
"""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple


class Game(NamedTuple):
    game: str
    kind: str
    format: str
    public_chat: bool
    simulated: bool
    started_at: datetime
    ended_at: datetime
    turns: int
    ending: str
    cancelled: bool
    pot: Decimal
    elite_points: int
    silent_limit: int
    turn_limit: int
    absence_limit: int
    seed: str
    log_hash: str


class Seat(NamedTuple):
    game: str
    gothi: str
    player: str
    bot: bool
    policy: str | None
    substitutes: Sequence[str]
    survived: bool
    fell_turn: int | None
    puppeteer: str | None
    longhouses: int
    payout: Decimal


class Turn(NamedTuple):
    game: str
    turn: int
    started_at: datetime
    reported_at: datetime | None
    living: int
    vanquished: Sequence[str]


class Standing(NamedTuple):
    game: str
    turn: int
    gothi: str
    player: str
    bot: bool
    substitute: bool
    sent_sheet: bool
    longhouses: int
    diplomat_points: int
    spy_points: int
    battlelord_points: int


class Allotment(NamedTuple):
    gothi: str
    amount: Decimal


class Order(NamedTuple):
    game: str
    turn: int
    gothi: str | None
    unit: str
    company: str | None
    kind: str
    given: bool
    succeeded: bool | None
    longhouse: str | None = None
    holder: str | None = None
    action: str | None = None
    supported_company: str | None = None
    target: str | None = None
    supporters: Sequence[str] | None = None
    comm: str | None = None
    relationship: str | None = None
    allocation: Sequence[Allotment] | None = None


class Gift(NamedTuple):
    game: str
    turn: int
    longhouse: str
    giver: str
    receiver: str
    lapsed: bool


class Pledge(NamedTuple):
    game: str
    turn: int
    gothi: str
    partner: str
    comm: str
    disrupted: bool
    pledge: str
    relationship: str
    changed_to: str | None
    helped: bool
    attacked: bool
    broken: bool


class Battle(NamedTuple):
    game: str
    turn: int
    longhouse: str
    holder: str | None
    was_compromised: bool
    attack: int
    defense: int
    defenders: Sequence[str]
    result: str
    captor: str | None
    hidden: bool


class Party(NamedTuple):
    game: str
    turn: int
    longhouse: str
    leader: str
    supporters: Sequence[str]
    companies: Sequence[str]
    strength: int


class Message(NamedTuple):
    game: str
    turn: int
    line: int
    sent_at: datetime
    comm: str
    sender: str
    recipient: str
    author: str
    player: str
    relationship: str
    readers: Sequence[str]
    published: bool
    text: str | None


class Share(NamedTuple):
    gothi: str | None
    share: int


class Intel(NamedTuple):
    game: str
    turn: int
    gothi: str
    kind: str
    comms: Sequence[str]
    lines: int | None
    redacted: bool
    target: str | None
    shares: Sequence[Share]


class Entry(NamedTuple):
    game: str
    entry: int
    posted_at: datetime
    purpose: str
    source: str
    destination: str
    gothi: str | None
    amount: Decimal


Row = tuple[object, ...]

TABLES: dict[str, type[Row]] = {
    "games": Game,
    "seats": Seat,
    "turns": Turn,
    "standings": Standing,
    "orders": Order,
    "gifts": Gift,
    "pledges": Pledge,
    "battles": Battle,
    "parties": Party,
    "messages": Message,
    "intel": Intel,
    "ledger": Entry,
}
