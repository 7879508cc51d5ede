import asyncio
from datetime import datetime, timedelta

from sqlalchemy import select

from gothi_events.coins.requests import HoldWinnings, Pay, Payment, Released, ReleaseWinnings
from gothi_events.game import GameEnded, TurnReconciled
from gothi_events.ledger import CoinsPaid, EscrowHeld, EscrowSettled, WinningsHeld, WinningsReleased
from gothi_events.requests import Balance, GetBalance
from gothi_events.rpc import Done
from gothi_events.settings import Settings
from gothi_events.subjects import LEDGER, stream_of
from gothi_ledger import decide, settlement
from gothi_ledger.claims import Claim, SettleStakes
from gothi_ledger.debits import balance_of, debits
from gothi_ledger.stamps import Decision, stamped
from gothi_ledger.state import Matter
from gothi_ledger.tables import HOLDS
from gothi_rules.values import to_millionths
from gothi_runtime.agenda import Moment
from gothi_runtime.bus import PATIENCE_SECONDS
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now


def _window(settings: Settings) -> timedelta:
    return timedelta(seconds=settings.dispute_window_seconds)


async def settle(settings: Settings, moment: Moment[Claim]) -> None:
    game, claim = moment.key, moment.state
    if claim.staked:
        await moment.bus.ask(SettleStakes(game=game, claim=claim))
        return
    record = await moment.bus.log.last(LEDGER, game, EscrowHeld.TOPIC)
    if not record or not isinstance(held := record.event.data, EscrowHeld):
        raise LookupError("a standard game has no escrow")
    bloodless = held.burns_bloodless_peace and await _all_live(moment)
    settled = settlement.of_minted(game, claim, held, _window(settings), bloodless=bloodless)
    await moment.relay(LEDGER, settled)


async def _all_live(moment: Moment[Claim]) -> bool:
    record = await moment.bus.log.last(moment.stream, moment.key, TurnReconciled.TOPIC)
    if not record or not isinstance(last := record.event.data, TurnReconciled):
        return True
    return len(last.outcome.position.living()) == len(moment.state.seats)


async def settle_stakes(settings: Settings, owner: Owner[Matter], request: SettleStakes) -> Done:
    async def decision(_: datetime) -> Decision | None:
        game, matter = request.game, await owner.state(request.game) or Matter()
        if matter.settled:
            return None
        window = _window(settings)
        return Decision(
            game, settlement.of_stakes(game, request.claim, matter.escrow, matter.stakes, window)
        )

    await stamped(owner, request.request_id, decision)
    return Done()


async def pay(settings: Settings, owner: Owner[Matter], request: Pay) -> Payment:
    async def decision(now: datetime) -> Decision | None:
        matter = await owner.state(request.matter) or Matter()
        if request.step in matter.steps:
            return None
        sources = {leg.source for leg in request.legs}
        has = {it: to_millionths((await balance_of(owner, it, now)).spendable) for it in sources}
        fact = decide.pay(request, matter, has, now + _window(settings))
        along = await debits(owner, fact) if isinstance(fact, CoinsPaid) else ()
        return Decision(request.matter, fact, along=along)

    decide.check(request)
    if request.step not in (await owner.state(request.matter) or Matter()).steps:
        await stamped(owner, request.request_id, decision)
    matter = await owner.until(request.matter, lambda it: request.step in it.steps)
    return Payment(short=matter.steps[request.step])


async def _key_of_hold(owner: Owner[Matter], case: str) -> str | None:
    rows = await owner.select(select(HOLDS.c.matter).where(HOLDS.c.case == case))
    return rows[0].matter if rows else None


async def hold(owner: Owner[Matter], request: HoldWinnings) -> Done:
    async def decision(_: datetime) -> Decision | None:
        if await _key_of_hold(owner, request.case):
            return None
        return Decision(request.won_in, WinningsHeld(case=request.case, player=request.player))

    await stamped(owner, request.request_id, decision)
    return Done()


async def release(owner: Owner[Matter], request: ReleaseWinnings) -> Released:
    case = request.case

    async def decision(_: datetime) -> Decision | None:
        key = await _key_of_hold(owner, case) or case
        held = (await owner.state(key) or Matter()).holds.get(case)
        if held and not held.open:
            return None
        return Decision(key, WinningsReleased(case=case, forfeit=request.forfeit))

    if request.forfeit and (won_in := await _key_of_hold(owner, case)):
        await paid_if_over(owner, won_in)  # so that the answer has the sum
    await stamped(owner, request.request_id, decision)
    key = await _key_of_hold(owner, case) or case
    matter = await owner.until(key, lambda it: not decide.due(it))
    return Released(forfeited_millionths=matter.holds[case].forfeited_millionths)


async def paid_if_over(owner: Owner[Matter], key: str) -> Matter:
    """A matter's state. If it is a game that has ended with coins in escrow, once they are paid."""
    matter = await owner.state(key) or Matter()
    if matter.about == "game" and matter.escrow:
        last = await owner.bus.log.last(stream_of(key), key, GameEnded.TOPIC)
        if last and isinstance(last.event.data, GameEnded):
            return await owner.until(key, lambda it: it.settled)
    return matter


async def forfeit(moment: Moment[Matter]) -> None:
    if forfeited := decide.forfeit(moment.state):
        await moment.emit(forfeited)


async def balance(owner: Owner[Matter], request: GetBalance) -> Balance:
    async with asyncio.timeout(PATIENCE_SECONDS):
        for game in request.settled:
            await owner.bus.log.wait_for(LEDGER, game, EscrowSettled.TOPIC)
    return await balance_of(owner, request.account, utc_now())
