from gothi_client.calls import Calls, path_of
from gothi_events.api import Page, Person
from gothi_events.records.api import Book, GameResult, PlayerProfile, RecordLine, Season, Trophy


class RecordCalls(Calls):
    """`client.records`: profiles and the record books. None of it needs a token."""

    async def find(self, name: str) -> Person | None:
        """The player who has a name, whatever its case and accents."""
        return next(iter(await self._all(Page[Person], "/players", None, name=name)), None)

    async def profile(self, player: str) -> PlayerProfile:
        return await self._call(PlayerProfile, "GET", path_of("players", player))

    async def results(self, player: str, *, after: str | None = None) -> Page[GameResult]:
        """A page of his finished games, newest first."""
        path = path_of("players", player, "results")
        return await self._call(Page[GameResult], "GET", path, after=after)

    async def trophies(self, player: str) -> list[Trophy]:
        """Newest first."""
        return await self._all(Page[Trophy], path_of("players", player, "trophies"), None)

    async def book(
        self,
        book: Book = "rating",
        *,
        season: str | None = None,
        player: str | None = None,
        after: str | None = None,
    ) -> Page[RecordLine]:
        """A page of a season's book, or of that of all time. With `player`, from his line."""
        path = path_of("records", book)
        return await self._call(
            Page[RecordLine], "GET", path, season=season, player=player, after=after
        )

    async def seasons(self) -> list[Season]:
        return await self._all(Page[Season], "/seasons", None)
