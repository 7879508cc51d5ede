"""What `gothi verify` says of a file that is sound."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from json import dumps

from gothi_cli.logs.chains import Export, Log
from gothi_cli.logs.payouts import is_burned
from gothi_cli.logs.referee import Replay
from gothi_cli.words import counted
from gothi_events.terms import KINDS_WITH_COINS
from gothi_rules.names import in_order
from gothi_rules.values import amount_text

_MOST_TOLD = 10
"""Of the logs and exports that one file joins, so many are described."""


@dataclass
class _Games:
    turns: int = 0
    entries: int = 0
    endings: Counter[str] = field(default_factory=Counter)


class Summary:
    def __init__(self) -> None:
        self.repeats = 0
        self._told: list[list[str]] = []
        self._lone = self._exports = self._games = self._events = self._withheld = 0
        self._unsealed_coins = self._bloodless = self._simulated = self._pseudonymized = False
        self._open = _Games()

    def add_game(self, log: Log, replay: Replay) -> None:
        clock = replay.clock
        assert clock.ending
        self._games += 1
        self._events += len(log.lines)
        self._withheld += replay.withheld
        if log.export:
            self._open.turns += clock.turn
            self._open.entries += len(log.ledger)
            self._open.endings["cancelled" if clock.cancelled else clock.ending.kind] += 1
            self._bloodless |= clock.ending.kind == "peace" and is_burned(log.ledger)
            return
        self._lone += 1
        self._unsealed_coins |= replay.start.kind in KINDS_WITH_COINS
        shares = clock.ending.payout
        payout = ", ".join(f"{it} {amount_text(shares[it])}" for it in in_order(shares))
        self._tell(
            f"game {log.id}, {counted(len(log.lines), 'event')}, {counted(clock.turn, 'turn')}.",
            f"It {'was cancelled, and ' if clock.cancelled else ''}ended in {clock.ending.kind}. "
            f"Payout: {payout or 'none'}.",
            f"Its seed has the hash {replay.start.seed_hash}.",
            f"The log has the hash {log.hash}.",
        )

    def add_export(self, export: Export) -> None:
        games, header, self._open = self._open, export.header, _Games()
        self._exports += 1
        self._simulated |= header.source == "simulation"
        self._pseudonymized |= header.pseudonymized
        endings = ", ".join(f"{kind} {count:,}" for kind, count in sorted(games.endings.items()))
        selection = dumps(header.selection, ensure_ascii=False, sort_keys=True)
        self._tell(
            f"{'a pseudonymized' if header.pseudonymized else 'an'} export of "
            f"{counted(export.games, 'game')}, {counted(export.count, 'event')}, "
            f"{counted(games.turns, 'turn')}.",
            f"Endings: {endings or 'none'}. Ledger entries: {games.entries:,}.",
            f"It says that it is from a {header.source:.40}, of {selection:.400}.",
            f"The export has the hash {export.hash}.",
        )

    def _tell(self, *lines: str) -> None:
        if len(self._told) < _MOST_TOLD:
            self._told.append([*lines])

    def lines(self) -> Iterator[str]:
        parts = self._lone + self._exports
        if parts == 1:
            first, *rest = self._told[0]
            yield from (f"OK: {first}", *rest)
        else:
            kinds = (self._exports, "export"), (self._lone, "lone log")
            yield (
                f"OK: {' and '.join(counted(*it) for it in kinds if it[0])}, one after another: "
                f"{counted(self._games, 'game')}, {counted(self._events, 'event')}."
            )
            for number, (first, *rest) in enumerate(self._told, 1):
                yield f"{number}. {first[0].upper()}{first[1:]}"
                yield from (f"   {line}" for line in rest)
            if parts > len(self._told):
                yield f"And {parts - len(self._told):,} more."
        if self.repeats:
            yield f"Games that come again, and are counted again: {self.repeats:,}."
        yield f"Not checked: {', '.join(self._unchecked(parts))}."

    def _unchecked(self, parts: int) -> Iterator[str]:
        yield from ("the Reports' wording", "the chat's wording")
        if self._withheld:
            yield f"the text of {counted(self._withheld, 'withheld chat line')}"
        yield from ("the events' times", "the games' terms and the lengths of phases")
        if self._unsealed_coins:
            yield "the ledger's entries (only an export has them)"
        if self._bloodless:
            yield "that the server was set to burn a bloodless peace"
        if self._simulated:
            yield "that the policies chose those sheets"
        if self._pseudonymized:
            yield "whom the pseudonyms stand for"
        if self._exports:
            yield "that the games are all those and only those that were asked for"
        if parts > 1:
            yield "that no whole log or export was left out"
        yield "and that these hashes are the ones that their source gives"
