"""Which of a server's finished games an export has, and how a shard is asked for them."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from gothi_events.envelope import Stream
from gothi_events.rpc import Request
from gothi_events.terms import Format, Kind
from gothi_rules.values import Value

EPOCH = datetime.fromtimestamp(0, UTC)
INSTANT = timedelta(microseconds=1)


def _moment(typed: object) -> datetime:
    try:
        # In a query that was not escaped, the + of an offset has become a space.
        text = str(typed).strip().upper()
        if "T" in text and text[-6:-5] == " ":
            text = f"{text[:-6]}+{text[-5:]}"
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError("this is a date or a time, as 2027-01-31 or 2027-01-31T18:00Z") from None


Moment = Annotated[datetime, BeforeValidator(_moment)]
"""In UTC, unless it says otherwise. A date is the midnight that begins it."""


class Selection(Value):
    """The games that ended at `since` or later, and before `until`."""

    since: Moment | None = None
    until: Moment | None = None
    format: Format | None = None
    kind: Kind | None = None
    player: str | None = None

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.since and self.until and self.since > self.until:
            raise ValueError("since is later than until")
        return self

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def written(self) -> dict[str, Any]:
        """As a header and a query have it."""
        return self.model_dump(mode="json", exclude_none=True)

    def spans(self, time: datetime) -> bool:
        return not (self.since and time < self.since) and not (self.until and time >= self.until)


class Finished(Value):
    game: str
    ended_at: datetime


class FinishedGames(Value):
    games: tuple[Finished, ...]


class ListFinished(Request[FinishedGames]):
    """A shard's games, by their ends. A private one is only for a `viewer` who sat in it."""

    shard: Stream
    selection: Selection
    viewer: str | None
    limit: int
    after: Finished | None = None
    newest_first: bool = False

    @property
    def stream(self) -> Stream:
        return self.shard


def micros(time: datetime) -> int:
    return (time - EPOCH) // INSTANT
