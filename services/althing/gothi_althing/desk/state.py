from pydantic import BaseModel

from gothi_althing.desk.tables import ACTS, MODERATORS, PENALTIES
from gothi_events.desk.api import Penalty
from gothi_events.envelope import FACTS, Event
from gothi_events.standing import (
    STANDING,
    ModeratorAppointed,
    ModeratorDismissed,
    PenaltyImposed,
    PenaltyLifted,
    Standing,
)
from gothi_runtime.tables import Rows

TOPICS = frozenset(fact.TOPIC for fact in FACTS.values() if "moderator" in fact.model_fields)
"""Whatever part a moderator acts in, the event names him, and so is on record here."""


class File(BaseModel):
    standing: Standing = Standing()
    penalties: dict[str, Penalty] = {}


def begin(event: Event) -> File | None:
    return File() if event.data.TOPIC == STANDING or _moderator_of(event) else None


def evolve(file: File, event: Event, rows: Rows) -> None:
    fact, key = event.data, event.subject
    was_moderator, file.standing = file.standing.moderator, file.standing.after(fact)
    if file.standing.moderator != was_moderator:
        rows.put(MODERATORS, player=key, sitting=file.standing.moderator)
    written = None
    if penalty := _penalty_after(file, event):
        file.penalties[penalty.id], written = penalty, penalty.model_dump_json()
        at = penalty.imposed_at.timestamp()
        rows.put(PENALTIES, player=key, id=penalty.id, imposed_at=at, penalty=written)
    if _moderator_of(event) or isinstance(fact, ModeratorAppointed | ModeratorDismissed):
        rows.put(
            ACTS,
            id=event.id,
            at=event.time.timestamp(),
            type=event.type,
            moderator=_moderator_of(event),
            about=key,
            about_a_player=fact.TOPIC == STANDING,
            penalty=written,
        )


def penalty_of(event: Event) -> Penalty:
    fact = event.data
    assert isinstance(fact, PenaltyImposed)
    return Penalty(
        id=fact.penalty, kind=fact.kind, imposed_at=event.time, until=fact.until, case=fact.case
    )


def _penalty_after(file: File, event: Event) -> Penalty | None:
    match event.data:
        case PenaltyImposed():
            return penalty_of(event)
        case PenaltyLifted(penalty=lifted) if lifted in file.penalties:
            return file.penalties[lifted].model_copy(update={"lifted_at": event.time})
    return None


def _moderator_of(event: Event) -> str | None:
    moderator: str | None = getattr(event.data, "moderator", None)
    return moderator
