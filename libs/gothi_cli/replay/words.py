"""Orders and their results in words, as the web client has them."""

from collections.abc import Iterator, Mapping

from gothi_cli.replay.story import Order
from gothi_rules import Account, Outcome, Sheet
from gothi_rules.kinsmen import Defend, KinsmenOrder, Support
from gothi_rules.skald.base import AgainstComm, AgainstGothi, Skald
from gothi_rules.skald.battlelord import Hedge, Stretch
from gothi_rules.skald.diplomat import Enjoin, SueForPeace
from gothi_rules.skald.spy import Tap
from gothi_rules.values import Pair, amount_text
from gothi_rules.views import HiddenFall

NEVER_PLAYED = "The game was cancelled, and this turn was never played."


def title(term: str) -> str:
    return term.replace("_", " ").title()


def sheet(
    gothi: str,
    sent: Sheet | None,
    kinsmen: Mapping[str, bool] | None = None,
    skald: bool | None = None,
) -> Iterator[Order]:
    """A Gothi's orders in full, and how they fared if they were played."""
    given = sent or Sheet()
    for company in kinsmen or given.kinsmen:
        order = given.kinsmen.get(company) or Defend(longhouse=company)
        yield march(gothi, company, order, kinsmen[company] if kinsmen else None)
    said = _skald(given.skald) if given.skald else "Idle" if sent else "Idle: no sheet was sent"
    yield Order(gothi=gothi, unit="Skald", words=said, succeeded=skald)
    for longhouse, receiver in given.gifts.items():
        yield Order(gothi=gothi, unit="Gift", words=f"{longhouse}, to {receiver}")
    for receiver, level in given.pledges.items():
        yield Order(gothi=gothi, unit="Pledge", words=f"{title(level)}, to {receiver}")


def printed(gothi: str | None, report: Account) -> Iterator[Order]:
    if gothi in report.masked:
        yield Order(gothi=gothi, unit="Masked", words="No order is known")
    companies = {name: it for name, it in report.kinsmen.items() if it.gothi == gothi}
    yield from (march(gothi, name, it.order, it.succeeded) for name, it in companies.items())
    if skald := report.skalds.get(gothi or ""):
        yield Order(gothi=gothi, unit="Skald", words=title(skald.order), succeeded=skald.succeeded)
    elif gothi and companies:
        yield Order(gothi=gothi, unit="Skald", words="Idle")


def march(gothi: str | None, company: str, order: KinsmenOrder, succeeded: bool | None) -> Order:
    said = f"{title(order.order)} {order.longhouse}"
    if isinstance(order, Support):
        deed = "assault on" if order.action == "assault" else "defense of"
        said = f"Support {order.company}'s {deed} {order.longhouse}"
    return Order(gothi=gothi, unit=f"Company {company}", words=said, succeeded=succeeded)


def _skald(order: Skald) -> str:
    name = title(order.order)
    match order:
        case SueForPeace():
            shares = (f"{gothi} {amount_text(it)}" for gothi, it in order.payout().items())
            return f"{name}: {', '.join(shares)}"
        case Enjoin():
            party = ", ".join((order.leader, *order.supporters))
            return f"{name} the assault of {party} on {order.longhouse}"
        case Tap():
            return f"{name} {' and '.join(order.between)}, as {title(order.relationship)}"
        case Stretch():
            return f"{name}: {order.action} at {order.longhouse}"
        case AgainstComm():
            return f"{name} the Comm of {' and '.join(order.between)}"
        case AgainstGothi():
            return f"{name} {order.gothi}"
        case Hedge():
            return f"{name} {order.longhouse}"
    return name


def changes(told: Account | Outcome) -> Iterator[str]:
    yield from (f"{gothi} is vanquished." for gothi in told.vanquished)
    for it in told.gifts:
        deed = f"{it.giver}'s gift of {it.longhouse} to {it.receiver}"
        yield f"{deed} {'lapsed' if it.lapsed else 'arrived'}."


def fall(it: HiddenFall) -> str:
    return f"{it.puppet} fell to {it.captor}, and {it.puppeteer} made a puppet of the name."


def hidden(it: HiddenFall) -> str:
    return f"The Report hid this: {fall(it)}"


def opened(ends: Pair) -> str:
    return f"{ends[0]} and {ends[1]} now have a Comm."


def disrupted(ends: Pair) -> str:
    return f"The Comm of {ends[0]} and {ends[1]} is disrupted for the next turn."


def promoted(gothi: str, rank: str) -> str:
    return f"{gothi}'s Skald is now a {title(rank)}."
