"""The bridge's loop, and what an operator sees of it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import time

from gothi_bridge.connection import Connection, Connector
from gothi_bridge.rounds import Rounds
from gothi_bridge.state import Built
from gothi_bridge.withdrawals import Withdrawals
from gothi_chain.contract import Status
from gothi_chain.errors import ChainError
from gothi_events.chain.requests import GetTroubles, Troubles
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_runtime import metrics
from gothi_runtime.owner import Owner
from gothi_runtime.telemetry import described, logger

_GAUGES = metrics.BRIDGE_FAILING, metrics.CHAIN_FREEZABLE, metrics.CHAIN_FROZEN, metrics.CHAIN_GAS
_STEPS = {"node": "read its node", "ledger": "follow the contract", "contract": "post or answer"}


class Watch:
    def __init__(self, connector: Connector, withdrawals: Withdrawals, settings: Settings) -> None:
        self.rounds: Rounds | None = None
        self._connector = connector
        self._withdrawals = withdrawals
        self._settings = settings
        self._troubles: dict[str, tuple[type[Exception], str | None]] = {}

    @property
    def reaches_node(self) -> bool:
        return "node" not in self._troubles

    async def troubles(self, _: Owner[Built], __: GetTroubles) -> Troubles:
        return Troubles(
            items=tuple(
                f"The bridge cannot {_STEPS[step]}: {cause or f'{kind.__name__}. See its log.'}"
                for step, (kind, cause) in self._troubles.items()
            )
        )

    async def run(self, owner: Owner[Built]) -> None:
        try:
            connection = None
            while True:
                status = None
                with self._step("node"):
                    if not connection:
                        connection = await self._connector.connect()
                        self.rounds = Rounds(owner, connection, self._withdrawals, self._settings)
                    status = await asyncio.to_thread(_measured, connection)
                if status and self.rounds:
                    with self._step("ledger"):
                        await self.rounds.follow(status)
                    with self._step("contract"):
                        await self.rounds.lead(status)
                await asyncio.sleep(self._settings.chain_poll_seconds)
        finally:
            self.rounds = None
            for gauge in _GAUGES:
                gauge.clear()

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        """One that fails does not stop the others, and is logged when its trouble is new."""
        try:
            yield
        except Exception as error:
            cause = error.detail if isinstance(error, Refused) else None
            cause = str(error) if isinstance(error, ChainError) else cause
            if self._troubles.get(name) != (trouble := (type(error), cause)):
                logger.warning("bridge.failing", step=name, cause=cause, **described(error))
            self._troubles[name] = trouble
        else:
            if self._troubles.pop(name, None):
                logger.warning("bridge.recovered", step=name)
        metrics.BRIDGE_FAILING.labels(name).set(name in self._troubles)


def _measured(connection: Connection) -> Status:
    coin, signer = connection
    status, chain = coin.status(), str(coin.domain.chain_id)
    wei = coin.client.number("eth_getBalance", signer.address, "latest")
    freezable_at = status.freezable_at(coin.terms)
    metrics.CHAIN_GAS.labels(chain).set(wei / 10**18)
    metrics.CHAIN_FROZEN.labels(chain).set(bool(status.frozen_at))
    # By our own clock, since a node that has stopped following its chain shows an old time.
    metrics.CHAIN_FREEZABLE.labels(chain).set(
        freezable_at - max(time(), status.block.time) if freezable_at else float("inf")
    )
    return status
