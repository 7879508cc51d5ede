import asyncio
from collections import Counter
from collections.abc import Awaitable, Iterable, MutableMapping
from typing import Any, TypeVar

from gothi_bots import Move, Policy, View
from gothi_bots_service.seat import Seat
from gothi_bots_service.state import Bench
from gothi_events.requests import DeclareReady, SendMessage, SubmitOrders
from gothi_events.rpc import Command, Refused
from gothi_runtime.agenda import Moment
from gothi_runtime.bus import Bus

_MOST_ROUNDS = 15

Result = TypeVar("Result")
Benches = MutableMapping[str, list[Seat]]


async def play_seats(policy: Policy, benches: Benches, moment: Moment[Bench]) -> None:
    """Let the bots talk until none has more to say, and only then say that they are ready.

    That takes a moment, and it lets a game with no person left in it have its Open Comms.
    """
    game, bus = moment.key, moment.bus
    if not moment.state.playing:
        benches.pop(game, None)
        return
    seats = benches.setdefault(game, [])
    seats += [Seat(game=game, player=bot) for bot in moment.state.bots[len(seats) :]]
    for _ in range(_MOST_ROUNDS):
        if not any(await _all(_play(policy, bus, seat) for seat in seats if seat.living)):
            break
    await _all(_say_ready(bus, seat) for seat in seats if seat.is_awaited)


async def _all(work: Iterable[Awaitable[Result]]) -> list[Result]:
    """Nothing is left running if one fails, since the seats will be played again."""
    results = []
    for result in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results


async def _play(policy: Policy, bus: Bus, seat: Seat) -> bool:
    """Do what the seat has not done yet, and tell whether it spoke."""
    await seat.read_feed(bus)
    if not seat.is_to_play:
        return False
    if (view := await seat.view(seat.papers(bus))) is None:
        return False
    move = policy.play(view)
    orders = SubmitOrders(game=seat.game, player=seat.player, turn=seat.turn, sheet=move.sheet)
    # The sheet goes first: a promise that it came too late to keep is never made.
    in_time = move.sheet == seat.sheet or await _send(bus, orders)
    spoke = in_time and seat.phase == "open_comms" and await _speak(bus, seat, view, move)
    seat.has_news = False
    return spoke


async def _speak(bus: Bus, seat: Seat, view: View, move: Move) -> bool:
    """A line's key is its place in its Comm, so it is said once whoever plays the seat again."""
    said = Counter((it.sender, it.recipient) for it in view.messages if it.turn == seat.turn)
    spoke = False
    for remark in move.remarks:
        comm = remark.sender or view.options.gothi, remark.recipient
        message = SendMessage(
            game=seat.game,
            player=seat.player,
            idempotency_key=f"{seat.turn}/{comm[0]}/{comm[1]}/{said[comm]}",
            recipient=remark.recipient,
            text=remark.text,
            sender=remark.sender,
        )
        if not await _send(bus, message):
            break
        said[comm] += 1
        spoke = True
    return spoke


async def _say_ready(bus: Bus, seat: Seat) -> None:
    for phase in await seat.phases_to_end(seat.papers(bus)):
        ready = DeclareReady(game=seat.game, player=seat.player, turn=seat.turn, phase=phase)
        await _send(bus, ready)
    seat.ready_in = seat.turn


async def _send(bus: Bus, command: Command[Any]) -> bool:
    """A bot can be late or run into a limit like anyone. An illegal sheet is a bug."""
    try:
        await bus.ask(command)
    except Refused as refusal:
        illegal_sheet = isinstance(command, SubmitOrders) and refusal.status == 422
        if illegal_sheet or refusal.status >= 500:
            raise
        return False
    return True
