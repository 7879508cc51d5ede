"""Routes for what is the same in every game."""

from unicodedata import normalize

from fastapi import APIRouter
from pydantic import model_validator

from gothi_events import api
from gothi_events.progress import by_the_rules
from gothi_rules import Outcome, check_sheet, legal_options, seat_view
from gothi_rules.sandbox import Setup
from gothi_rules.skald import SKALD_TABLE, SkaldEntry
from gothi_rules.written_position import WrittenPosition

router = APIRouter(prefix="/rules", tags=["rules"])

_MOST_PARTS = 2500
_MOST_CHARACTERS = 20_000


class SandboxPosition(WrittenPosition):
    """The start of a turn and its orders, as `gothi resolve` reads them. Every key is optional."""

    @model_validator(mode="before")
    @classmethod
    def _is_small(cls, written: object) -> object:
        """Anyone may ask, and matching names is dear. No game's position is half this size."""
        parts, characters = [written], 0
        for part in parts:
            if isinstance(part, dict):
                parts += [*part, *part.values()]
            elif isinstance(part, list):
                parts += part
            elif isinstance(part, str):
                characters += len(normalize("NFKD", part))  # as names are matched
            if len(parts) > _MOST_PARTS or characters > _MOST_CHARACTERS:
                raise ValueError(
                    f"a position has at most {_MOST_PARTS} keys and values, "
                    f"and {_MOST_CHARACTERS} characters in them"
                )
        return written


@router.get("/skald-orders")
async def list_skald_orders() -> api.Page[SkaldEntry]:
    """Every Skald order, with its tree, the rank that it needs, and a line on what it does."""
    return api.Page[SkaldEntry](items=SKALD_TABLE, next=None)


@router.post("/outcome")
async def resolve_position(body: SandboxPosition) -> Outcome:
    """Play a turn from any position, and store nothing. The answer's `position` is the next one."""
    with by_the_rules():
        return Setup.read(body).resolve()


@router.post("/options")
async def get_position_options(body: SandboxPosition) -> api.PositionOptions:
    """What each Gothi may order in any position. Its `orders` are checked, and not played."""
    with by_the_rules():
        setup = Setup.read(body)
        position = setup.position
        return api.PositionOptions(
            position=position,
            orders={name: check_sheet(position, name, it) for name, it in setup.orders.items()},
            stand_ins=setup.stand_ins,
            revision=setup.revision,
            options={name: legal_options(position, name) for name in position.living()},
            seats={name: seat_view(position, name) for name in position.living()},
        )
