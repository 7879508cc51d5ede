"""The forms of `gothi resolve`: a position in which every key is optional, and its outcome."""

from decimal import Decimal
from typing import Annotated, Any, TypeVar

from pydantic import (
    BeforeValidator,
    StrictBool,
    StringConstraints,
    ValidationError,
)

from gothi_rules.names import CLASSIC_NAMES, fold, identify, identify_all, pair, pairs_in_order
from gothi_rules.outcome import Outcome
from gothi_rules.position import SEATS, Comm, Longhouse, Pledge, Points, Position, Ruleset
from gothi_rules.reading import Tidied, explain, tidy_keys, tidy_sheet, tidy_word
from gothi_rules.results import Grant
from gothi_rules.sheet import Sheet
from gothi_rules.values import Amount, Count, Name, Pair, Positive, Refusal

T = TypeVar("T")


class _Longhouse(Tidied):
    owner: Name | None = None
    compromised: StrictBool = False


class _Comm(Tidied):
    between: tuple[Name, Name]
    lines: Count = 0
    earlier_lines: Count = 0


class _Points(Tidied):
    diplomat: Count = 0
    spy: Count = 0
    battlelord: Count = 0


class _Position(Tidied):
    gothi: tuple[Name, ...] = CLASSIC_NAMES
    seed: Annotated[str, StringConstraints(max_length=1024)] = "saga"
    turn: Positive = 1
    pot: Amount = Decimal(7)
    ruleset: Annotated[Ruleset, BeforeValidator(tidy_keys)] = Ruleset()
    longhouses: dict[Name, _Longhouse] = {}
    comms: tuple[_Comm, ...] = ()
    known: dict[Name, tuple[tuple[Name, Name], ...]] = {}
    points: dict[Name, _Points] = {}
    pledges: dict[Name, dict[Name, Annotated[Pledge, BeforeValidator(tidy_word)]]] = {}
    puppets: dict[Name, Name] = {}
    silent_turns: Count = 0
    orders: dict[Name, Annotated[Sheet, BeforeValidator(tidy_sheet)]] = {}


def read_position(written: object) -> tuple[Position, dict[str, Sheet]]:
    """A position and its sheets from parsed JSON. Raises `Refusal` if it cannot be one."""
    try:
        given = _Position.model_validate(written)
    except ValidationError as error:
        raise Refusal("malformed", explain(error.errors())) from None
    if len(given.gothi) != SEATS or len({fold(name) for name in given.gothi} - {""}) != SEATS:
        raise Refusal("malformed", "gothi: a game has seven different names.")

    opening = Position.opening(
        (name.strip() for name in given.gothi),
        seed=given.seed,
        pot=given.pot,
        ruleset=given.ruleset,
    )
    names = opening.gothi

    def keyed(mapping: dict[str, T]) -> dict[str, T]:
        return dict(zip(identify_all(mapping, names), mapping.values(), strict=True))

    def ends(typed: Pair) -> Pair:
        return pair(*identify_all(typed, names))

    def longhouse(name: str, it: _Longhouse) -> Longhouse:
        owner = it.owner if "owner" in it.model_fields_set else name
        held_by = None if owner is None else identify(owner, names)
        return Longhouse(owner=held_by, compromised=it.compromised)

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
        "puppets": {name: identify(master, names) for name, master in keyed(given.puppets).items()},
    }
    position = opening.model_copy(update=changes)
    _check_possible(position)
    return position, keyed(given.orders)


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
    ]
    if faults:
        raise Refusal("impossible_position", f"No game can be here: {faults[0]}.")


def write_outcome(outcome: Outcome) -> dict[str, Any]:
    """An outcome as `gothi resolve` prints it."""
    told = outcome.model_dump(mode="json", exclude={"sheets", "grants"})
    after = told.pop("position")
    return told | {
        "kinsmen": {company: march.succeeded for company, march in outcome.kinsmen.items()},
        "published": [list(it.between) for it in outcome.published],
        "intel": {gothi: _intel(grant) for gothi, grant in outcome.grants.items()},
        "comms": [comm["between"] for comm in after["comms"]],
        **{key: after[key] for key in ("longhouses", "points", "known", "pledges", "puppets")},
    }


def _intel(grant: Grant) -> dict[str, Any]:
    keys = {"shares"} if grant.target else {"comms", "redacted"} if grant.transcript else {"comms"}
    return grant.model_dump(mode="json", include=keys)
