"""The forms of `gothi resolve`: a position with its orders, and their outcome."""

from typing import Any, Self

from pydantic import ValidationError

from gothi_rules.names import identify_all
from gothi_rules.outcome import Outcome
from gothi_rules.position import Position
from gothi_rules.reading import explain
from gothi_rules.reconciliation import REVISION, check_revision, reconcile
from gothi_rules.results import Grant
from gothi_rules.sheet import Sheet
from gothi_rules.values import Refusal, Value
from gothi_rules.written_position import WrittenPosition, position_of


class Setup(Value):
    """All that a turn is reconciled from. In `stand_ins` a bot plays for a leaver (E3)."""

    position: Position
    orders: dict[str, Sheet]
    stand_ins: tuple[str, ...] = ()
    revision: int = REVISION

    @classmethod
    def read(cls, written: object) -> Self:
        """From parsed JSON or a `WrittenPosition`. Raises `Refusal` if it cannot be one."""
        if is_of_a_log(written):
            raise Refusal(
                "malformed",
                "That is a line of a log. `gothi replay FILE --turn N --position` prints one turn.",
            )
        try:
            given = WrittenPosition.model_validate(written)
        except ValidationError as error:
            raise Refusal("malformed", explain(error.errors())) from None
        check_revision(given.revision)
        position = position_of(given)
        senders = identify_all(given.orders, position.gothi)
        return cls(
            position=position,
            orders=dict(zip(senders, given.orders.values(), strict=True)),
            stand_ins=tuple(identify_all(given.stand_ins, position.gothi)),
            revision=given.revision,
        )

    def written(self) -> dict[str, Any]:
        """What `read` reads, less the keys that are empty."""
        told = self.model_dump(mode="json")
        told["orders"] = {gothi: _filled(sheet) for gothi, sheet in told["orders"].items()}
        position = told.pop("position")
        return _filled(position | {"known": _filled(position["known"])} | told)

    def resolve(self) -> Outcome:
        return reconcile(
            self.position, self.orders, stand_ins=self.stand_ins, revision=self.revision
        )


def _filled(parts: dict[str, Any]) -> dict[str, Any]:
    return {key: it for key, it in parts.items() if it not in (None, [], {})}


def is_of_a_log(written: object) -> bool:
    return isinstance(written, dict) and written.keys() >= {"type", "hash"}


def read_position(written: object) -> tuple[Position, dict[str, Sheet]]:
    """A position and its sheets from parsed JSON. Raises `Refusal` if it cannot be one."""
    setup = Setup.read(written)
    return setup.position, setup.orders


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
