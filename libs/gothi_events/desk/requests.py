"""In a command, `player` is the moderator or `OPERATOR`, and `target` whom it is about."""

from typing import Generic, Literal

from gothi_events.api import Page, Person
from gothi_events.desk.api import ModeratorAct, Penalty, PlayerFile
from gothi_events.requests import AlthingCommand, AlthingRequest
from gothi_events.rpc import Answer, Done

OPERATOR = "operator"


class DeskCommand(AlthingCommand[Answer], Generic[Answer]):
    target: str

    @property
    def moderator(self) -> str | None:
        return None if self.player == OPERATOR else self.player


class SetModerator(DeskCommand[Done]):
    appointed: bool


class SetVerified(DeskCommand[Done]):
    verified: bool


class ImposePenalty(DeskCommand[Penalty]):
    kind: Literal["warning", "suspension", "ban"]
    days: float | None
    reason: str


class LiftPenalty(DeskCommand[Done]):
    penalty: str


class GetPlayerFile(AlthingRequest[PlayerFile]):
    name: str


class ListPenalties(AlthingRequest[Page[Penalty]]):
    target: str
    after: str | None = None


class ListModerators(AlthingRequest[Page[Person]]):
    after: str | None = None


class ListModeratorActs(AlthingRequest[Page[ModeratorAct]]):
    after: str | None = None
