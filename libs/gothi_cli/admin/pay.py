"""`gothi admin pay`: the one way in which the operator spends the developers' fund."""

from decimal import Decimal

from pydantic import TypeAdapter, ValidationError

from gothi_cli.admin.reaching import operate
from gothi_cli.failure import Failure
from gothi_events.coins.requests import GetSupply, PayFromFund
from gothi_events.desk.requests import OPERATOR
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_rules.values import Amount, amount_text
from gothi_runtime.bus import Bus


def run_pay(name: str, amount: str, purpose: str, payment: str, settings: Settings) -> None:
    request = PayFromFund(
        player=OPERATOR,
        idempotency_key=_line("--id", payment),
        recipient=name.encode(errors="replace").decode(),
        amount=_amount(amount),
        note=_line("--purpose", purpose),
    )

    async def work(bus: Bus) -> str:
        try:
            sent = await bus.ask(request)
        except Refused as refusal:
            if refusal.code == "idempotency_key_reused":
                raise Failure(f"--id {payment!r} is that of another payment.") from None
            if refusal.status == 503:
                why = refusal.detail.partition(".")[0]
                raise Failure(f"{why}. Try again with the same --id, which is safe.") from None
            raise
        payee, left = sent.entry.counterpart, (await bus.ask(GetSupply())).developers
        assert payee
        deed = f"{amount_text(request.amount)} GTH to {payee.name!r} ({payee.id})"
        done = f"Paid before: {deed}, on {sent.entry.at:%F}" if sent.repeated else f"Paid {deed}"
        return f"{done}. The fund has {amount_text(left)} GTH."

    print(operate(work, settings))


def _amount(typed: str) -> Decimal:
    try:
        return TypeAdapter[Decimal](Amount).validate_python(typed)
    except ValidationError:
        raise Failure("AMOUNT must be a number above 0, with at most six decimals.") from None


def _line(option: str, typed: str) -> str:
    if not (text := " ".join(typed.split())) or not text.isprintable():
        raise Failure(f"{option} must be some printable text.")
    return text
