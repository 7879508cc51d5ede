from contextlib import suppress

from gothi_bridge import state
from gothi_bridge.connection import Connector
from gothi_bridge.queries import Queries
from gothi_bridge.signatures import Signatures
from gothi_bridge.watch import Watch
from gothi_bridge.withdrawals import Withdrawals
from gothi_chain.errors import ChainError, Declined, Unreachable
from gothi_events.chain import requests
from gothi_events.settings import Settings
from gothi_events.subjects import LEDGER
from gothi_runtime.bus import Bus
from gothi_runtime.errors import CannotStart
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection, Projections


async def wire(bus: Bus, settings: Settings) -> Projections:
    try:
        connector = Connector(bus, settings)
        with suppress(Unreachable, Declined):  # play does not wait for a node
            await connector.connect()
    except ChainError as error:
        raise CannotStart(f"The bridge cannot start. {error}") from None
    withdrawals = await Withdrawals.open(bus)
    watch = Watch(connector, withdrawals, settings)
    queries, signatures = (
        Queries(watch, withdrawals),
        Signatures(settings, await Personal.open(bus)),
    )
    return [
        Projection(
            name="bridge",
            family=LEDGER.family,
            topics=state.TOPICS,
            state=state.Built,
            begin=state.begin,
            evolve=state.evolve,
            finished=lambda _: True,
            companion=watch.run,
            handlers={
                requests.GetChain: queries.chain,
                requests.GetTroubles: watch.troubles,
                requests.GetProofs: queries.proofs,
                requests.ComposeLinkMessage: signatures.compose,
                requests.ProveWallet: signatures.link,
                requests.SignSpending: signatures.sign,
            },
        )
    ]
