"""One move: asking the policy, sending what it gives, and telling of its faults."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from time import monotonic

from gothi_bots import Move, Policy, View
from gothi_bots.seat import unsaid
from gothi_cli.bot.seat import RemoteSeat
from gothi_cli.bot.telling import warn
from gothi_cli.bot.thinking import Fault, Thought
from gothi_client import ApiError
from gothi_rules import Sheet
from gothi_rules.names import fold

_MOMENT = 1.0
"""How long a policy may think before an empty sheet keeps its seat."""
_MOST_THOUGHTS = 4
_TOO_LATE = ("late", "wrong_turn", "phase_over", "comms_closed", "game_over", "seat_lost")


@dataclass(frozen=True)
class Manner:
    make_policy: Callable[[], Policy]
    linger: float
    patience: float


class Mover:
    def __init__(self, seat: RemoteSeat, manner: Manner, label: str) -> None:
        self.seat = seat
        self.faults = 0
        self.closed_turn = 0
        """The last turn whose deadline has passed. It moves on while the policy thinks."""
        self._client, self._manner, self._label = seat.client, manner, label
        self._policy = manner.make_policy()
        self._thoughts: list[Thought] = []
        self._refused: set[object] = set()
        self._last_fault: object = None

    async def move(self, view: View) -> None:
        """The sheet goes first: a promise that it came too late to keep is never made."""
        try:
            move = await self._think(view)
            if not await self._order(move.sheet):
                return
        except Fault as fault:
            idle = self.seat.sheet in (None, Sheet())
            stands = "It gives no orders" if idle else "Its last sheet stands"
            self._blame(f"the policy {fault}. {stands}.", fault.traceback)
            await self._keep_the_seat()
            return
        # A line bears no turn, so a late one would be said in the next.
        if self.seat.phase == "open_comms" and self.closed_turn < self.seat.turn:
            await self._speak(view, move)

    async def _think(self, view: View) -> Move:
        self._thoughts = [it for it in self._thoughts if not it.done.is_set()]
        if len(self._thoughts) >= _MOST_THOUGHTS:
            raise Fault(f"is still busy with {_MOST_THOUGHTS} earlier moves")
        self._thoughts.append(thought := Thought(self._policy, view))
        patience = self._manner.patience
        deadline = monotonic() + patience
        while not await comes_within(thought.done, min(_MOMENT, deadline - monotonic())):
            if monotonic() >= deadline:
                return thought.move(f"took more than {patience:g} s")
            if self.closed_turn >= self.seat.turn:
                break
            await self._keep_the_seat()
        return thought.move("was still thinking when the turn closed")

    async def _keep_the_seat(self) -> None:
        """A seat that sends no sheet is handed on, and an empty sheet is a sheet."""
        if self.seat.sheet is None:
            await in_time(self._client.submit_orders(self.seat.id, self.seat.turn, Sheet()))
            self.seat.sheet = Sheet()

    async def _order(self, sheet: Sheet) -> bool:
        seat = self.seat
        try:
            if sheet == seat.sheet:
                return True
            if await in_time(self._client.submit_orders(seat.id, seat.turn, sheet)):
                return True
        except ApiError as error:
            if error.status not in (409, 413, 422, 429):
                raise
            refusal = f"gave a sheet that was refused ({_cause(error)})"
            raise Fault(refusal, sheet.model_dump_json()) from None
        if seat.ready_in != seat.turn:
            self._blame("the sheet came after the deadline.")
        return False

    async def _speak(self, view: View, move: Move) -> None:
        """A line's key is made of its words, so it is said once whoever plays the seat again."""
        seat = self.seat
        said = Counter(
            (fold(it.sender), fold(it.recipient), it.text)
            for it in view.messages
            if it.turn == seat.turn
        )
        for it in unsaid(self._policy, view, move):
            words = fold(it.sender or view.options.gothi), fold(it.recipient), it.text
            if (seat.turn, words) in self._refused:
                continue
            key = sha256(ascii((seat.turn, words, said[words])).encode()).hexdigest()
            said[words] += 1
            client = self._client.with_key(key)
            try:
                if not await in_time(
                    client.send_message(seat.id, it.recipient, it.text, sender=it.sender)
                ):
                    return
            except ApiError as error:
                if error.status not in (409, 413, 422, 429) and error.code != "not_your_voice":
                    raise
                self._refused.add((seat.turn, words))
                self._blame(f"a line to {it.recipient[:64]} was refused ({_cause(error)}).")

    def _blame(self, what: str, traceback: str = "") -> None:
        """A fault that comes again with every line is told once a turn."""
        if (fault := (self.seat.turn, what, traceback)) != self._last_fault:
            self.faults += 1
            warn(f"{self._label}Turn {self.seat.turn}: {what}", traceback)
        self._last_fault = fault


async def comes_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()


async def in_time(command: Awaitable[object]) -> bool:
    try:
        await command
    except ApiError as error:
        if error.code not in _TOO_LATE:
            raise
        return False
    return True


def _cause(error: ApiError) -> str:
    return str(error).rstrip(".")
