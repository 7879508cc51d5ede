"""One game of a batch, with a policy's faults laid at its door."""

import random
import traceback
from collections.abc import Callable, Mapping, MutableSequence, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from gothi_bots import Move, Policy, Remark, View
from gothi_bots.table import Table
from gothi_cli.failure import Failure
from gothi_cli.lab.batch import Batch
from gothi_cli.lab.chronicle import Chronicle
from gothi_rules import Position, Refusal, Sheet
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.position import SEATS

NOBODY = -1

Whereabouts = MutableSequence[int]
"""The turn, and the seat whose policy is thinking. It is kept where another process can read it."""


class PolicyFault(Failure):
    """`trace` is where in its own code the policy raised, if it did."""

    def __init__(self, message: str, trace: str = "") -> None:
        super().__init__(message)
        self.trace = trace


@dataclass(frozen=True, slots=True)
class Result:
    """`shares` are the parts of the pot, by seat. `log` ends with `trailer`."""

    number: int
    ending: str
    turns: int
    shares: tuple[float, ...]
    log: bytes = b""
    trailer: Mapping[str, Any] | None = None


def names_in(seed: str) -> list[str]:
    """The Gothi of a game, by seat. The names are always the same seven, so caches stay warm."""
    return random.Random(seed).sample(CLASSIC_NAMES, SEATS)


def id_of(seed: str) -> str:
    """The seats see a game's id, so it must not spell its seed."""
    return "0-" + sha256(f"game|{seed}".encode()).hexdigest()[:20]


def place(batch: Batch, number: int, turn: int, seat: int) -> str:
    seed = batch.seed_of(number)
    return (
        f"{batch.policies[seat]}, as {names_in(seed)[seat]} in turn {turn} "
        f"of the game with the seed {seed}"
    )


def again(batch: Batch, number: int) -> str:
    return f"For that game alone, use --seed {batch.seed} --first {number} --games 1."


def play_game(
    batch: Batch,
    number: int,
    makers: Sequence[Callable[[], Policy]],
    *,
    logged: bool = False,
    whereabouts: Whereabouts | None = None,
) -> Result:
    table = _WatchedTable(batch, number, makers, whereabouts or [0, NOBODY])
    chronicle = Chronicle(table, prose=batch.prose) if logged else None
    for played in table.play():
        if chronicle:
            chronicle.add(played)
    ending, pot = played.outcome.ending, table.position.pot
    assert ending
    shares = tuple(float(ending.payout.get(gothi, 0) / pot) for gothi in table.policies)
    log, trailer = chronicle.close() if chronicle else (b"", None)
    return Result(number, ending.kind, played.outcome.turn, shares, log, trailer)


class _WatchedTable(Table):
    def __init__(
        self,
        batch: Batch,
        number: int,
        makers: Sequence[Callable[[], Policy]],
        whereabouts: Whereabouts,
    ) -> None:
        seed = batch.seed_of(number)
        game = id_of(seed)
        self._batch, self._number, self._whereabouts = batch, number, whereabouts
        self._places = {gothi: seat for seat, gothi in enumerate(names_in(seed))}
        # Each seat gets a new policy, and `random` a seed, so that no game depends on another.
        random.seed(game)
        policies = {gothi: makers[seat]() for gothi, seat in self._places.items()}
        opening = Position.opening(self._places, seed=seed, ruleset=batch.ruleset)
        super().__init__(opening, policies, game)

    def ask(self, gothi: str, view: View) -> Move:
        whereabouts = self._whereabouts
        whereabouts[0], whereabouts[1] = self.position.turn, self._places[gothi]
        try:
            move = self.policies[gothi].play(view)
        except (Exception, SystemExit) as error:
            frames = error.__traceback__ and error.__traceback__.tb_next
            trace = traceback.format_exception(type(error), error, frames)
            cause = f"{type(error).__name__}: {error}".removesuffix(": ")
            raise self._fault(gothi, f"raised {cause}", "".join(trace)) from None
        whereabouts[1] = NOBODY
        if amiss := _amiss(move):
            raise self._fault(gothi, amiss)
        return move

    def take(self, gothi: str, move: Move) -> None:
        try:
            super().take(gothi, move)
        except Refusal as refusal:
            raise self._fault(gothi, f"made an illegal move: {refusal.detail}") from None

    def _fault(self, gothi: str, deed: str, trace: str = "") -> PolicyFault:
        batch, number = self._batch, self._number
        where = place(batch, number, self.position.turn, self._places[gothi])
        return PolicyFault(f"{where}, {deed.rstrip('.')}. {again(batch, number)}", trace)


def _amiss(move: object) -> str | None:
    if not isinstance(move, Move):
        return f"returned a {type(move).__name__}, not a Move"
    if not isinstance(move.sheet, Sheet):
        return f"gave a {type(move.sheet).__name__} as its sheet. read_sheet makes a Sheet"
    if not isinstance(move.remarks, (tuple, list)):
        return f"gave a {type(move.remarks).__name__} as its remarks, not a tuple"
    for remark in move.remarks:
        if not isinstance(remark, Remark):
            return f"gave a {type(remark).__name__} among its remarks, not a Remark"
        if not (isinstance(remark.recipient, str) and isinstance(remark.sender or "", str)):
            return "made a remark that does not name its recipient or its sender"
        text = remark.text
        if not (isinstance(text, str) and text.strip()):
            return "made a remark with no text"
        if not text.isascii() and text.encode(errors="replace").decode() != text:
            return "made a remark with half a character in it"
    return None
