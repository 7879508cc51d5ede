"""Which Longhouse is worth assaulting, and why."""

from gothi_bots.negotiating.outlook import FIRST_RUTHLESS_TURN
from gothi_bots.negotiating.plan import Plan


def worth(plan: Plan, house: str) -> float:
    outlook = plan.outlook
    holder = outlook.board[house].owner
    value = 1.5 * outlook.board[house].compromised + 1.5 * outlook.lot("target", house)
    if holder is None:
        return value + 1
    value += 0.6 * (outlook.size(holder) - 1) - 0.4 * max(plan.trust(holder), -5)
    if outlook.turn < FIRST_RUTHLESS_TURN and holder not in outlook.comms:
        value -= 1  # a stranger has had no chance to make friends
    value += 2 * (holder == outlook.overlord)
    return value + 3 * (holder in outlook.holdouts) + (holder in plan.plots)


def is_spared(plan: Plan, house: str) -> bool:
    """Early in a game nobody's last breached hall is stormed, but in revenge.

    Nor is that of one who is known to be away from it, or who was away last turn.
    """
    outlook = plan.outlook
    holder = outlook.board[house].owner
    if holder is None or outlook.turn >= FIRST_RUTHLESS_TURN or outlook.size(holder) > 1:
        return False
    helpless = outlook.board[house].compromised or holder in plan.plots or outlook.was_away(house)
    return helpless and plan.trust(holder) > -2


def would_betray(plan: Plan, friend: str) -> bool:
    """Friendship wears thin as the table empties, and with a friend who is running away with it."""
    outlook = plan.outlook
    if outlook.turn < FIRST_RUTHLESS_TURN:
        return False
    urge = outlook.temperament.treachery * (1.5 if len(outlook.holdings) <= 3 else 0.8)
    urge += 0.4 * (outlook.size(friend) - 2) * (friend == outlook.overlord)
    return outlook.lot("betray", friend) < urge / (1 + max(plan.trust(friend), 0) / 6)


def best_target(plan: Plan, comrade: str | None = None) -> str | None:
    outlook = plan.outlook
    houses = [
        name
        for name, house in outlook.board.items()
        if (house.owner is None or house.owner not in (outlook.me, comrade))
        and not is_spared(plan, name)
        and not (
            house.owner and plan.is_friend(house.owner) and not would_betray(plan, house.owner)
        )
    ]
    return max(houses, key=lambda name: worth(plan, name), default=None)


def motive(plan: Plan, house: str) -> str:
    """The occasion of the sentence that argues for an Assault."""
    outlook = plan.outlook
    holder = outlook.board[house].owner
    if holder is None:
        return "vacant"
    reasons = {
        "holdout": holder in outlook.holdouts,
        "grudge": outlook.trust[holder] < -1.5,
        "breached": outlook.board[house].compromised,
        "mighty": outlook.size(holder) > 2,
        "unguarded": holder in plan.plots,
    }
    return next((reason for reason, holds in reasons.items() if holds), "rally")


def chance_to_take(plan: Plan, house: str, strength: int) -> float:
    """What an Assault is likely to gain, in Longhouses. A breach counts for a third of one."""
    outlook = plan.outlook
    holder, breached = outlook.board[house].owner, outlook.board[house].compromised
    empty = outlook.often_empty(house)
    if holder in plan.plots:
        empty = 0.9 if holder and house == outlook.first_company(holder) else max(empty, 0.6)

    def gain(margin: int) -> float:
        return 0 if margin < 1 else 1 if margin > 1 or breached else 1 / 3

    return empty * gain(strength) + (1 - empty) * gain(strength - 1)
