"""Wallets, the fund and the supply."""

from datetime import UTC, datetime

from sqlalchemy import func, select

from gothi_events.api import Page
from gothi_events.chain.api import Contract
from gothi_events.coins.api import GameCoins, LedgerEntry, Occasion, Stake, Supply, Wallet
from gothi_events.coins.requests import GetGameCoins, GetSupply, GetWallet, ListEntries, ListStakes
from gothi_events.ledger import BURN, DEVELOPERS, MINT, ON_CHAIN, player_account
from gothi_ledger.debits import link_of
from gothi_ledger.entries import of_account, shown
from gothi_ledger.handlers import paid_if_over
from gothi_ledger.settlement import BURNING
from gothi_ledger.state import Matter
from gothi_ledger.sums import locked, totals, under_cases
from gothi_ledger.tables import CHAINS, ENTRIES, LOTS, NEVER, STAKES
from gothi_rules.values import from_millionths
from gothi_runtime.owner import Owner
from gothi_runtime.paging import page_of
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now


async def wallet(owner: Owner[Matter], request: GetWallet) -> Wallet:
    account, now, until = player_account(request.player), utc_now(), LOTS.c.locked_until
    own = LOTS.c.account == account
    staked = select(func.sum(STAKES.c.millionths)).where(STAKES.c.account == account)
    whole, unvested, held, at_stake = await totals(
        owner,
        ENTRIES.c.account,
        [account],
        *(locked(now, own), under_cases(own), staked.scalar_subquery()),
    )
    unvested = min(unvested, whole)
    ((soonest,),) = await owner.select(
        select(func.min(until)).where(own, until > now.timestamp(), until < NEVER)
    )
    contract = await contract_of(owner)
    link = contract and await link_of(owner, account)
    return Wallet(
        balance=from_millionths(whole),
        vested=from_millionths(whole - unvested),
        unvested=from_millionths(unvested),
        held=from_millionths(held),
        at_stake=from_millionths(at_stake),
        next_vests_at=datetime.fromtimestamp(soonest, UTC) if soonest else None,
        contract=contract,
        link=link and link.shown(),
    )


async def contract_of(owner: Owner[Matter]) -> Contract | None:
    c = CHAINS.c
    rows = await owner.select(select(c.chain_id, c.contract.label("address"), c.frozen))
    return Contract(**rows[0]._asdict()) if rows else None


async def entries(
    personal: Personal, owner: Owner[Matter], request: ListEntries
) -> Page[LedgerEntry]:
    query = of_account(player_account(request.player) if request.player else DEVELOPERS)
    order = ENTRIES.c.time, ENTRIES.c.id
    page = await page_of(owner.select, query, order, request.after, descending=True)
    return Page[LedgerEntry](items=await shown(owner.bus, personal, page.rows), next=page.next)


async def stakes(owner: Owner[Matter], request: ListStakes) -> Page[Stake]:
    c = STAKES.c
    query = select(c.about, c.matter, c.millionths)
    query = query.where(c.account == player_account(request.player), c.millionths > 0)
    page = await page_of(owner.select, query, [c.matter], request.after)
    items = tuple(
        Stake(about=Occasion(kind=about or "other", id=matter), amount=from_millionths(millionths))
        for about, matter, millionths in page.rows
    )
    return Page[Stake](items=items, next=page.next)


async def supply(owner: Owner[Matter], _: GetSupply) -> Supply:
    holders = MINT, BURN, "player", "escrow", DEVELOPERS, ON_CHAIN
    waiting = locked(utc_now(), LOTS.c.account != DEVELOPERS)
    sums = await totals(owner, ENTRIES.c.holder, holders, waiting)
    mint, burned, players, in_escrow, developers, on_chain, unvested = map(from_millionths, sums)
    unvested = min(unvested, players)
    return Supply(
        minted=-mint,
        burned=burned,
        total=-mint - burned,
        vested=players - unvested,
        unvested=unvested,
        in_escrow=in_escrow,
        developers=developers,
        on_chain=on_chain,
        contract=await contract_of(owner),
    )


async def game_coins(owner: Owner[Matter], request: GetGameCoins) -> GameCoins:
    matter = await paid_if_over(owner, request.game)
    return GameCoins(
        burns_bloodless_peace=matter.burns_bloodless_peace,
        burned=matter.minted and matter.ending in BURNING,
    )
