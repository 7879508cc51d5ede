"""Bots whose Skald is steered, and who are otherwise as they were.

Nothing is steered before turn 3, so that all have Comms, and a suit for peace is never replaced,
or one seat would change how the game ends for all.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from gothi_bots import Move, NegotiatingPolicy, SimplePolicy, View
from gothi_bots.negotiating.kinsmen import Orders
from gothi_bots.negotiating.plan import Plan
from gothi_bots.negotiating.skalds import best_of, skald_order
from gothi_bots.simple import filled_at_random
from gothi_rules import read_sheet
from gothi_rules.endings import share_by_holdings
from gothi_rules.position import RANKS
from gothi_rules.skald import SKALD_ORDERS, SkaldOrder

FIRST_TURN = 3
IDLE, PEACE = "idle", "sue_for_peace"


def _wanted(favourite: str, view: View) -> list[str]:
    """The favourite if it is allowed, or else the orders that earn the rank which it needs."""
    assert view.game.you
    kind, allowed = SKALD_ORDERS[favourite], [it.order for it in view.options.skald]
    if kind.needs_rank and RANKS[kind.tree] not in view.game.you.ranks:
        return [
            it for it in allowed if SKALD_ORDERS[it].tree == kind.tree and SKALD_ORDERS[it].points
        ]
    return [favourite] if favourite in allowed else []


def _blindly(orders: Collection[str], view: View) -> SkaldOrder | None:
    """One of these orders, with its blanks filled by lot. A peace is by Longhouses held."""
    game = view.game
    if PEACE in orders:
        order = {"order": PEACE, "allocation": share_by_holdings(game.pot, game.longhouses)}
        return read_sheet({"skald": order}).skald
    chance = Random(f"habit|{game.id}|{game.turn}|{view.options.gothi}")
    options = [it for it in view.options.skald if it.order in orders]
    if not options:
        return None
    drawn = filled_at_random(chance.choice(options), chance).model_dump()
    return read_sheet({"skald": drawn}).skald


def _is_free(view: View, usual: SkaldOrder | None) -> bool:
    return view.game.turn >= FIRST_TURN and not (usual and usual.order == PEACE)


@dataclass
class SimpleFavouring(SimplePolicy):
    favourite: str

    def play(self, view: View) -> Move:
        move = super().play(view)
        if not _is_free(view, usual := move.sheet.skald):
            return move
        order = None
        if self.favourite != IDLE:
            order = _blindly(_wanted(self.favourite, view), view) or usual
        return replace(move, sheet=move.sheet.model_copy(update={"skald": order}))


@dataclass
class Favouring(NegotiatingPolicy):
    """Gives its favourite whenever it sees any use for it, with the suborders that it would."""

    favourite: str

    def _skald_order(self, plan: Plan, orders: Orders) -> SkaldOrder | None:
        usual, view = skald_order(plan, orders), plan.outlook.view
        if not _is_free(view, usual) or usual.order == self.favourite:
            return usual
        if self.favourite == IDLE:
            return None
        wanted = _wanted(self.favourite, view)
        if self.favourite in (PEACE, "leak"):  # it never weighs these two: they come of talk
            return _blindly(wanted, view) or usual
        return best_of(wanted, plan, orders) or usual


@dataclass
class Denied(NegotiatingPolicy):
    """Gives its next best order in place of one that is denied."""

    denied: frozenset[str]

    def _skald_order(self, plan: Plan, orders: Orders) -> SkaldOrder | None:
        usual, view = skald_order(plan, orders), plan.outlook.view
        if not _is_free(view, usual) or usual.order not in self.denied:
            return usual
        return best_of({it.order for it in view.options.skald} - self.denied, plan, orders)
