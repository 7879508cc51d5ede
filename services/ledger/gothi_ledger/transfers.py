"""Coins that a player sends, or that the operator pays from the fund."""

from datetime import datetime, timedelta
from decimal import Decimal

from sqlalchemy import func, select

from gothi_events.api import Person
from gothi_events.coins.requests import FindRecipient, PayFromFund, SendCoins, Sent
from gothi_events.envelope import new_id
from gothi_events.ledger import DEVELOPERS, CoinsPaid, Transfer, player_account
from gothi_events.requests import Balance, FindPerson, GetIdentity
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_ledger.debits import balance_of, debits
from gothi_ledger.entries import of_account, shown
from gothi_ledger.stamps import Decision, stamped
from gothi_ledger.state import Matter
from gothi_ledger.tables import ENTRIES
from gothi_rules.values import amount_text, to_millionths
from gothi_runtime.owner import Owner
from gothi_runtime.personal import Personal

_DAY = timedelta(days=1)


async def recipient(owner: Owner[Matter], request: FindRecipient | SendCoins) -> Person:
    ask = owner.bus.ask
    person = await ask(FindPerson(name=request.recipient, request_id=request.request_id))
    if person.id == request.player:
        raise Refused(422, "own_wallet", "You cannot send coins to yourself.")
    identity = await ask(GetIdentity(player=person.id, request_id=request.request_id))
    if identity.standing.deleted:
        raise Refused(404, "unknown_player", "That account is deleted.")
    if identity.guest or identity.bot:
        kind = "a guest" if identity.guest else "a bot account"
        raise Refused(409, "not_a_member", f"That is {kind}, which cannot be sent coins.")
    return person


async def send(
    settings: Settings, personal: Personal, owner: Owner[Matter], request: SendCoins
) -> Sent:
    """The matter's key comes from the idempotency key, so a repeat finds it paid, however late."""
    scoped_key, bodyhash = request.receipt() or (new_id(), None)
    key, grant = scoped_key[:24], isinstance(request, PayFromFund)
    source = DEVELOPERS if grant else player_account(request.player)
    millionths, repeated = to_millionths(request.amount), True

    async def is_paid() -> bool:
        matter = await owner.state(key)
        if matter and matter.bodyhash != bodyhash:
            raise Refused(
                422, "idempotency_key_reused", "This Idempotency-Key was used with another request."
            )
        return matter is not None

    async def decision(now: datetime) -> Decision | None:
        nonlocal repeated
        if repeated := await is_paid():
            return None
        balance = await balance_of(owner, source, now)
        limit = "The fund can pay at most" if grant else "You can send at most"
        check_funds(balance, request.amount, limit)
        balance.check_signed(request.amount)
        note = None
        if not grant:
            await _check_rate(owner, source, now, settings.max_transfers_per_day)
            if request.note:
                await personal.put(request.player, f"ledger.{(note := new_id())}", request.note)
        transfer = Transfer(
            id=f"{key}/send",
            purpose="grant" if grant else "transfer",
            source=source,
            destination=player_account(payee.id),
            millionths=millionths,
        )
        memo = request.note if grant else None
        paid = CoinsPaid(step="send", transfers=(transfer,), memo=memo, note=note)
        return Decision(key, paid, bodyhash, along=await debits(owner, paid))

    if not await is_paid():
        _check_request(request, settings.max_transfer_note_chars)
        payee = await recipient(owner, request)  # not under the lock, which all payments share
        await stamped(owner, request.request_id, decision)
    time = (await owner.until(key, lambda it: it.steps)).paid_at
    query = of_account(source).where(ENTRIES.c.time == time, ENTRIES.c.matter == key)
    (entry,) = await shown(owner.bus, personal, await owner.select(query))
    return Sent(entry=entry, repeated=repeated)


def check_amount(amount: Decimal) -> None:
    if not amount:
        raise Refused(422, "malformed", "amount: this must be more than 0.")


def _check_request(request: SendCoins, most_chars: int) -> None:
    check_amount(request.amount)
    if len(request.note or "") > most_chars:
        raise Refused(
            422,
            "note_too_long",
            f"A note has at most {most_chars} characters (GOTHI_MAX_TRANSFER_NOTE_CHARS).",
        )


def check_funds(has: Balance, amount: Decimal, limit: str) -> None:
    if has.vested < amount:
        detail = f"{limit} {amount_text(has.vested)} GTH."
        if has.unvested:
            detail += f" The other {amount_text(has.unvested)} GTH have not vested yet."
        raise Refused(409, "insufficient_coins", detail)


async def _check_rate(owner: Owner[Matter], account: str, now: datetime, most: int) -> None:
    c = ENTRIES.c
    sent = c.account == account, c.purpose == "transfer", c.millionths < 0
    query = select(func.count()).where(*sent, c.time > (now - _DAY).timestamp())
    if (await owner.select(query))[0][0] >= most:
        raise Refused(
            429,
            "too_many_transfers",
            f"A player can send coins {most} times in 24 hours (GOTHI_MAX_TRANSFERS_PER_DAY).",
        )
