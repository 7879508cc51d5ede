"""A seat's view as numbers from 0 to 1. Nothing here can reach the true position."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate, permutations
from math import prod
from typing import Any

import numpy as np

from gothi_bots.env.actions import masks_of, names_in
from gothi_bots.policy import View
from gothi_rules import Account
from gothi_rules.kinsmen import Support
from gothi_rules.position import PLEDGES, RANKS, SEATS
from gothi_rules.skald import SKALD_ORDERS

_NAME, _PLEDGE = "name", "pledge"
_AXES: dict[str, tuple[str, ...]] = {
    _PLEDGE: PLEDGES,
    "tree": tuple(RANKS),
    "march": ("defend", "assault", "support defend", "support assault"),
    "skald": tuple(SKALD_ORDERS),
}
_SHAPES: dict[str, tuple[str, ...]] = {
    "you": (_NAME,),
    "living": (),
    "turn": (),
    "owners": (_NAME, _NAME),
    "compromised": (_NAME,),
    "points": ("tree",),
    "comms": (_NAME,),
    "disrupted": (_NAME,),
    "your_pledges": (_NAME, _PLEDGE),
    "their_pledges": (_NAME, _PLEDGE),
    "known": (_NAME, _NAME),
    "tap": (_NAME,),
    "puppet": (_NAME,),
    "hidden_falls": (_NAME,),
    "lines": (_NAME, _NAME),
    "your_kinsmen_succeeded": (_NAME,),
    "your_skald_succeeded": (),
    "recon_target": (_NAME,),
    "recon_shares": (_NAME,),
    "masked": (_NAME,),
    "marches": (_NAME, "march"),
    "march_targets": (_NAME, _NAME),
    "supported": (_NAME, _NAME),
    "marches_succeeded": (_NAME,),
    "skalds": (_NAME, "skald"),
    "skalds_succeeded": (_NAME,),
    "attack": (_NAME,),
    "defense": (_NAME,),
}
_SIZES = [
    prod(len(_AXES[it]) if it in _AXES else SEATS for it in axes) for axes in _SHAPES.values()
]
_MOST_LINES = 10

SIZE = sum(_SIZES)
FEATURES: Mapping[str, slice] = {
    feature: slice(end - size, end)
    for feature, size, end in zip(_SHAPES, _SIZES, accumulate(_SIZES), strict=True)
}
"""Where each feature lies in an observation."""

Fact = tuple[str, tuple[str, ...], float]
"""A feature, a place along each of its axes, and the value there."""


def observe(view: View) -> dict[str, Any]:
    """A seat's `observation` and `action_mask`, at any table: names count in alphabetical order."""
    axes = _AXES | {_NAME: names_in(view)}
    numbers = np.zeros(SIZE, np.float32)
    for feature, place, value in (*_own(view), *_last_turn(view)):
        offset = 0
        for axis, label in zip(_SHAPES[feature], place, strict=True):
            offset = offset * len(axes[axis]) + axes[axis].index(label)
        numbers[FEATURES[feature].start + offset] = min(value, 1)
    return {"observation": numbers, "action_mask": masks_of(view)}


def _own(view: View) -> Iterator[Fact]:
    game, you = view.game, view.game.you
    assert you
    yield "you", (you.gothi,), 1
    yield "living", (), you.living
    yield "turn", (), game.turn / game.ruleset.turn_limit
    for name, house in game.longhouses.items():
        yield "compromised", (name,), house.compromised
        if house.owner:
            yield "owners", (name, house.owner), 1
    for tree in RANKS:
        needed = game.ruleset.elite_points
        yield "points", (tree,), you.points.in_tree(tree) / needed if needed else 1
    for comm in you.comms:
        yield "comms", (comm.partner,), 1
        yield "disrupted", (comm.partner,), comm.disrupted
        yield "your_pledges", (comm.partner, comm.your_pledge), 1
        yield "their_pledges", (comm.partner, comm.their_pledge), 1
    yield from (("known", ends, 1) for it in you.known for ends in permutations(it))
    yield from (("tap", (end,), 1) for end in you.tap or ())
    yield from (("hidden_falls", (it.puppet,), 1) for it in you.hidden_falls)
    if you.puppet:
        yield "puppet", (you.puppet.gothi,), 1
    lines = Counter((it.sender, it.recipient) for it in view.messages if it.turn == game.turn)
    yield from (("lines", ends, count / _MOST_LINES) for ends, count in lines.items())


def _last_turn(view: View) -> Iterator[Fact]:
    turn = view.game.turn - 1
    for result in (it for it in view.results if it.turn == turn):
        yield from (("your_kinsmen_succeeded", (name,), it) for name, it in result.kinsmen.items())
        yield "your_skald_succeeded", (), bool(result.skald)
    for intel in view.intel:
        if intel.turn == turn and intel.target:
            yield "recon_target", (intel.target,), 1
            yield from (
                ("recon_shares", (it.gothi,), it.share / 100) for it in intel.shares if it.gothi
            )
    for report in view.reports:
        if report.turn == turn:
            yield from _report(report)


def _report(report: Account) -> Iterator[Fact]:
    yield from (("masked", (gothi,), 1) for gothi in report.masked)
    for company, march in report.kinsmen.items():
        order = march.order
        if isinstance(order, Support):
            yield "supported", (company, order.company), 1
        kind = f"support {order.action}" if isinstance(order, Support) else order.order
        yield "marches", (company, kind), 1
        yield "march_targets", (company, order.longhouse), 1
        yield "marches_succeeded", (company,), march.succeeded
    for gothi, skald in report.skalds.items():
        yield "skalds", (gothi, skald.order), 1
        yield "skalds_succeeded", (gothi,), skald.succeeded
    for longhouse, battle in report.battles.items():
        yield "attack", (longhouse,), battle.attack / SEATS
        yield "defense", (longhouse,), battle.defense / SEATS
