"""A position as a person writes it: every key is optional, and names are matched loosely."""

from decimal import Decimal
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, StrictBool, StringConstraints

from gothi_rules.names import CLASSIC_NAMES, fold, identify, identify_all, pair, pairs_in_order
from gothi_rules.position import SEATS, Comm, Longhouse, Pledge, Points, Position, Ruleset, Ruse
from gothi_rules.reading import Tidied, tidy_keys, tidy_sheet, tidy_word
from gothi_rules.reconciliation import REVISION
from gothi_rules.sheet import Sheet
from gothi_rules.values import Amount, Count, Name, Pair, Positive, Refusal

T = TypeVar("T")


class WrittenRuleset(Ruleset):
    """A number that is left out has its default."""


class WrittenLonghouse(Tidied):
    """Without `owner` its namesake holds it, and with null it is vacant."""

    owner: Name | None = None
    compromised: StrictBool = False


class WrittenComm(Tidied):
    between: tuple[Name, Name]
    lines: Count = 0
    earlier_lines: Count = 0


class WrittenPoints(Tidied):
    diplomat: Count = 0
    spy: Count = 0
    battlelord: Count = 0


class WrittenRuse(Tidied):
    longhouse: Name
    was_compromised: StrictBool = False
    captor: Name
    insiders: tuple[Name, ...] = ()


class WrittenPosition(Tidied):
    """The start of a turn, and its orders. The `position` of a logged outcome is one."""

    gothi: tuple[Name, ...] = CLASSIC_NAMES
    seed: Annotated[str, StringConstraints(max_length=1024)] = "saga"
    turn: Positive = 1
    pot: Amount = Decimal(7)
    ruleset: Annotated[WrittenRuleset, BeforeValidator(tidy_keys)] = WrittenRuleset()
    longhouses: dict[Name, WrittenLonghouse] = {}
    comms: tuple[WrittenComm, ...] = ()
    known: dict[Name, tuple[tuple[Name, Name], ...]] = {}
    points: dict[Name, WrittenPoints] = {}
    pledges: dict[Name, dict[Name, Annotated[Pledge, BeforeValidator(tidy_word)]]] = {}
    disrupted: tuple[tuple[Name, Name], ...] = ()
    taps: dict[Name, tuple[Name, Name]] = {}
    puppets: dict[Name, Name] = {}
    ruses: dict[Name, WrittenRuse] = {}
    silent_turns: Count = 0
    orders: dict[Name, Annotated[Sheet, BeforeValidator(tidy_sheet)]] = {}
    stand_ins: tuple[Name, ...] = ()
    revision: Positive = REVISION


def position_of(given: WrittenPosition) -> Position:
    """With its names as the game spells them. Raises `Refusal` if no game can be there."""
    if len(given.gothi) != SEATS or len({fold(name) for name in given.gothi} - {""}) != SEATS:
        raise Refusal("malformed", "gothi: a game has seven different names.")

    opening = Position.opening(
        (name.strip() for name in given.gothi),
        seed=given.seed,
        pot=given.pot,
        ruleset=Ruleset(**dict(given.ruleset)),
    )
    names = opening.gothi

    def keyed(mapping: dict[str, T]) -> dict[str, T]:
        return dict(zip(identify_all(mapping, names), mapping.values(), strict=True))

    def ends(typed: Pair) -> Pair:
        return pair(*identify_all(typed, names))

    def longhouse(name: str, it: WrittenLonghouse) -> Longhouse:
        owner = it.owner if "owner" in it.model_fields_set else name
        held_by = None if owner is None else identify(owner, names)
        return Longhouse(owner=held_by, compromised=it.compromised)

    def ruse(it: WrittenRuse) -> Ruse:
        return Ruse(
            longhouse=identify(it.longhouse, names),
            was_compromised=it.was_compromised,
            captor=identify(it.captor, names),
            insiders=tuple(identify_all(it.insiders, names)),
        )

    comms = {ends(it.between): it for it in given.comms}
    if len(comms) < len(given.comms):
        raise Refusal("impossible_position", "comms: the same Comm is listed twice.")
    changes = {
        "turn": given.turn,
        "silent_turns": given.silent_turns,
        "longhouses": opening.longhouses
        | {name: longhouse(name, it) for name, it in keyed(given.longhouses).items()},
        "points": opening.points
        | {name: Points(**dict(it)) for name, it in keyed(given.points).items()},
        "comms": tuple(Comm(**dict(comms[e]) | {"between": e}) for e in pairs_in_order(comms)),
        "known": {
            name: pairs_in_order(comms.keys() & map(ends, pairs))
            for name, pairs in keyed(given.known).items()
        },
        "pledges": {name: keyed(levels) for name, levels in keyed(given.pledges).items()},
        "disrupted": pairs_in_order({*map(ends, given.disrupted)}),
        "taps": {name: ends(it) for name, it in keyed(given.taps).items()},
        "ruses": {name: ruse(it) for name, it in keyed(given.ruses).items()},
        "puppets": {name: identify(master, names) for name, master in keyed(given.puppets).items()},
    }
    position = opening.model_copy(update=changes)
    _check_possible(position)
    return position


def _check_possible(position: Position) -> None:
    living = position.living()
    faults = [
        *(f"the puppet {name} holds a Longhouse" for name in position.puppets if name in living),
        *(
            f"the puppeteer {it} is not living"
            for it in position.puppets.values()
            if it not in living
        ),
        *(
            f"{end} has a Comm, but holds no Longhouse and is no puppet"
            for comm in position.comms
            for end in comm.between
            if end not in living and end not in position.puppets
        ),
        *(
            f"{giver} has a pledge to {receiver}, but they have no Comm"
            for giver, levels in position.pledges.items()
            for receiver, level in levels.items()
            if level != "contact" and receiver not in position.partners(giver)
        ),
        *(
            f"{one} and {other} have no Comm to disrupt or to tap"
            for one, other in (*position.disrupted, *position.taps.values())
            if other not in position.partners(one)
        ),
        *(
            f"{it} has a ruse, but is no puppet"
            for it in position.ruses
            if it not in position.puppets
        ),
    ]
    if faults:
        raise Refusal("impossible_position", f"No game can be here: {faults[0]}.")
