"""Whether each checkpoint that was built is true to the log. It shares no code with the bridge."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from hashlib import sha256

from gothi_cli.admin.books import Finding, coins
from gothi_cli.admin.owing import MINTED
from gothi_cli.admin.scanning import records
from gothi_events.chain.events import CheckpointBuilt, LedgerCut
from gothi_events.chain.values import NO_HASH
from gothi_events.subjects import LEDGER
from gothi_runtime.bus import Bus


@dataclass(slots=True)
class Totals:
    """Since the chain was opened. The last two are in millionths."""

    games: int = 0
    requests: int = 0
    deposited: int = 0
    withdrawn: int = 0


class Checkpoints:
    """Tell it of the cuts and the checkpoints in order. A method returns any fault."""

    def __init__(self) -> None:
        self._cuts: dict[str, Totals] = {}
        self._built: dict[str, tuple[str, CheckpointBuilt]] = {}

    def cut(self, name: str, cut: LedgerCut, totals: Totals) -> str | None:
        self._cuts[name] = replace(totals)
        return _miscounted(cut, totals)

    def built(self, place: str, ledger_hash: str, built: CheckpointBuilt) -> str | None:
        last, then = self._last(built), self._cuts.get(built.cut)
        if not then or not (last or built.previous == NO_HASH):
            return "the log has not its cut, or not the checkpoint before it"
        self._built[ledger_hash] = place, built
        if built.number != (number := last.number + 1 if last else 1):
            return f"it is checkpoint {built.number}, and the next is {number}"
        balances = MINTED * then.games + then.deposited - then.withdrawn
        withdrawals = then.withdrawn - (self._cuts[last.cut].withdrawn if last else 0)
        if (built.balances, built.withdrawals) != (balances, withdrawals):
            return f"its sums should be {coins(balances)} held and {coins(withdrawals)} withdrawn"
        return _miscounted(built, then)

    async def wrong_hashes(self, bus: Bus) -> AsyncIterator[Finding]:
        """A cut does not say what it will follow, so its events are read a second time."""
        for ledger_hash, (place, built) in self._built.items():
            last, hashed = self._last(built), sha256(bytes.fromhex(built.previous[2:]))
            after = await bus.log.head(LEDGER, last.cut, LedgerCut.TOPIC) if last else 0
            through = await bus.log.head(LEDGER, built.cut, LedgerCut.TOPIC)
            async for record in records(bus, LEDGER, after=after, through=through):
                hashed.update(record.data + b"\n")
            if f"0x{hashed.hexdigest()}" != ledger_hash:
                yield Finding(place, f"the events #{after + 1} to #{through} do not give its hash")

    def _last(self, built: CheckpointBuilt) -> CheckpointBuilt | None:
        return found[1] if (found := self._built.get(built.previous)) else None


def _miscounted(said: LedgerCut | CheckpointBuilt, totals: Totals) -> str | None:
    if (said.games, said.requests) != (totals.games, totals.requests):
        return f"its counts should be {totals.games} for games and {totals.requests} for requests"
    return None
