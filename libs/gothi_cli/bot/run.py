"""From a server's address to the end of a bot's games."""

import asyncio

from gothi_cli.bot.access import HOW_TO_GET_ONE, Link, is_local
from gothi_cli.bot.account import local_token
from gothi_cli.bot.mover import Manner
from gothi_cli.bot.player import Player
from gothi_cli.bot.telling import tell, warn
from gothi_cli.failure import Failure
from gothi_client import ApiError, AsyncClient, Game
from gothi_rules.values import amount_text

_RETRY_SECONDS = 3


async def run_bot(
    server: str,
    token: str | None,
    name: str,
    manner: Manner,
    *,
    link: Link | None = None,
    bots: int = 6,
) -> int:
    """The exit status: 1 if it could not play some game to its end."""
    if not token and not is_local(server):
        raise Failure(f"A bot needs a token on {server}. {HOW_TO_GET_ONE}")
    try:
        token = token or await local_token(server, name, _RETRY_SECONDS)
        async with AsyncClient(server, token=token, retry_seconds=_RETRY_SECONDS) as client:
            games = await _sit_down(client, server, link, bots)
            labels = {it: f"[{it[-6:]}] " if len(games) > 1 else "" for it in games}
            played = await asyncio.gather(*(_play(client, it, manner, labels[it]) for it in games))
    except ApiError as error:
        advice = {
            "unreachable": " Start it with `gothi up`, or give --server." * is_local(server),
            "bad_token": f" {HOW_TO_GET_ONE}",
        }
        cause = f"{error.detail.rstrip('.')}."
        raise Failure(cause + advice.get(error.code, "")) from None
    return 0 if all(played) else 1


async def _sit_down(client: AsyncClient, server: str, link: Link | None, bots: int) -> list[str]:
    me = await client.me()
    if not me.bot:
        raise Failure(
            f"That token is a person's, and a program plays from a bot account. {HOW_TO_GET_ONE}"
        )
    if link:
        if link.game not in [it.id for it in me.games]:
            await client.take_seat(link.game, link.invite)
        games = [link.game]
    else:
        games = [it.id for it in me.games if it.status not in ("ended", "cancelled")]
    games = games or [(await client.create_game(format="blitz", bots=bots)).id]
    for game in games:
        tell(f"{me.name} sits down. Watch at {server}/games/{game}")
        if seat := (await client.game(game)).waiting_seat:
            invite = f" Invite them with {server}/games/{game}#{seat.invite}" * bool(seat.invite)
            tell(f"The table waits for players.{invite}")
    return games


async def _play(client: AsyncClient, game: str, manner: Manner, label: str) -> bool:
    player = Player(client, game, manner, label)
    try:
        end = await player.play()
    except ApiError as error:
        warn(f"{label}The bot cannot go on: {error.detail}")
        return False
    faults = f" Faults of the policy: {player.mover.faults}." if player.mover.faults else ""
    tell(label + _how_it_went(end, player.seat.gothi) + faults)
    return end.ending is not None and end.lost_seat is None


def _how_it_went(game: Game, gothi: str | None) -> str:
    if game.lost_seat:
        return f"It lost its seat in turn {game.lost_seat.turn}, since it had sent no sheets."
    if game.ending is None:
        return "The table was cancelled."
    payout = game.ending.payout
    paid = ", ".join(f"{name} {amount_text(part)}" for name, part in payout.items())
    share = amount_text(payout[gothi]) if gothi in payout else "0"
    return (
        f"The game ended in turn {game.turn}: {game.ending.kind}{f' ({paid})' if paid else ''}. "
        f"{gothi} gets {share} of {amount_text(game.pot)}."
    )
