"""The Skald's order: each of the seventeen is weighed by how much use it is likely to be."""

from collections.abc import Container, Iterator

from gothi_bots.negotiating import friendship, targets
from gothi_bots.negotiating.kinsmen import Orders
from gothi_bots.negotiating.plan import Plan
from gothi_rules.kinsmen import Support
from gothi_rules.skald import SkaldOrder, battlelord, diplomat, spy

Choices = Iterator[tuple[float, SkaldOrder]]


def skald_order(plan: Plan, orders: Orders) -> SkaldOrder:
    if plan.terms:
        return diplomat.SueForPeace(allocation=plan.terms)
    if plan.leak:
        return diplomat.Leak(between=plan.leak)
    order = best_of({it.order for it in plan.outlook.view.options.skald}, plan, orders)
    assert order  # it can always Mask
    return order


def best_of(allowed: Container[str], plan: Plan, orders: Orders) -> SkaldOrder | None:
    """None if it sees no use for any of them."""
    outlook = plan.outlook

    def appeal(choice: tuple[float, SkaldOrder]) -> float:
        use, order = choice
        return use + 0.6 * (order.tree == outlook.temperament.tree) + outlook.lot(order.order)

    choices = (*_at_leisure(plan), *_at_home(plan, orders), *_in_the_field(plan, orders))
    best = max((it for it in choices if it[1].order in allowed), key=appeal, default=None)
    return best[1] if best else None


def _at_leisure(plan: Plan) -> Choices:
    outlook = plan.outlook
    strangers = [it for it in outlook.rivals if it not in outlook.comms]
    if strangers:
        lonely = len(outlook.comms) < 2 or outlook.turn < 3
        yield 5 if lonely else 0.3 + 0.35 * len(strangers), diplomat.Contact()
    yield 0, spy.Mask()
    yield 0.6, spy.Intercept()
    yield 0.8 - 0.3 * len(outlook.you.known), diplomat.Survey()
    if outlook.rivals:
        yield 0.4, spy.Recon(gothi=min(outlook.rivals, key=plan.trust))
    for between in friendship.comms_of_others(plan)[:1]:
        hostile = sum(map(plan.trust, between)) < -2
        yield 0.3 + hostile, spy.Disrupt(between=between)
        guess = "allies" if outlook.lot("relationship") < 0.6 else "contact"
        yield 1.2, spy.Tap.model_validate({"between": between, "relationship": guess})


def _at_home(plan: Plan, orders: Orders) -> Choices:
    outlook = plan.outlook
    guarded = [it.longhouse for it in orders.values() if it.order == "defend"]
    if guarded and (plan.foes or plan.stand):
        yield 1.5, diplomat.Denounce()
    for house, battle in outlook.reports[0].battles.items() if outlook.reports else ():
        party = battle.parties[0]
        members = [it for it in (party.leader, *party.supporters) if it in outlook.rivals]
        if house in outlook.mine and battle.holder == outlook.me and party.leader in members:
            leader, *supporters = map(str, members)
            enjoin = diplomat.Enjoin(leader=leader, supporters=tuple(supporters), longhouse=house)
            yield 1.6, enjoin
    for ally, comm in outlook.comms.items():
        if comm.relationship != "contact":
            suspect = ally in plan.foes or ally in outlook.last.struck
            yield 3 if suspect else 0.15 * outlook.size(ally), diplomat.Bind(gothi=ally)


def _in_the_field(plan: Plan, orders: Orders) -> Choices:
    outlook = plan.outlook
    led = [it.longhouse for it in orders.values() if it.order == "assault"]
    backed = [it for it in orders.values() if isinstance(it, Support) and it.action == "assault"]
    if led or backed:
        yield 2.4, battlelord.Berserker()
    for house in led:
        holder = outlook.board[house].owner
        if holder and plan.is_friend(holder):
            yield 2, spy.Mask()
        if holder and outlook.size(holder) == 1:
            yield 0.7, spy.Harvest()
    for support in backed[:1]:
        house, holder = support.longhouse, outlook.board[support.longhouse].owner
        if house not in led:
            yield 1.5 + 2 * bool(plan.foes), battlelord.Hedge(longhouse=outlook.weakest(outlook.me))
            if holder and outlook.size(holder) == 1:
                yield 2.6, battlelord.Puppeth(gothi=holder)
        second = [
            name
            for name, it in outlook.board.items()
            if name != house and it.owner != outlook.me and not plan.is_friend(it.owner)
            if not targets.is_spared(plan, name)
            if not (plan.venture and it.owner in plan.venture.sworn)
        ]
        crowd = plan.venture and len(plan.venture.sworn) > 1
        if second and (house in led or crowd or outlook.board[house].compromised):
            best = max(second, key=lambda it: targets.chance_to_take(plan, it, 1))
            yield 1.5, battlelord.Stretch(action="assault", longhouse=best)
