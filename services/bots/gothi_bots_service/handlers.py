import asyncio
from typing import Any

from gothi_bots import Policy, View
from gothi_bots_service.state import Bench
from gothi_events.api import Game
from gothi_events.requests import DeclareReady, GetGame, GetOptions, SendMessage, SubmitOrders
from gothi_events.rpc import Command, Refused
from gothi_events.terms import PHASES
from gothi_runtime.agenda import Moment
from gothi_runtime.bus import Bus


async def play_seats(policy: Policy, moment: Moment[Bench]) -> None:
    seats = [_play(policy, moment.bus, moment.key, bot) for bot in moment.state.bots]
    for error in await asyncio.gather(*seats, return_exceptions=True):
        if error:
            raise error


async def _play(policy: Policy, bus: Bus, game_id: str, bot: str) -> None:
    """Do what the seat has not done yet this turn, so that doing it again changes nothing."""
    game = await bus.ask(GetGame(game=game_id, player=bot))
    if not game.you or not game.you.living or game.phase not in PHASES:
        return
    if game.you.sheet is None and game.phase in ("open_comms", "order_entry"):
        await _move(policy, bus, game, bot)
    if game.early_advance:  # a bot is ready for the whole turn at once
        for phase in PHASES[[*PHASES].index(game.phase) :]:
            if game.phases.length(phase) and phase not in game.you.ready:
                await _send(
                    bus, DeclareReady(game=game_id, player=bot, turn=game.turn, phase=phase)
                )


async def _move(policy: Policy, bus: Bus, game: Game, bot: str) -> None:
    options = await bus.ask(GetOptions(game=game.id, player=bot))
    if not options.kinsmen or options.turn != game.turn:
        return  # the turn ended between the two questions
    move = policy.play(View(game=game, options=options))
    for number, remark in enumerate(move.remarks):
        message = SendMessage(
            game=game.id,
            player=bot,
            idempotency_key=f"{game.turn}/{number}",
            recipient=remark.recipient,
            text=remark.text,
            sender=remark.sender,
        )
        await _send(bus, message)
    await _send(bus, SubmitOrders(game=game.id, player=bot, turn=game.turn, sheet=move.sheet))


async def _send(bus: Bus, command: Command[Any]) -> None:
    """A bot can be late or run into a limit like anyone. An illegal sheet is a bug."""
    try:
        await bus.ask(command)
    except Refused as refusal:
        illegal_sheet = isinstance(command, SubmitOrders) and refusal.status == 422
        if illegal_sheet or refusal.status >= 500:
            raise
