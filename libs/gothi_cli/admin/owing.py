"""What a game's ending calls for. It shares no arithmetic with the ledger service."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from gothi_events.ledger import BURN, DEVELOPERS, player_account
from gothi_rules.results import Ending
from gothi_rules.values import MILLIONTHS, to_millionths

MINTED = 8 * MILLIONTHS


@dataclass(slots=True)
class GameBook:
    """A game that has, or should have, to do with coins. `pot` is that of a staked one."""

    requested: bool = False
    started_in: str | None = None
    pot: int | None = None
    founders: tuple[str, ...] = ()
    players: dict[str, str] = field(default_factory=dict)
    ended_in: str | None = None
    ended_at: datetime | None = None
    ending: Ending | None = None
    bloodless: bool = False
    """Whether it ended in a peace that its terms do not pay for."""
    held: bool = False
    settled: bool = False

    def owed(self, stakes: Counter[str]) -> Counter[str]:
        assert self.ending
        if self.ending.kind == "void" or self.bloodless:
            return Counter({BURN: MINTED}) if self.pot is None else +stakes
        if self.pot is None:
            owed = Counter({DEVELOPERS: MILLIONTHS})
        else:
            stake = self.pot // len(self.founders)
            owed = stakes - Counter({player_account(it): stake for it in self.founders})
        for gothi, part in self.ending.payout.items():
            owed[player_account(self.players.get(gothi, gothi))] += to_millionths(part)
        return owed
