from gothi_client.calls import Calls, path_of
from gothi_client.transport import ApiError
from gothi_events.api import Page
from gothi_events.lobby.api import LobbyQueue, LobbyTable, OwnGame


class LobbyCalls(Calls):
    """`client.lobby`."""

    async def queues(self) -> list[LobbyQueue]:
        return await self._all(Page[LobbyQueue], "/lobby/queues", None)

    async def tables(self, *, after: str | None = None) -> Page[LobbyTable]:
        """The open tables that have a free seat, newest first."""
        return await self._call(Page[LobbyTable], "GET", "/lobby/tables", after=after)

    async def my_games(self, *, after: str | None = None) -> Page[OwnGame]:
        return await self._call(Page[OwnGame], "GET", "/players/me/games", after=after)

    async def answer_roll_call(self) -> bool:
        """Say that you are there. False if no roll call is open for you."""
        try:
            await self._transport.send("PUT", "/queue/roll-call")
        except ApiError as error:
            if error.code != "no_roll_call":
                raise
            return False
        return True

    async def leave_table(self, game: str) -> None:
        """Give up your seat at a table that has not started. A stake comes back."""
        await self._transport.send("DELETE", path_of("games", game, "seats", "me"))
