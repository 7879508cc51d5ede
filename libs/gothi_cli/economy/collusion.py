"""The policy of accounts that know one another's saga names, and share what they win."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from gothi_bots import Move, View
from gothi_rules import Sheet
from gothi_rules.endings import share_by_holdings
from gothi_rules.kinsmen import Assault, KinsmenOrder, Support
from gothi_rules.position import Longhouse
from gothi_rules.skald.diplomat import SueForPeace

_ENOUGH = 3
"""Companies that take an intact Longhouse from one defender."""
_WEAK_RING_SUES_FROM = 8
_ANY_RING_SUES_FROM = 16


@dataclass(frozen=True)
class Colluding:
    """Marches with its `mates` on the strangers, and makes peace when none is left.

    Each mate works out the same plan from the board. With `sheds_blood`, a table of mates
    vanquishes one of its own first, so that its peace is not bloodless.
    """

    mates: Collection[str]
    sheds_blood: bool = False

    def play(self, view: View) -> Move:
        board, turn = view.game.longhouses, view.game.turn
        ours = [name for name, it in board.items() if it.owner in self.mates]
        prey = _prey(board, self.mates)
        if not prey and self.sheds_blood and len({it.owner for it in board.values()}) == len(board):
            prey = [ours.pop()]
        patience = _ANY_RING_SUES_FROM if len(ours) >= _ENOUGH else _WEAK_RING_SUES_FROM
        if not prey or turn >= patience:
            terms = share_by_holdings(view.game.pot, board)
            return Move(sheet=Sheet(skald=SueForPeace(allocation=terms)))
        orders = _marches(ours, prey, board)
        own = {name: it for name, it in orders.items() if name in view.options.kinsmen}
        return Move(sheet=Sheet(kinsmen=own))


def _prey(board: Mapping[str, Longhouse], mates: Collection[str]) -> list[str]:
    """The strangers' Longhouses: the breached first, and then those of the weakest."""
    held = Counter(it.owner for it in board.values())
    theirs = [name for name, it in board.items() if it.owner and it.owner not in mates]
    return sorted(theirs, key=lambda it: (not board[it].compromised, held[board[it].owner]))


def _marches(
    companies: list[str], prey: list[str], board: Mapping[str, Longhouse]
) -> dict[str, KinsmenOrder]:
    """A party for each Longhouse that the companies suffice for. The last takes the rest."""
    orders: dict[str, KinsmenOrder] = {}
    parties = max(1, min(len(companies) // _ENOUGH, len(prey)))
    for number, target in enumerate(prey[:parties]):
        leader, *supporters = companies[number::parties]
        if supporters or board[target].compromised:
            orders[leader] = Assault(longhouse=target)
            backing = Support(company=leader, action="assault", longhouse=target)
            orders |= dict.fromkeys(supporters, backing)
    return orders
