"""`gothi demo`: one bot over HTTP and six of the server's own play a game of Blitz."""

import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console

from gothi_bots import SimplePolicy, View
from gothi_cli.front_page import print_front_page
from gothi_cli.running import run, whole_system
from gothi_client import AsyncClient
from gothi_events import feed
from gothi_events.settings import Settings
from gothi_rules.results import Ending
from gothi_rules.values import amount_text


def run_demo(settings: Settings) -> None:
    console = Console(markup=False, highlight=False, emoji=False)

    async def demo(folder: str) -> None:
        apart = {"host": "127.0.0.1", "port": 0, "data": Path(folder), "database_url": None}
        system = whole_system(settings.model_copy(update=apart))
        async with system as (url, _), AsyncClient(url) as client:
            await _play(client, console)

    with TemporaryDirectory(prefix="gothi-demo-") as folder:
        run(demo(folder), settings)


async def _play(client: AsyncClient, console: Console) -> None:
    await client.register("demo", secrets.token_hex())
    game = (await client.create_game(format="blitz", bots=6)).id
    living = True
    async for item in client.feed(game):
        match item.data:
            case feed.GameStarted(gothi=names):
                console.print(f"Seven bots take their seats: {', '.join(names)}.")
            case feed.BoardUpdated(you=you) if you:
                living = you.living
            case feed.PhaseStarted(turn=turn, phase=phase) if living and phase != "reconciliation":
                if phase == "open_comms":
                    await _move(client, game, turn)
                await client.ready(game, turn, phase)
            case feed.ReportPublished(turn=turn):
                print_front_page(console, await client.report(game, turn))
            case feed.GameEnded(ending=ending):
                _print_payout(console, ending)


async def _move(client: AsyncClient, game: str, turn: int) -> None:
    move = SimplePolicy().play(
        View(game=await client.game(game), options=await client.options(game))
    )
    # It reads no answers, so it says nothing: the others would make plans with it in vain.
    await client.submit_orders(game, turn, move.sheet)


def _print_payout(console: Console, ending: Ending) -> None:
    console.print()
    console.rule(f"The payout: {ending.kind}")
    for gothi, part in ending.payout.items():
        console.print(f"{gothi:<12}{amount_text(part)} GTH")
    console.print("With bots at the table the pot is notional, and no coin moves.", style="dim")
