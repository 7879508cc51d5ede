from decimal import Decimal

from gothi_client.calls import Calls, path_of
from gothi_events.chain.api import Chain, LinkMessage, Proofs
from gothi_events.coins.api import LedgerEntry

_WALLET = "/players/me/wallet"


class ChainCalls(Calls):
    """`client.chain`. It holds no key: sign with the library of your choice."""

    async def status(self) -> Chain:
        return await self._call(Chain, "GET", "/chain")

    async def proofs(self, address: str) -> Proofs:
        return await self._call(Proofs, "GET", path_of("chain", "proofs", address))

    async def link_message(self, address: str) -> LinkMessage:
        return await self._call(
            LinkMessage, "POST", f"{_WALLET}/link-message", {"address": address}
        )

    async def link(self, signature: str) -> None:
        """`signature` is the wallet's, of the last `link_message`."""
        await self._transport.send("PUT", f"{_WALLET}/link", {"signature": signature})

    async def unlink(self) -> None:
        await self._transport.send("DELETE", f"{_WALLET}/link", None)

    async def sign_spending(self, total: Decimal | int | str, signature: str) -> None:
        body = {"total": str(total), "signature": signature}
        await self._transport.send("PUT", f"{_WALLET}/spending", body)

    async def withdraw(self, amount: Decimal | int | str) -> LedgerEntry:
        body = {"amount": str(amount)}
        return await self._call(LedgerEntry, "POST", f"{_WALLET}/withdrawals", body)
