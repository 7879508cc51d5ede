"""The orders of a bot's companies: what it has promised, and then the best use of the rest."""

from gothi_bots.negotiating import targets
from gothi_bots.negotiating.outlook import FIRST_RUTHLESS_TURN, FIRST_WAR_TURN
from gothi_bots.negotiating.plan import Plan, Venture
from gothi_rules.kinsmen import Assault, Defend, KinsmenOrder, Support

Orders = dict[str, KinsmenOrder]


def kinsmen_orders(plan: Plan) -> Orders:
    outlook = plan.outlook
    if plan.terms:
        return {company: Defend(longhouse=company) for company in outlook.mine}
    orders: Orders = {plan.stand: Defend(longhouse=plan.stand)} if plan.stand else {}
    venture = plan.venture if plan.venture and not plan.venture.feigned else None
    if venture and venture.leader == outlook.me:
        orders[venture.company] = Assault(longhouse=venture.target)
    # The company of a sound hall is the first to be sent out.
    free = [it for it in outlook.mine if it not in orders]
    free.sort(key=lambda it: outlook.board[it].compromised)
    if venture and venture.leader != outlook.me:
        orders[free.pop(0)] = _backing(venture)
    if guard := plan.guard:
        orders[free.pop(0)] = Support(company=guard.company, action="defend", longhouse=guard.house)

    if venture and venture.leader == outlook.me and not plan.foes:
        for _ in range(min(_shortfall(plan, venture), len(free))):
            orders[free.pop(0)] = _backing(venture)
    if raid := _raid(plan, len(free), besides=venture.target if venture else None):
        target, strength = raid
        first = Venture(target, outlook.me, free.pop(0))
        orders[first.company] = Assault(longhouse=target)
        orders |= {free.pop(0): _backing(first) for _ in range(strength - 1)}
    rally = plan.stand if plan.foes else None
    return orders | {company: Defend(longhouse=rally or company) for company in free}


def _backing(venture: Venture) -> Support:
    return Support(company=venture.company, action="assault", longhouse=venture.target)


def _shortfall(plan: Plan, venture: Venture) -> int:
    """How many more companies it takes to be sure of a Longhouse that has one defender."""
    needed = 2 if plan.outlook.board[venture.target].compromised else 3
    return max(needed - 1 - len(venture.sworn), 0)


def _raid(plan: Plan, free: int, besides: str | None) -> tuple[str, int] | None:
    """The Longhouse that is worth an Assault of its own, if any, and with how many companies."""
    outlook = plan.outlook
    betrayed = plan.venture.leader if plan.venture and plan.venture.feigned else None
    if not free or (outlook.turn < FIRST_WAR_TURN and not plan.plots):
        return None
    risk = 0.22 - 0.15 * outlook.temperament.boldness + 0.15 * bool(plan.foes)
    risk += 0.1 * (len(outlook.mine) == 1) + 0.1 * (outlook.turn < FIRST_RUTHLESS_TURN)
    best, most = None, 0.0
    for house, held in outlook.board.items():
        holder = held.owner
        if holder == outlook.me or house == besides or targets.is_spared(plan, house):
            continue
        if holder and holder != betrayed and not _fair_game(plan, holder):
            continue
        liking = 0.04 * targets.worth(plan, house) + (holder is not None and holder == betrayed)
        # One company alone can only breach, and that is worth its while only at an open door.
        least = 1 if held.compromised or holder in plan.plots else 2
        for strength in range(least, min(free, 4) + 1):
            gain = targets.chance_to_take(plan, house, strength)
            if gain and (profit := gain + liking - risk * strength) > most:
                best, most = (house, strength), profit
    return best


def _fair_game(plan: Plan, holder: str) -> bool:
    venture = plan.venture
    if holder in plan.gifts.values() or (venture and holder in (*venture.sworn, *venture.waiting)):
        return False
    if plan.outlook.overlord not in (None, holder):
        return False  # the lesser do not bleed one another while he looks on
    return not plan.is_friend(holder) or targets.would_betray(plan, holder)
