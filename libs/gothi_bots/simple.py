"""A policy that plays legally and brings a game to an end."""

from collections import Counter
from random import Random

from gothi_bots.policy import Move, Remark, View
from gothi_rules import Options, read_sheet
from gothi_rules.endings import share_by_holdings
from gothi_rules.position import Longhouse, holders
from gothi_rules.seat import Suborder
from gothi_rules.values import amount_text

_FIRST_WAR_TURN = 2
_FIRST_PEACE_TURN = 8
_LOYALTY = 0.8
_ENOUGH_COMMS = 2

Orders = dict[str, dict[str, object]]


class SimplePolicy:
    """Makes contacts, gangs up on one Longhouse a turn, and later sues for a fair peace.

    It does not read its messages. The bots of a game agree without talking, because each draws
    the turn's plan from the same public facts; they tell their partners, so a person can join in.
    """

    def play(self, view: View) -> Move:
        game, options = view.game, view.options
        assert game.you
        own = Random(f"{game.id}|{game.turn}|{options.gothi}")
        kinsmen: Orders = {}
        skald = _any_skald_order(options, own)
        if len(game.you.comms) < _ENOUGH_COMMS and game.turn < _FIRST_PEACE_TURN / 2:
            skald = {"order": "contact"}
        said = None

        if game.turn >= _FIRST_PEACE_TURN and game.turn % 2 == 0:
            split = share_by_holdings(game.pot, game.longhouses)
            skald = {"order": "sue_for_peace", "allocation": split}
            terms = ", ".join(f"{gothi} {amount_text(part)}" for gothi, part in split.items())
            said = f"I sue for peace on even turns, with a share for each Longhouse: {terms}."
        elif game.turn >= _FIRST_WAR_TURN and own.random() < _LOYALTY:
            kinsmen, said = _war(game.longhouses, options, Random(f"{game.id}|{game.turn}"))

        partners = [comm.partner for comm in game.you.comms if not comm.disrupted]
        return Move(
            sheet=read_sheet({"kinsmen": kinsmen, "skald": skald}),
            remarks=tuple(Remark(recipient=partner, text=said) for partner in partners if said),
        )


def _war(
    board: dict[str, Longhouse], options: Options, shared: Random
) -> tuple[Orders, str | None]:
    # The leader comes first: a breach that only a silent seat could use must not stop all war.
    leader = shared.choice(holders(board, board))
    foreign = [name for name, house in board.items() if house.owner != leader]
    if options.turn > _FIRST_PEACE_TURN:  # someone holds out, and fewer seats agree more easily
        held = Counter(board[name].owner for name in foreign if board[name].owner)
        foreign = [name for name in foreign if held[board[name].owner] == min(held.values())]
    target = shared.choice([name for name in foreign if board[name].compromised] or foreign)
    if board[target].owner == options.gothi:
        return {}, None
    if leader == options.gothi:
        order: dict[str, object] = {"order": "assault", "longhouse": target}
        said = f"I assault {target} this turn. Support me."
    else:
        first = next(name for name, house in board.items() if house.owner == leader)
        order = {"order": "support", "company": first, "action": "assault", "longhouse": target}
        said = f"I support company {first} against {target} this turn."
    return dict.fromkeys(options.kinsmen, order), said


def _any_skald_order(options: Options, own: Random) -> dict[str, object]:
    option = own.choice([it for it in options.skald if it.order != "sue_for_peace"])
    return {"order": option.order} | {name: _fill(it, own) for name, it in option.suborders.items()}


def _fill(blank: Suborder, own: Random) -> object:
    if blank.pick == "one":
        return own.choice(blank.choices)
    return own.sample(blank.choices, 2) if blank.pick == "two" else []
