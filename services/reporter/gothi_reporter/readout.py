"""The foot of the page: every printed order with its success, and the statistics."""

from collections.abc import Iterator

from gothi_events.game import Figure, PrintedOrder
from gothi_reporter import words
from gothi_rules import Account
from gothi_rules.kinsmen import KinsmenOrder, Support


def orders(account: Account) -> Iterator[PrintedOrder]:
    """Each Gothi's companies and Skald, and last the companies of vacant Longhouses."""
    for gothi in (*account.longhouses, None):
        if gothi in account.masked:
            yield PrintedOrder(gothi=gothi, unit="Masked", order="No order is known")
            continue
        companies = [(name, it) for name, it in account.kinsmen.items() if it.gothi == gothi]
        for company, it in companies:
            yield PrintedOrder(
                gothi=gothi,
                unit="Home company" if company == gothi else f"Company {company}",
                order=_order(account, it.order),
                succeeded=it.succeeded,
            )
        if skald := account.skalds.get(gothi or ""):
            order = words.order_name(skald.order)
            yield PrintedOrder(gothi=gothi, unit="Skald", order=order, succeeded=skald.succeeded)
        elif gothi and companies:
            yield PrintedOrder(gothi=gothi, unit="Skald", order="Idle")


def _order(account: Account, order: KinsmenOrder) -> str:
    if not isinstance(order, Support):
        return f"{order.order.title()} Longhouse {order.longhouse}"
    backed = account.kinsmen.get(order.company)
    whose = f" ({backed.gothi}'s)" if backed and backed.gothi not in (None, order.company) else ""
    deed = "assaulting" if order.action == "assault" else "defending"
    return f"Support company {order.company}{whose} in {deed} Longhouse {order.longhouse}"


def line(it: PrintedOrder) -> str:
    fate = {True: " Succeeded.", False: " Failed.", None: ""}[it.succeeded]
    return f"{it.gothi or 'Vacant'}, {it.unit}: {it.order}.{fate}"


def figures(account: Account) -> Iterator[Figure]:
    """V2: masked orders are left out, as they are of the account."""
    tallies = account.statistics
    kinsmen = [it.succeeded for it in account.kinsmen.values() if it.gothi]
    skalds = [it.succeeded for it in account.skalds.values()]
    for unit, tally, fates in (
        ("Kinsmen", tallies.kinsmen, kinsmen),
        ("Skald", tallies.skalds, skalds),
    ):
        if not fates:
            continue
        most = max(tally.values())
        first = [words.order_name(order) for order, count in tally.items() if count == most]
        share = f"{(200 * most + len(fates)) // (2 * len(fates))}%{' each' * (len(first) > 1)}"
        if most > 1 or len(first) == 1:
            yield Figure(
                label=f"Most common {unit} order", value=f"{words.listed(first)} ({share})"
            )
        yield Figure(label=f"{unit} orders that succeeded", value=f"{sum(fates)} of {len(fates)}")
    yield Figure(label="Battles", value=str(len(account.battles)))
    living = {house.owner for house in account.longhouses.values() if house.owner}
    yield Figure(label="Gothi living", value=f"{len(living)} of {len(account.longhouses)}")
