"""E1 to E4: the four ways in which a game ends."""

from collections import Counter
from collections.abc import Mapping
from decimal import Decimal

from gothi_rules.names import in_order
from gothi_rules.position import Longhouse
from gothi_rules.results import Ending
from gothi_rules.skald.diplomat import SueForPeace
from gothi_rules.turn import Turn
from gothi_rules.values import from_millionths, to_millionths


def silent_turns(turn: Turn) -> int:
    return turn.start.silent_turns + 1 if turn.silent else 0


def ending(turn: Turn) -> Ending | None:
    """The first ending that holds."""
    start = turn.start
    for gothi, suit in turn.ordered(SueForPeace):
        if gothi in turn.succeeded:
            return Ending(kind="peace", payout=suit.payout())
    if len(turn.living) == 1:
        return Ending(kind="domination", payout=share_by_holdings(start.pot, turn.board))
    if not turn.living or silent_turns(turn) >= start.ruleset.silent_limit:
        return Ending(kind="void", payout={})
    if start.turn >= start.ruleset.turn_limit:
        return Ending(kind="winter", payout=share_by_holdings(start.pot, turn.board))
    return None


def share_by_holdings(pot: Decimal, longhouses: Mapping[str, Longhouse]) -> dict[str, Decimal]:
    """E4: the pot in proportion to Longhouses held, with what is left for the largest holder."""
    held = Counter(house.owner for house in longhouses.values() if house.owner)
    whole = to_millionths(pot)
    shares = {name: whole * held[name] // held.total() for name in in_order(held)}
    shares[max(shares, key=held.__getitem__)] += whole - sum(shares.values())
    return {name: from_millionths(share) for name, share in shares.items() if share}
