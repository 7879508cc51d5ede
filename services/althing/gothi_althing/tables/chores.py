"""What a table does of its own accord, one step at a time. Coins go before all else."""

import secrets
from datetime import datetime

from gothi_althing import admission, roll_call
from gothi_althing.roll_call import Call, Keyed
from gothi_althing.tables import decide
from gothi_althing.tables.state import Table
from gothi_althing.vigil import Vigil
from gothi_events.althing import TableCancelled
from gothi_events.coins.requests import Leg, Pay
from gothi_events.envelope import Fact
from gothi_events.ledger import Purpose, escrow_account, player_account
from gothi_events.lobby.events import (
    SeatLeft,
    StakeHeld,
    StakeRefused,
    StakeReturned,
    TableCalled,
    TableCleared,
    TableConfirmed,
)
from gothi_events.notifications.events import NoticeRaised
from gothi_events.settings import Settings
from gothi_events.subjects import stream_of
from gothi_rules.values import to_millionths
from gothi_runtime.agenda import Moment
from gothi_runtime.tasks import AT_ONCE


def due(table: Table) -> datetime | None:
    if table.offered or table.owed:
        return AT_ONCE
    if table.status != "open":
        return AT_ONCE if _to_be_told(table) else None
    if table.begun_at:
        paid_for = table.funded or table.opened.kind != "standard"
        return AT_ONCE if paid_for and not table.reseated else None
    if table.call:
        return table.call.due
    return AT_ONCE if table.full or not table.seats else table.opened.expires_at


def _to_be_told(table: Table) -> list[str]:
    if table.status != "cancelled" or table.cleared:
        return []
    knows = table.opened.creator if table.cancelled_because == "choice" else None
    return [player for player in table.seats if player != knows]


async def act(settings: Settings, vigil: Vigil, moment: Moment[Table]) -> None:
    game, table = moment.key, moment.state
    if (time := due(table)) is None or time > moment.now:
        return
    if table.offered:
        await moment.emit(await _hold_stake(moment))
    elif table.owed:
        await moment.emit(await _return_stake(moment))
    elif table.status == "cancelled":
        notice = NoticeRaised(kind="table_cancelled", about=game)
        await moment.emit(TableCleared(), *((player, notice) for player in _to_be_told(table)))
    elif table.begun_at:
        await moment.relay(stream_of(game), decide.start(table, secrets.SystemRandom()))
    elif table.call and table.call.absent:
        await _lapse(settings, vigil, moment, table.call)
    elif table.call:
        await _confirm(moment)
    elif table.full:
        lasting = roll_call.length(table.opened.terms, settings)
        answers = {player: seat.answered_at for player, seat in table.seats.items()}
        present = roll_call.still_there(answers, moment.now, lasting)
        await _call(moment, present, moment.now + lasting)
    else:
        await moment.emit(TableCancelled(reason="expired" if table.seats else "abandoned"))


async def _hold_stake(moment: Moment[Table]) -> Fact:
    """Even at a cancelled table: the ledger may have taken it before a crash."""
    stake, player = next(iter(moment.state.offered.items()))
    paid = await _pay(moment, "stake", stake, player_account(player), escrow_account(moment.key))
    return StakeHeld(stake=stake) if paid else StakeRefused(stake=stake)


async def _return_stake(moment: Moment[Table]) -> Fact:
    stake, player = next(iter(moment.state.owed.items()))
    if not await _pay(moment, "refund", stake, escrow_account(moment.key), player_account(player)):
        raise ValueError("the escrow lacks a stake that was paid into it")
    return StakeReturned(stake=stake)


async def _pay(
    moment: Moment[Table], purpose: Purpose, stake: str, source: str, destination: str
) -> bool:
    amount = moment.state.opened.stake
    assert amount
    leg = Leg(
        purpose=purpose, source=source, destination=destination, millionths=to_millionths(amount)
    )
    payment = await moment.bus.ask(Pay(matter=moment.key, step=f"{purpose}-{stake}", legs=(leg,)))
    return payment.short is None


async def _call(moment: Moment[Table], present: tuple[str, ...], ends_at: datetime) -> None:
    absent = [player for player in moment.state.seats if player not in present]
    called = TableCalled(present=present, ends_at=ends_at)
    await moment.emit(called, *roll_call.summons(absent, moment.key, ends_at))


async def _lapse(settings: Settings, vigil: Vigil, moment: Moment[Table], call: Call) -> None:
    absent, lasting = call.absent, roll_call.length(moment.state.opened.terms, settings)
    if ends_at := call.anew(await vigil.up_since(), moment.now, lasting):
        await _call(moment, tuple(call.present), ends_at)
    else:
        first, *others = (SeatLeft(player=player, reason="no_show") for player in absent)
        along: list[Keyed] = [(moment.key, it) for it in others]
        await moment.emit(first, *along, *roll_call.missed(absent, moment.key))


async def _confirm(moment: Moment[Table]) -> None:
    for identity in await admission.identities(moment.bus, moment.state.players):
        if admission.bar_to_coins(identity, moment.now):
            return await moment.emit(SeatLeft(player=identity.player, reason="ineligible"))
    return await moment.emit(TableConfirmed())
