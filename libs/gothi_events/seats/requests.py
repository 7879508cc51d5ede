from datetime import datetime

from gothi_events.api import Page, Seated
from gothi_events.envelope import Stream
from gothi_events.requests import GameCommand
from gothi_events.rpc import Command, Done, Request
from gothi_events.seats.api import Vacancy
from gothi_events.subjects import shard
from gothi_events.terms import Kind, Motion
from gothi_rules.values import Value


class CastVote(GameCommand[Done]):
    motion: Motion
    seconds: float | None = None


class WithdrawVote(GameCommand[Done]):
    motion: Motion


# A vacancy's id does not tell its shard. The first shard's clock asks all the others.


class ListVacancies(Request[Page[Vacancy]]):
    after: str | None = None

    @property
    def stream(self) -> Stream:
        return shard(0)


class TakeVacancy(Command[Seated]):
    vacancy: str

    @property
    def stream(self) -> Stream:
        return shard(0)


class ListShardVacancies(Request[Page[Vacancy]]):
    shard: Stream
    after: str | None

    @property
    def stream(self) -> Stream:
        return self.shard


class FoundVacancy(Value):
    game: str
    kind: Kind
    taker: str | None


class VacancySearch(Value):
    """`taken` counts the seats in this shard that the player has taken over lately."""

    found: FoundVacancy | None
    taken: int


class FindVacancy(Request[VacancySearch]):
    shard: Stream
    vacancy: str
    player: str
    since: datetime

    @property
    def stream(self) -> Stream:
        return self.shard


class TakeOverSeat(GameCommand[Done]):
    vacancy: str
