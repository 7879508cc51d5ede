"""The demo's seven players, each with a wallet, who use nothing but the public API."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from eth_account import Account
from eth_account.messages import encode_defunct
from eth_account.signers.local import LocalAccount

from gothi_bots import NegotiatingPolicy
from gothi_cli.bot.mover import Manner
from gothi_cli.bot.player import Player
from gothi_cli.failure import Failure
from gothi_client import ApiError, AsyncClient

_PATIENCE_SECONDS = 120
_PAUSE_SECONDS = 0.1

Found = TypeVar("Found")


@dataclass
class Person:
    client: AsyncClient
    key: LocalAccount = field(default_factory=Account.create)
    gothi: str = ""

    @property
    def wallet(self) -> str:
        return self.key.address.lower()

    async def arrive(self, name: str) -> None:
        await self.client.register(name, secrets.token_hex())
        text = (await self.client.chain.link_message(self.wallet)).message
        signed = self.key.sign_message(encode_defunct(text=text))
        await self.client.chain.link(f"0x{bytes(signed.signature).hex()}")

    async def queue(self) -> str:
        """The id of the game that he gets."""

        async def seated() -> str | None:
            if (me := await self.client.me()).roll_call:
                await self.client.lobby.answer_roll_call()
            return next((it.id for it in me.games if it.status == "running"), None)

        await self.client.join_queue()
        return await until(seated, "a table")

    async def play(self, game: str) -> None:
        manner = Manner(NegotiatingPolicy, linger=0.01, patience=_PATIENCE_SECONDS)
        player = Player(self.client, game, manner, tell=lambda _: None)
        await player.play()
        self.gothi = player.seat.gothi or ""


async def until(ask: Callable[[], Awaitable[Found | None]], what: str) -> Found:
    """The API has no feed of the lobby or of the chain, so a client asks again."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while True:
                try:
                    if found := await ask():
                        return found
                except ApiError as error:
                    if error.code != "no_chain":  # the bridge has yet to tell the ledger of it
                        raise
                await asyncio.sleep(_PAUSE_SECONDS)
    except TimeoutError:
        raise Failure(f"The demo waited in vain for {what}.") from None


async def together(work: Sequence[Awaitable[Found]]) -> list[Found]:
    """Unlike `gather`, it leaves none running when one fails."""
    tasks = [asyncio.ensure_future(it) for it in work]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
