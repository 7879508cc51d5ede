from decimal import Decimal

from gothi_client.calls import Calls, path_of
from gothi_events.api import Page, Person
from gothi_events.coins.api import GameCoins, LedgerEntry, Stake, Supply, Wallet

_WALLET = "/players/me/wallet"


class CoinCalls(Calls):
    """`client.coins`."""

    async def wallet(self) -> Wallet:
        return await self._call(Wallet, "GET", _WALLET)

    async def entries(self, *, after: str | None = None) -> Page[LedgerEntry]:
        """A page of one's own entries, newest first."""
        return await self._call(Page[LedgerEntry], "GET", f"{_WALLET}/entries", after=after)

    async def stakes(self) -> list[Stake]:
        return await self._all(Page[Stake], f"{_WALLET}/stakes", None)

    async def recipient(self, name: str) -> Person:
        """Who would get a transfer to this name."""
        return await self._call(Person, "GET", f"{_WALLET}/recipient", name=name)

    async def send(
        self, recipient: str, amount: Decimal | int | str, *, note: str | None = None
    ) -> LedgerEntry:
        """Send vested coins to a player, by his name or id."""
        body = {"recipient": recipient, "amount": str(amount), "note": note}
        return await self._call(LedgerEntry, "POST", f"{_WALLET}/transfers", body)

    async def supply(self) -> Supply:
        return await self._call(Supply, "GET", "/supply")

    async def fund(self, *, after: str | None = None) -> Page[LedgerEntry]:
        """A page of the developers' fund's entries, newest first."""
        return await self._call(Page[LedgerEntry], "GET", "/supply/fund", after=after)

    async def of_game(self, game: str) -> GameCoins:
        return await self._call(GameCoins, "GET", path_of("games", game, "coins"))
