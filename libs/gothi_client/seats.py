from gothi_client.calls import Calls, path_of
from gothi_events.api import Page, Seated
from gothi_events.seats.api import Vacancy


class SeatCalls(Calls):
    """`client.seats`: substitutes, and votes to pause."""

    async def vacancies(self) -> list[Vacancy]:
        return await self._all(Page[Vacancy], "/vacancies", None)

    async def take_vacancy(self, vacancy: str) -> str:
        """Take over a seat, and return its game's id. Read its feed from the start."""
        return (await self._call(Seated, "POST", path_of("vacancies", vacancy, "seats"))).id

    async def vote_to_pause(self, game: str, *, seconds: float | None = None) -> None:
        await self._transport.send("PUT", _votes(game, "pause"), {"seconds": seconds})

    async def vote_to_resume(self, game: str) -> None:
        await self._transport.send("PUT", _votes(game, "resume"))

    async def withdraw_vote(self, game: str, motion: str = "pause") -> None:
        await self._transport.send("DELETE", _votes(game, motion))


def _votes(game: str, motion: str) -> str:
    return path_of("games", game, "votes", motion)
