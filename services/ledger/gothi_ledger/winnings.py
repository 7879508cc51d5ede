"""The part of a matter that waits: winnings until they vest, and a mint until its game counts."""

from datetime import datetime

from pydantic import BaseModel

from gothi_events.ledger import DEVELOPERS, Transfer, WinningsHeld, WinningsReleased, player_account
from gothi_ledger.tables import HOLDS, LOTS, MINTS, NEVER, UNCOUNTED
from gothi_runtime.tables import Rows


class Lot(BaseModel):
    """One transfer of winnings. A case that `condemned` it has it forfeited next.

    The fund's part of a mint is a lot too, which waits for nothing but the count.
    """

    entry: str
    account: str
    millionths: int
    vests_at: datetime
    seq: int
    freed_in: int = 0
    """The sequence of the last event that it had to wait for."""
    held_by: list[str] = []
    condemned: str | None = None
    forfeited: bool = False

    @property
    def locked_until(self) -> float:
        if self.forfeited or self.account == DEVELOPERS:
            return 0
        return NEVER if self.condemned or self.held_by else self.vests_at.timestamp()


class Hold(BaseModel):
    account: str | None
    open: bool = True
    forfeit: bool = False
    forfeited_millionths: int = 0


class Winnings(BaseModel):
    lots: dict[str, Lot] = {}
    holds: dict[str, Hold] = {}
    paid_out_in: int = 0
    """The sequence of the settlement, if it paid out a mint."""
    counted_as: int = 0

    def note(self, entry: str, transfer: Transfer, now: datetime, seq: int) -> None:
        account = transfer.destination
        if transfer.vests_at or (self.uncounted and account == DEVELOPERS):
            holds = {case: it for case, it in self.holds.items() if it.account == account}
            self.lots[transfer.id] = Lot(
                entry=entry,
                account=account,
                millionths=transfer.millionths,
                vests_at=transfer.vests_at or now,
                seq=seq,
                held_by=[case for case, it in holds.items() if it.open],
                condemned=next((case for case, it in holds.items() if it.forfeit), None),
            )

    @property
    def uncounted(self) -> bool:
        return self.paid_out_in > 0 and not self.counted_as

    def hold(self, held: WinningsHeld, now: datetime, rows: Rows) -> None:
        self.holds[held.case] = Hold(account=(account := player_account(held.player)))
        rows.put(HOLDS, case=held.case, matter=rows.key)
        for lot in self.lots.values():
            if lot.account == account and (lot.held_by or lot.vests_at > now):
                lot.held_by.append(held.case)

    def release(self, released: WinningsReleased, rows: Rows) -> None:
        hold = self.holds.setdefault(case := released.case, Hold(account=None))
        hold.open, hold.forfeit = False, released.forfeit
        rows.put(HOLDS, case=case, matter=rows.key)
        for lot in self.lots.values():
            if case in lot.held_by:
                lot.held_by.remove(case)
                lot.freed_in = lot.freed_in if lot.forfeited else rows.seq
                if released.forfeit and not lot.condemned:
                    lot.condemned = case
                    hold.forfeited_millionths += lot.millionths

    def forfeit(self, name: str, seq: int) -> None:
        self.lots[name].forfeited, self.lots[name].freed_in = True, seq

    def count(self, number: int, seq: int) -> None:
        self.counted_as = number
        for lot in self.lots.values():
            lot.freed_in = lot.freed_in if lot.forfeited else seq

    def put(self, lots: list[Lot], rows: Rows) -> None:
        for lot in lots:
            rows.put(
                LOTS,
                id=lot.entry,
                account=lot.account,
                millionths=lot.millionths,
                seq=lot.seq,
                vests_at=lot.vests_at.timestamp(),
                locked_until=lot.locked_until,
                freed_in=UNCOUNTED if self.uncounted and not lot.forfeited else lot.freed_in,
                held_by=lot.condemned or next(iter(lot.held_by), None),
                forfeited=lot.forfeited,
            )
        if self.paid_out_in:
            ripe_at = max(it.locked_until for it in self.lots.values())
            rows.put(
                MINTS, game=rows.key, seq=self.paid_out_in, ripe_at=ripe_at, number=self.counted_as
            )
