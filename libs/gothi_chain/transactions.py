"""Pricing, signing and sending a transaction. The key signs here, and goes to no node."""

import time
from typing import Any, NamedTuple, Self

from eth_account.signers.local import LocalAccount
from eth_utils.address import to_checksum_address

from gothi_chain.errors import ChainError, Declined, Reverted
from gothi_chain.node import Client

GWEI = 10**9


class Fees(NamedTuple):
    """Wei for each gas. With no `tip`, the chain is older than EIP-1559."""

    most: int
    tip: int | None

    @classmethod
    def asked_by(cls, client: Client) -> Self:
        base, price = client.block().base_fee, client.number("eth_gasPrice")
        if base is None:
            return cls(price, None)
        tip = max(price - base, 1)
        return cls(2 * base + tip, tip)

    def above(self, other: "Fees") -> "Fees":
        """Enough to replace a transaction with the other's. Nodes ask for a tenth more."""
        most, tip = (it * 5 // 4 + 1 for it in (other.most, other.tip or 0))
        return Fees(max(self.most, most), None if self.tip is None else max(self.tip, tip))

    def within(self, limit: int) -> "Fees":
        return Fees(min(self.most, limit), None if self.tip is None else min(self.tip, limit))


class Draft(NamedTuple):
    """With no `to`, it makes a contract."""

    to: str | None
    data: bytes
    gas: int


class Signer:
    def __init__(self, client: Client, account: LocalAccount) -> None:
        self.address = account.address.lower()
        self._client = client
        self._account = account
        self._chain_id = client.number("eth_chainId")

    def draft(self, to: str | None, data: bytes) -> Draft:
        """Raises `Reverted` if the contract would refuse it now."""
        call = {"from": self.address, "data": f"0x{data.hex()}"} | ({"to": to} if to else {})
        return Draft(to, data, self._client.number("eth_estimateGas", call, "latest") * 5 // 4)

    def nonce(self, block: str = "latest") -> int:
        return self._client.number("eth_getTransactionCount", self.address, block)

    def send(self, draft: Draft, nonce: int, fees: Fees) -> str:
        """The transaction's hash."""
        fields: dict[str, Any] = {"chainId": self._chain_id, "nonce": nonce, "gas": draft.gas}
        fields |= {"data": draft.data} | ({"to": to_checksum_address(draft.to)} if draft.to else {})
        if fees.tip is None:
            fields["gasPrice"] = fees.most
        else:
            fields |= {"maxFeePerGas": fees.most, "maxPriorityFeePerGas": fees.tip}
        raw = bytes(self._account.sign_transaction(fields).raw_transaction)
        sent: str = self._client.ask("eth_sendRawTransaction", f"0x{raw.hex()}")
        return sent

    def transact(self, to: str | None, data: bytes, *, seconds: float = 600) -> dict[str, Any]:
        """Send one, and wait for its receipt. For a command: the bridge never waits."""
        try:
            sent = self.send(
                self.draft(to, data), self.nonce("pending"), Fees.asked_by(self._client)
            )
        except Declined as error:
            if lacks_gas(error):
                raise ChainError(f"{self.address} has too little ether to pay for gas.") from None
            raise
        deadline, pause = time.monotonic() + seconds, 0.01
        while not (receipt := self._client.ask("eth_getTransactionReceipt", sent)):
            if time.monotonic() > deadline:
                raise ChainError(
                    f"The transaction {sent} is not mined yet, though it may still be."
                )
            time.sleep(pause := min(2 * pause, 2))
        if not int(receipt["status"], 16):
            raise Reverted(f"another transaction came before {sent}")
        return dict(receipt)


def lacks_gas(error: Declined) -> bool:
    return any(it in error.said for it in ("insufficient funds", "enough balance", "cannot afford"))
