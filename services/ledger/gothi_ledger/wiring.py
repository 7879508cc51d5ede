from functools import partial

from gothi_events.althing import EscrowRequested
from gothi_events.chain import requests as chain
from gothi_events.coins import requests
from gothi_events.requests import GetBalance
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES, LEDGER
from gothi_ledger import (
    bridging,
    claims,
    cuts,
    decide,
    handlers,
    queries,
    settlement,
    state,
    transfers,
)
from gothi_ledger.linking import Linking
from gothi_ledger.tables import CHAINS, ENTRIES, HOLDS, LINKS, LOTS, MINTS, PURSES, STAKES
from gothi_runtime.bus import Bus
from gothi_runtime.personal import Personal
from gothi_runtime.projection import Projection, Projections
from gothi_runtime.relay import relay


async def wire(bus: Bus, settings: Settings) -> Projections:
    personal = await Personal.open(bus)
    linking = Linking(settings, personal)
    mint = partial(settlement.mint, burn_bloodless_peace=settings.burn_bloodless_peace)
    return [
        relay("ledger-escrow", ALTHING.family, {EscrowRequested.TOPIC}, LEDGER, mint),
        Projection(
            name="ledger-payout",
            family=GAMES,
            topics=claims.TOPICS,
            state=claims.Claim,
            begin=claims.begin,
            evolve=claims.evolve,
            finished=lambda claim: claim.ending is not None,
            due=claims.due,
            act=partial(handlers.settle, settings),
        ),
        Projection(
            name="ledger",
            family=LEDGER.family,
            topics=state.TOPICS,
            state=state.Matter,
            begin=state.begin,
            evolve=state.evolve,
            finished=lambda _: True,
            tables=[ENTRIES, LOTS, STAKES, HOLDS, MINTS, CHAINS, LINKS, PURSES],
            due=decide.due,
            act=handlers.forfeit,
            handlers={
                GetBalance: handlers.balance,
                claims.SettleStakes: partial(handlers.settle_stakes, settings),
                requests.Pay: partial(handlers.pay, settings),
                requests.HoldWinnings: handlers.hold,
                requests.ReleaseWinnings: handlers.release,
                requests.SendCoins: partial(transfers.send, settings, personal),
                requests.PayFromFund: partial(transfers.send, settings, personal),
                requests.FindRecipient: transfers.recipient,
                requests.GetWallet: queries.wallet,
                requests.ListEntries: partial(queries.entries, personal),
                requests.ListStakes: queries.stakes,
                requests.GetSupply: queries.supply,
                requests.GetGameCoins: queries.game_coins,
                chain.LinkWallet: linking.link,
                chain.UnlinkWallet: linking.unlink,
                chain.RecordSpending: linking.sign,
                chain.WithdrawCoins: linking.withdraw,
                chain.GetProgress: bridging.progress,
                chain.OpenChain: bridging.open_chain,
                chain.FreezeChain: bridging.freeze,
                chain.CountGames: bridging.count,
                chain.HonorRequest: bridging.honor,
                chain.CutLedger: bridging.cut,
                chain.ListHoldings: cuts.holdings_at,
                chain.GetWithdrawn: cuts.withdrawn_since,
            },
        ),
    ]
