"""A sheet as 30 choices, each of which is legal or not whatever the others are."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from itertools import combinations, product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gothi_bots.policy import View
from gothi_rules import Sheet
from gothi_rules.endings import share_by_holdings
from gothi_rules.kinsmen import KinsmenOption
from gothi_rules.names import CLASSIC_NAMES, in_order
from gothi_rules.position import PLEDGES
from gothi_rules.skald import SKALD_ORDERS, SkaldOption
from gothi_rules.values import from_millionths, to_millionths

Choice = tuple[str, ...]
"""An order and its suborders, as in `("assault", "Egil")`. The first of a head is `()`: nothing."""
Masks = tuple[NDArray[np.int8], ...]

_PEACES = ("by_holdings", "evenly", "by_weights")
_MOST_WEIGHT = 7


def names_in(view: View) -> tuple[str, ...]:
    return in_order(view.game.longhouses)


def _skald_choices(names: tuple[str, ...]) -> Iterator[Choice]:
    fillings: dict[str, list[Choice]] = {
        "between": list(combinations(names, 2)),
        "relationship": list(product(PLEDGES)),
        "action": [("assault",), ("support",)],
        "allocation": list(product(_PEACES)),
        "supporters": [()],  # they have heads of their own
        **{blank: list(product(names)) for blank in ("gothi", "leader", "longhouse")},
    }
    for order, kind in SKALD_ORDERS.items():
        yield from _filled(order, [fillings[it] for it in kind.model_fields if it != "order"])


def _filled(order: str, blanks: Iterable[Iterable[Choice]]) -> Iterator[Choice]:
    return (sum(parts, (order,)) for parts in product(*blanks))


@lru_cache(maxsize=64)
def _heads(names: tuple[str, ...]) -> dict[str, tuple[Choice, ...]]:
    kinsmen = [
        *product(("defend", "assault"), names),
        *product(("support",), names, ("assault", "defend"), names),
    ]
    weights = [(str(weight),) for weight in range(1, _MOST_WEIGHT + 1)]
    heads: dict[str, list[Choice]] = {
        **{f"kinsmen {name}": list(kinsmen) for name in names},
        "skald": list(_skald_choices(names)),
        **{f"supporter {name}": [("named",)] for name in names},
        **{f"weight {name}": list(weights) for name in names},
        **{f"pledge {name}": list(product(PLEDGES)) for name in names},
        "gift": list(product(names, names)),
    }
    return {head: ((), *choices) for head, choices in heads.items()}


CHOICES: Mapping[str, tuple[Choice, ...]] = _heads(CLASSIC_NAMES)
"""The heads of an action in their order, and what each number means in each."""


def _offered(options: Iterable[KinsmenOption | SkaldOption]) -> Iterator[Choice]:
    for option in options:
        blanks: list[Iterable[Choice]] = []
        for blank in option.suborders.values():
            if blank.pick == "two":
                blanks.append(combinations(blank.choices, 2))
            elif blank.pick != "any":
                blanks.append(product(_PEACES if blank.pick == "amounts" else blank.choices))
        yield from _filled(option.order, blanks)


def _legal(view: View) -> dict[str, set[Choice]]:
    """Beside nothing, which is always legal. It comes from the seat's options alone."""
    options, heads = view.options, _heads(names_in(view))
    blanks = {name: it.choices for order in options.skald for name, it in order.suborders.items()}
    free = [f"supporter {name}" for name in blanks.get("supporters", ())]
    free += [f"weight {name}" for name in blanks.get("allocation", ())]
    return {
        **{f"kinsmen {company}": set(_offered(it)) for company, it in options.kinsmen.items()},
        "skald": set(_offered(options.skald)),
        **{head: set(heads[head]) for head in free},
        **{f"pledge {name}": set(product(levels)) for name, levels in options.pledges.items()},
        "gift": {(house, to) for house, receivers in options.gifts.items() for to in receivers},
    }


def masks_of(view: View) -> Masks:
    legal = _legal(view)
    masks = []
    for head, choices in _heads(names_in(view)).items():
        allowed = legal.get(head)
        mask = np.zeros(len(choices), np.int8)
        if allowed:
            mask[:] = [it in allowed for it in choices]
        mask[0] = 1
        masks.append(mask)
    return tuple(masks)


def read_action(view: View, action: ArrayLike) -> tuple[Sheet, tuple[str, ...]]:
    """The sheet, and the heads whose choices were masked out."""
    heads, legal = _heads(names_in(view)), _legal(view)
    numbers = np.asarray(action)
    if numbers.shape != (len(heads),) or numbers.dtype.kind not in "iu":
        raise ValueError(
            f"An action is {len(heads)} integers, not {numbers.dtype} of shape {numbers.shape}."
        )
    chosen, ignored = {}, []
    for (head, choices), number in zip(heads.items(), numbers.tolist(), strict=True):
        if not 0 <= number < len(choices):
            raise ValueError(f"The head {head!r} takes 0 to {len(choices) - 1}, not {number}.")
        if number and choices[number] in legal.get(head, ()):
            chosen[head] = choices[number]
        elif number:
            ignored.append(head)
    return _sheet(view, chosen), tuple(ignored)


def sheet_for(view: View, action: ArrayLike) -> Sheet:
    """The legal sheet that an action stands for. A choice that is masked out counts as 0."""
    return read_action(view, action)[0]


def _sheet(view: View, chosen: dict[str, Choice]) -> Sheet:
    def each(kind: str) -> dict[str, Choice]:
        return {name: it for name in names_in(view) if (it := chosen.get(f"{kind} {name}"))}

    kinsmen = {}
    for company, (order, *rest) in each("kinsmen").items():
        blanks = ("company", "action", "longhouse")[-len(rest) :]
        kinsmen[company] = {"order": order, **dict(zip(blanks, rest, strict=True))}
    skald: dict[str, Any] | None = None
    if "skald" in chosen:
        order, *rest = chosen["skald"]
        skald = {"order": order}
        for blank in list(SKALD_ORDERS[order].model_fields)[1:]:
            if blank == "supporters":
                skald[blank] = [name for name in each("supporter") if name != skald["leader"]]
            elif blank == "allocation":
                weights = {name: int(weight) for name, (weight,) in each("weight").items()}
                skald[blank] = _peace(view, rest.pop(0), weights)
            else:
                skald[blank] = (rest.pop(0), rest.pop(0)) if blank == "between" else rest.pop(0)
    gifts = {gift[0]: gift[1]} if (gift := chosen.get("gift")) else {}
    pledges = {name: level for name, (level,) in each("pledge").items()}
    return Sheet.model_validate(
        {"kinsmen": kinsmen, "skald": skald, "gifts": gifts, "pledges": pledges}
    )


def _peace(view: View, how: str, weights: dict[str, int]) -> dict[str, Decimal]:
    board, pot = view.game.longhouses, view.options.pot
    if how == "by_holdings":
        return share_by_holdings(pot, board)
    if how == "evenly" or not weights:
        weights = dict.fromkeys(in_order({it.owner for it in board.values() if it.owner}), 1)
    whole, total = to_millionths(pot), sum(weights.values())
    shares = {name: whole * weight // total for name, weight in weights.items()}
    shares[max(weights, key=weights.__getitem__)] += whole - sum(shares.values())
    return {name: from_millionths(share) for name, share in shares.items()}
