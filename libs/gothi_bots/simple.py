"""A policy that plays legally and brings a game to an end."""

from collections import Counter
from decimal import Decimal
from functools import lru_cache
from random import Random
from typing import NamedTuple

from gothi_bots.policy import Move, Remark, View
from gothi_rules import Options, Sheet
from gothi_rules.endings import share_by_holdings
from gothi_rules.kinsmen import Assault, KinsmenOrder, Support
from gothi_rules.position import Longhouse
from gothi_rules.seat import Suborder
from gothi_rules.skald import SKALD_ORDERS, SkaldOption
from gothi_rules.skald.base import Skald
from gothi_rules.skald.diplomat import Contact, SueForPeace
from gothi_rules.values import amount_text, assembled

_FIRST_WAR_TURN = 2
_FIRST_PEACE_TURN = 8
_LOYALTY = 0.8
_ENOUGH_COMMS = 2
_CONTACT = Contact()

Houses = tuple[tuple[str, str | None, bool], ...]


class SimplePolicy:
    """Makes contacts, gangs up on one Longhouse a turn, and later sues for a fair peace.

    It does not read its messages. The bots of a game agree without talking, because each draws
    the turn's plan from the same public facts; they tell their partners, so a person can join in.
    """

    def play(self, view: View) -> Move:
        game, options = view.game, view.options
        assert game.you
        turn, board = game.turn, game.longhouses
        kinsmen: dict[str, KinsmenOrder] = {}
        skald: Skald
        said = None
        if turn >= _FIRST_PEACE_TURN and turn % 2 == 0:
            skald, said = _peace(game.pot, _houses(board))
        else:
            own = Random(f"{game.id}|{turn}|{options.gothi}")
            skald = _any_skald_order(options, own)
            if len(game.you.comms) < _ENOUGH_COMMS and turn < _FIRST_PEACE_TURN / 2:
                skald = _CONTACT
            if turn >= _FIRST_WAR_TURN and own.random() < _LOYALTY:
                war = _war(game.id, turn, _houses(board))
                if options.gothi != war.victim:
                    order, said = war.lead if options.gothi == war.leader else war.follow
                    kinsmen = dict.fromkeys(options.kinsmen, order)

        sheet = {"kinsmen": kinsmen, "skald": skald, "gifts": {}, "pledges": {}}
        partners = [it.partner for it in game.you.comms if not it.disrupted] if said else ()
        return Move(
            sheet=assembled(Sheet, sheet),
            remarks=tuple([_remark(partner, said) for partner in partners if said]),
        )


class _War(NamedTuple):
    """A turn's plan: the order and the words of its leader, and of the others."""

    leader: str
    victim: str | None
    lead: tuple[Assault, str]
    follow: tuple[Support, str]


@lru_cache(maxsize=1024)
def _remark(recipient: str, text: str) -> Remark:
    return Remark(recipient=recipient, text=text)


def _houses(board: dict[str, Longhouse]) -> Houses:
    """The board as a key, so that the seats of a game work out what they share only once."""
    return tuple([(name, house.owner, house.compromised) for name, house in board.items()])


@lru_cache(maxsize=64)
def _peace(pot: Decimal, houses: Houses) -> tuple[SueForPeace, str]:
    split = share_by_holdings(pot, {name: Longhouse(owner=owner) for name, owner, _ in houses})
    terms = ", ".join(f"{gothi} {amount_text(part)}" for gothi, part in split.items())
    said = f"I sue for peace on even turns, with a share for each Longhouse: {terms}."
    return SueForPeace(allocation=split), said


@lru_cache(maxsize=64)
def _war(game: str, turn: int, houses: Houses) -> _War:
    shared, owners = Random(f"{game}|{turn}"), {name: owner for name, owner, _ in houses}
    # The leader comes first: a breach that only a silent seat could use must not stop all war.
    leader = shared.choice([name for name in owners if name in owners.values()])
    foreign = [name for name, owner in owners.items() if owner != leader]
    if turn > _FIRST_PEACE_TURN:  # someone holds out, and fewer seats agree more easily
        held = Counter(owners[name] for name in foreign if owners[name])
        foreign = [name for name in foreign if held[owners[name]] == min(held.values())]
    breached = [name for name, _, compromised in houses if compromised and name in foreign]
    target = shared.choice(breached or foreign)
    first = next(name for name, owner in owners.items() if owner == leader)
    return _War(
        leader=leader,
        victim=owners[target],
        lead=(Assault(longhouse=target), f"I assault {target} this turn. Support me."),
        follow=(
            Support(company=first, action="assault", longhouse=target),
            f"I support company {first} against {target} this turn.",
        ),
    )


def _any_skald_order(options: Options, own: Random) -> Skald:
    at_war = [it for it in options.skald if it.order != "sue_for_peace"]
    return filled_at_random(own.choice(at_war), own)


def filled_at_random(option: SkaldOption, own: Random) -> Skald:
    return _order(option.order, *[(name, _fill(it, own)) for name, it in option.suborders.items()])


@lru_cache(maxsize=1024)
def _order(order: str, *suborders: tuple[str, object]) -> Skald:
    return SKALD_ORDERS[order].model_validate(dict(suborders))


def _fill(blank: Suborder, own: Random) -> object:
    if blank.pick == "one":
        return own.choice(blank.choices)
    return tuple(own.sample(blank.choices, 2)) if blank.pick == "two" else ()
