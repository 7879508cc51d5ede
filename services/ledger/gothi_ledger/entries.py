"""Rows of the ledger as a reader may see them."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from gothi_events.api import Person
from gothi_events.coins.api import LedgerEntry, Occasion, Vesting
from gothi_events.ledger import DEVELOPERS, holder_of
from gothi_events.requests import GetPeople
from gothi_ledger.sums import AWAITS_COUNT
from gothi_ledger.tables import ENTRIES, LOTS
from gothi_ledger.wording import explain
from gothi_rules.values import from_millionths
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now


class _Row(NamedTuple):
    account: str
    id: str
    time: float
    millionths: int
    purpose: str
    other: str
    matter: str
    about: str | None
    ending: str | None
    case: str | None
    memo: str | None
    note: str | None
    vests_at: float | None
    held_by: str | None
    forfeited: bool | None
    awaits_count: bool | None

    @property
    def public(self) -> bool:
        return self.account == DEVELOPERS

    @property
    def counterpart(self) -> str | None:
        """The fund names whom the operator paid, and never a juror or a party to a case."""
        named = self.purpose == ("grant" if self.public else "transfer")
        return _id_in(self.other) if named and holder_of(self.other) == "player" else None

    @property
    def occasion(self) -> Occasion | None:
        kind, key = ("case", self.case) if self.case else (self.about, self.matter)
        return (
            Occasion(kind=kind, id=key) if kind and not (self.public and kind == "case") else None
        )

    @property
    def place_of_note(self) -> tuple[str, str]:
        return _id_in(self.account if self.millionths < 0 else self.other), f"ledger.{self.note}"


def _id_in(account: str) -> str:
    return account.partition(":")[2]


def of_account(account: str) -> Select[*tuple[Any, ...]]:
    columns = [(ENTRIES if it in ENTRIES.c else LOTS).c[it] for it in _Row._fields[:-1]]
    its_lot = (LOTS.c.id == ENTRIES.c.id) & (LOTS.c.account == ENTRIES.c.account)
    query = select(*columns, AWAITS_COUNT.label("awaits_count"))
    query = query.select_from(ENTRIES.outerjoin(LOTS, its_lot))
    return query.where(ENTRIES.c.account == account)


async def shown(bus: Bus, personal: Personal, found: list[Any]) -> tuple[LedgerEntry, ...]:
    """`found` are rows of `of_account`."""
    rows = [_Row(*it) for it in found]
    people: dict[str, Person] = {}
    if players := tuple({it.counterpart for it in rows if it.counterpart}):
        people = (await bus.ask(GetPeople(players=players))).people
    noted = [it for it in rows if it.note]
    notes = dict(zip(noted, await personal.get_all(it.place_of_note for it in noted), strict=True))
    return tuple(_entry(it, people.get(it.counterpart or ""), notes.get(it)) for it in rows)


def _entry(row: _Row, counterpart: Person | None, note: str | None) -> LedgerEntry:
    return LedgerEntry(
        id=row.id,
        at=datetime.fromtimestamp(row.time, UTC),
        amount=from_millionths(row.millionths),
        purpose=row.purpose,
        explanation=explain(
            row.purpose,
            public=row.public,
            incoming=row.millionths > 0,
            about=row.about,
            ending=row.ending,
            name=counterpart.name if counterpart else None,
        ),
        about=row.occasion,
        counterpart=counterpart,
        note=row.memo or note,
        vesting=_vesting(row),
    )


def _vesting(row: _Row) -> Vesting | None:
    if row.vests_at is None or row.public:
        return None
    at = datetime.fromtimestamp(row.vests_at, UTC)
    if row.held_by:
        return Vesting(status="forfeited" if row.forfeited else "held", at=at, case=row.held_by)
    return Vesting(status="vesting" if at > utc_now() or row.awaits_count else "vested", at=at)
