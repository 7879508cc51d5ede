from gothi_client.calls import Calls, path_of
from gothi_events.api import Page, Person
from gothi_events.desk.api import ModeratorAct, Penalty, PlayerFile


class DeskCalls(Calls):
    """`client.desk`: for moderators, but for one's own penalties."""

    async def penalties(self, player: str | None = None) -> list[Penalty]:
        """A player's, or one's own."""
        whose = path_of("desk", "players", player) if player else "/players/me"
        return await self._all(Page[Penalty], f"{whose}/penalties", None)

    async def file(self, name: str) -> PlayerFile:
        """A player's standing, by his name or id."""
        return await self._call(PlayerFile, "GET", "/desk/players", name=name)

    async def impose(
        self, player: str, kind: str, reason: str, *, days: float | None = None
    ) -> Penalty:
        path = path_of("desk", "players", player, "penalties")
        body = {"kind": kind, "reason": reason, "days": days}
        return await self._call(Penalty, "POST", path, body)

    async def lift(self, player: str, penalty: str) -> None:
        path = path_of("desk", "players", player, "penalties", penalty)
        await self._transport.send("DELETE", path)

    async def verify(self, player: str) -> None:
        await self._transport.send("PUT", path_of("desk", "players", player, "verification"))

    async def withdraw_verification(self, player: str) -> None:
        await self._transport.send("DELETE", path_of("desk", "players", player, "verification"))

    async def moderators(self) -> list[Person]:
        return await self._all(Page[Person], "/desk/moderators", None)

    async def appoint(self, player: str) -> None:
        await self._transport.send("PUT", path_of("desk", "moderators", player))

    async def dismiss(self, player: str) -> None:
        await self._transport.send("DELETE", path_of("desk", "moderators", player))

    async def acts(self, *, after: str | None = None) -> Page[ModeratorAct]:
        """A page of what moderators have done, newest first."""
        return await self._call(Page[ModeratorAct], "GET", "/desk/acts", after=after)
