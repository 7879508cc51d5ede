"""What the queue's roll call and a staked table's have in common."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from pydantic import BaseModel

from gothi_events.envelope import Fact
from gothi_events.lobby import api
from gothi_events.notifications.events import NoticeRaised
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.terms import HOUR, MINUTE, PHASES, Terms
from gothi_runtime.tasks import AT_ONCE

Keyed = tuple[str, Fact]


class Call(BaseModel):
    players: tuple[str, ...]
    present: list[str]
    opened_at: datetime
    ends_at: datetime

    @property
    def absent(self) -> list[str]:
        return [player for player in self.players if player not in self.present]

    @property
    def due(self) -> datetime:
        return self.ends_at if self.absent else AT_ONCE

    def hear(self, player: str) -> None:
        if player in self.absent:
            self.present.append(player)

    def anew(self, up_since: datetime, now: datetime, lasting: timedelta) -> datetime | None:
        """Its new end, if an outage cut into it and it has not had its whole length since."""
        cut_into = up_since > self.opened_at and up_since + lasting > now
        return up_since + lasting if cut_into else None

    def shown(self, player: str, terms: Terms, game: str | None = None) -> api.RollCall:
        return api.RollCall(
            format=terms.format,
            hour=terms.hour,
            game=game,
            ends_at=self.ends_at,
            answered=player in self.present,
            present=len(self.present),
        )


def length(terms: Terms, settings: Settings) -> timedelta:
    """A custom game gets that of the format whose turn is most like its own."""
    turn = sum(map(terms.phases.length, PHASES))
    if turn <= 15 * MINUTE:
        return timedelta(seconds=settings.blitz_roll_call_seconds)
    if turn <= 6 * HOUR:
        return timedelta(seconds=settings.immersion_roll_call_seconds)
    return timedelta(seconds=settings.serial_roll_call_seconds)


def still_there(
    answers: Mapping[str, datetime | None], now: datetime, lasting: timedelta
) -> tuple[str, ...]:
    """An answer outlasts its own roll call by one more, so a no-show troubles nobody else."""
    return tuple(player for player, at in answers.items() if at and now - at <= 2 * lasting)


def summons(players: Iterable[str], about: str, ends_at: datetime) -> list[Keyed]:
    return [(it, NoticeRaised(kind="roll_call", about=about, by=ends_at)) for it in players]


def missed(players: Iterable[str], about: str) -> list[Keyed]:
    return [(it, NoticeRaised(kind="roll_call_missed", about=about)) for it in players]


def none_open() -> Refused:
    return Refused(
        409, "no_roll_call", "No roll call is open for you. /players/me shows one when it is."
    )
