"""What the bridge has the ledger do. Each request has one effect, however often it is sent."""

from datetime import datetime

from sqlalchemy import func, select

from gothi_events.chain import requests
from gothi_events.chain.events import (
    CHAIN,
    ChainFrozen,
    ChainOpened,
    DepositCredited,
    ExitHonored,
    GameCounted,
    LedgerCut,
)
from gothi_events.ledger import ON_CHAIN, Transfer
from gothi_events.rpc import Done, Refused
from gothi_ledger.linking import all_vested, purse_of
from gothi_ledger.queries import contract_of
from gothi_ledger.stamps import Decision, stamped
from gothi_ledger.state import Matter
from gothi_ledger.sums import holdings
from gothi_ledger.tables import MINTS, PURSES
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now

_COUNTED_AT_ONCE = 500
"""An atomic batch holds 1,000 messages."""


async def progress(owner: Owner[Matter], _: object = None) -> requests.Progress:
    c = PURSES.c
    last = select(func.max(c.request)).scalar_subquery()
    block = select(c.block).where(c.request == last).limit(1).scalar_subquery()
    (row,) = await owner.select(
        select(select(func.max(MINTS.c.number)).scalar_subquery(), last, block)
    )
    games, request, in_block = (it or 0 for it in row)
    return requests.Progress(
        contract=await contract_of(owner), games=games, requests=request, block=in_block
    )


async def open_chain(owner: Owner[Matter], request: requests.OpenChain) -> requests.Progress:
    async def decision(_: datetime) -> Decision | None:
        opened = ChainOpened(chain_id=request.chain_id, contract=request.contract)
        return None if await contract_of(owner) else Decision(CHAIN, opened)

    await stamped(owner, request.request_id, decision)
    return await progress(owner)


async def freeze(owner: Owner[Matter], request: requests.FreezeChain) -> Done:
    async def decision(_: datetime) -> Decision | None:
        contract, frozen = await contract_of(owner), ChainFrozen(checkpoint=request.checkpoint)
        return Decision(CHAIN, frozen) if contract and not contract.frozen else None

    await stamped(owner, request.request_id, decision)
    return Done()


async def count(owner: Owner[Matter], request: requests.CountGames) -> requests.Progress:
    c = MINTS.c

    async def ripe(now: datetime, most: int) -> list[str]:
        query = select(c.game).where(c.number == 0, c.ripe_at <= now.timestamp())
        return [it.game for it in await owner.select(query.order_by(c.ripe_at).limit(most))]

    async def decision(now: datetime) -> Decision | None:
        counted = (await progress(owner)).games
        room = _COUNTED_AT_ONCE if request.up_to is None else request.up_to - counted
        games = await ripe(now, min(max(room, 0), _COUNTED_AT_ONCE))
        facts = [(it, GameCounted(number=n)) for n, it in enumerate(games, counted + 1)]
        return Decision(*facts[0], along=tuple(facts[1:])) if facts else None

    if await ripe(utc_now(), 1):  # it is asked every few seconds, and payments wait for a stamp
        await stamped(owner, request.request_id, decision)
    return await progress(owner)


async def honor(owner: Owner[Matter], request: requests.HonorRequest) -> Done:
    address, name = request.address, f"request/{request.request}"
    place = {"request": request.request, "block": request.block}

    async def decision(now: datetime) -> Decision | None:
        if request.request <= (last := (await progress(owner)).requests):
            return None
        if request.request > last + 1:
            raise Refused(409, "bad_payment", f"Request {last + 1} of the contract comes first.")
        account = (await purse_of(owner, address)).account(address)
        if not request.deposit:
            coins = await all_vested(owner, name, "withdrawal", account, ON_CHAIN, now)
            return Decision(address, ExitHonored(**place, transfers=coins))
        if (await holdings(owner, ON_CHAIN, now)).vested < request.deposit:
            raise Refused(409, "bad_payment", "This deposit is of tokens that were not withdrawn.")
        deposit = Transfer(
            id=name,
            purpose="deposit",
            source=ON_CHAIN,
            destination=account,
            millionths=request.deposit,
        )
        return Decision(address, DepositCredited(**place, transfers=(deposit,)))

    await stamped(owner, request.request_id, decision)
    return Done()


async def cut(owner: Owner[Matter], request: requests.CutLedger) -> requests.Cut:
    """Its stamp keeps any later case from holding what has vested by its time."""
    key = request.request_id

    async def decision(_: datetime) -> Decision | None:
        if await owner.state(key):
            return None
        so_far = await progress(owner)
        return Decision(key, LedgerCut(games=so_far.games, requests=so_far.requests))

    await stamped(owner, key, decision)
    made = (await owner.until(key, lambda it: it.cut)).cut
    assert made
    return requests.Cut(id=key, games=made.games, requests=made.requests)
