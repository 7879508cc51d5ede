"""Which coins cannot be spent yet, by the ledger's log. It shares no code with the service."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from gothi_events.ledger import DEVELOPERS, Transfer, WinningsHeld, WinningsReleased, player_account


@dataclass(slots=True, eq=False)
class _Winnings:
    matter: str
    transfer: Transfer
    cases: set[str] = field(default_factory=set)
    """All that have held it."""
    awaits_count: bool = False


@dataclass(slots=True)
class _Case:
    matter: str
    account: str | None
    open: bool = True
    forfeit: bool = False
    closed_in: str = ""
    closed_at: datetime | None = None


class Locks:
    """Tell it of the ledger's events in order. A method that can find a fault returns it."""

    def __init__(self) -> None:
        self._winnings = defaultdict[str, list[_Winnings]](list)
        self._cases: dict[str, _Case] = {}
        self._cases_against = defaultdict[str, list[str]](list)
        self._uncounted: dict[str, list[_Winnings]] = {}
        self.has_chain = False

    def paying_mint(self, game: str) -> None:
        """Before the transfers that pay out a standard game's coins."""
        self._uncounted.setdefault(game, [])

    def moved(self, matter: str, transfer: Transfer) -> None:
        awaits_count = self.has_chain and matter in self._uncounted
        if not transfer.vests_at and not (awaits_count and transfer.destination == DEVELOPERS):
            return
        against = self._cases_against.get(transfer.destination, ())
        cases = {it for it in against if self._cases[it].matter == matter}
        winnings = _Winnings(matter, transfer, cases, awaits_count)
        self._winnings[transfer.destination].append(winnings)
        self._uncounted.get(matter, []).append(winnings)

    def counted(self, game: str, now: datetime) -> str | None:
        if (its := self._uncounted.pop(game, None)) is None:
            return "it counts a game for the second time, or one that has paid out no mint"
        for winnings in its:
            winnings.awaits_count = False
        if any(self._is_locked(it, now) for it in its):
            return "it counts a game whose winnings have neither vested nor been forfeited"
        return None

    def held(self, matter: str, hold: WinningsHeld, now: datetime) -> str | None:
        if hold.case in self._cases:
            return f"the case {hold.case} holds winnings for the second time, or after its end"
        account = player_account(hold.player)
        for winnings in self._winnings[account]:
            if winnings.matter == matter and self._is_locked(winnings, now):
                winnings.cases.add(hold.case)
        self._cases[hold.case] = _Case(matter, account)
        self._cases_against[account].append(hold.case)
        return None

    def released(self, place: str, release: WinningsReleased, now: datetime) -> str | None:
        case = self._cases.setdefault(release.case, _Case(release.case, None))
        if not case.open:
            return f"the case {release.case} is released for the second time"
        case.open, case.forfeit, case.closed_in, case.closed_at = False, release.forfeit, place, now
        return None

    def forfeited(self, case: str, taking: Transfer) -> str | None:
        his = self._winnings[taking.source]
        taken = next((it for it in his if f"{it.transfer.id}/forfeit" == taking.id), None)
        if not taken or case not in taken.cases or not self._cases[case].forfeit:
            return f"it takes coins from {taking.source} that no verdict forfeits"
        his.remove(taken)
        if taken in (its := self._uncounted.get(taken.matter, [])):
            its.remove(taken)
        if (taking.destination, taking.millionths) != (DEVELOPERS, taken.transfer.millionths):
            return "it does not give the forfeited winnings, whole, to the developers' fund"
        return None

    def unvested(self, account: str, now: datetime) -> int:
        his = self._winnings.get(account, ())
        locked = (it for it in his if it.awaits_count or self._is_locked(it, now))
        return sum(it.transfer.millionths for it in locked)

    def left_to_forfeit(self, before: datetime) -> set[str]:
        """The places of the verdicts from before a time whose coins are not taken."""
        cases = (self._cases[it] for his in self._winnings.values() for w in his for it in w.cases)
        return {
            it.closed_in for it in cases if it.forfeit and it.closed_at and it.closed_at < before
        }

    def _is_locked(self, winnings: _Winnings, now: datetime) -> bool:
        cases = (self._cases[it] for it in winnings.cases)
        early = now < (winnings.transfer.vests_at or now)
        return early or any(it.open or it.forfeit for it in cases)
