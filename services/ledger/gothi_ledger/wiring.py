from functools import partial

from gothi_events.althing import EscrowRequested
from gothi_events.requests import GetBalance
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES, LEDGER
from gothi_ledger import decide, handlers, state
from gothi_ledger.tables import ENTRIES
from gothi_runtime.bus import Bus
from gothi_runtime.projection import Projection, Projections
from gothi_runtime.relay import relay


async def wire(bus: Bus, settings: Settings) -> Projections:
    return [
        relay("ledger-escrow", ALTHING.family, {EscrowRequested.TOPIC}, LEDGER, decide.hold),
        Projection(
            name="ledger-payout",
            family=GAMES,
            topics=state.GAME_TOPICS,
            state=state.Claim,
            begin=state.begin_claim,
            evolve=state.evolve_claim,
            finished=lambda claim: claim.ending is not None,
            due=decide.due,
            act=partial(handlers.settle, settings),
        ),
        Projection(
            name="ledger",
            family=LEDGER.family,
            topics=state.BOOK_TOPICS,
            state=state.Book,
            begin=lambda _: state.Book(),
            evolve=state.post,
            finished=lambda _: True,
            tables=[ENTRIES],
            handlers={GetBalance: handlers.balance},
        ),
    ]
