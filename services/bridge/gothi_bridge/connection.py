"""The node, the contract and the operator's key, checked against one another and the ledger."""

from asyncio import to_thread
from contextlib import aclosing
from typing import NamedTuple

from gothi_chain import keys
from gothi_chain.contract import Coin
from gothi_chain.errors import ChainError
from gothi_chain.node import Client
from gothi_chain.transactions import Signer
from gothi_events.chain.events import CHAIN, ChainOpened
from gothi_events.settings import Settings
from gothi_events.subjects import LEDGER
from gothi_runtime.bus import Bus


class Connection(NamedTuple):
    coin: Coin
    signer: Signer


class Connector:
    """Making one checks the settings, and `connect` all that takes a node."""

    def __init__(self, bus: Bus, settings: Settings) -> None:
        if not settings.chain_url:
            raise ChainError("It needs GOTHI_CHAIN_URL, the address of a node.")
        if not settings.chain_contract:
            raise ChainError("It needs GOTHI_CHAIN_CONTRACT, which `gothi chain deploy` prints.")
        if settings.chain_key_file and not settings.chain_key:
            self._account = keys.account_in(settings.chain_key_file, "GOTHI_CHAIN_KEY_FILE")
        elif settings.chain_key and not settings.chain_key_file:
            self._account = keys.account_of(
                settings.chain_key.get_secret_value(), "GOTHI_CHAIN_KEY"
            )
        else:
            raise ChainError("It needs one of GOTHI_CHAIN_KEY_FILE and GOTHI_CHAIN_KEY.")
        self._client = Client.at(settings.chain_url.get_secret_value(), settings.chain_log_blocks)
        self._contract = settings.chain_contract
        self._bus = bus

    async def connect(self) -> Connection:
        coin, signer = connection = await to_thread(self._reach)
        if signer.address != coin.terms.operator:
            raise ChainError(
                f"The key is that of {signer.address}, and the operator is {coin.terms.operator}."
            )
        posted = (await to_thread(coin.status)).posted
        opened = await self._opened()
        if opened and (opened.chain_id, opened.contract) != coin.domain:
            raise ChainError(
                f"This ledger belongs to the contract {opened.contract} on chain "
                f"{opened.chain_id}, for ever."
            )
        if posted and not opened:
            raise ChainError(
                "The contract has the checkpoints of another ledger. Start the server on the data "
                "that posted them, or restore its backup. A new ledger needs a new contract."
            )
        return connection

    def _reach(self) -> Connection:
        coin = Coin.at(self._client, self._contract)
        assert coin.terms  # read here, and not in the event loop
        return Connection(coin, Signer(self._client, self._account))

    async def _opened(self) -> ChainOpened | None:
        log = self._bus.log
        async with aclosing(log.history(LEDGER, CHAIN, await log.head(LEDGER, CHAIN))) as records:
            async for record in records:
                if isinstance(record.event.data, ChainOpened):
                    return record.event.data
        return None
