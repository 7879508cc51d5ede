from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import Decimal

from gothi_client.calls import Calls, path_of
from gothi_events.api import Page
from gothi_events.tournaments.api import Tournament, TournamentStanding, TournamentTable


class TournamentCalls(Calls):
    """`client.tournaments`."""

    async def create(
        self,
        name: str,
        *,
        description: str | None = None,
        rounds: int | None = None,
        final: bool = False,
        max_entrants: int | None = None,
        open: bool = True,
        open_names: bool = False,
        stake: Decimal | str | int | None = None,
        shares: Sequence[int] | None = None,
        starts_at: datetime | None = None,
        break_seconds: float | None = None,
        format: str | None = None,
        phases: Mapping[str, float] | None = None,
        early_advance: bool | None = None,
        public_chat: bool = False,
        substitutes: bool = True,
        hour: int | None = None,
        break_hour: int | None = None,
    ) -> Tournament:
        """Announce a tournament, as its director. From `format` on it is like `create_game`."""
        body = {
            "name": name,
            "description": description,
            "rounds": rounds,
            "final": final,
            "max_entrants": max_entrants,
            "open": open,
            "open_names": open_names,
            "stake": None if stake is None else str(stake),
            "shares": None if shares is None else list(shares),
            "starts_at": starts_at and starts_at.isoformat(),
            "break_seconds": break_seconds,
            "format": format,
            "phases": phases and dict(phases),
            "early_advance": early_advance,
            "public_chat": public_chat,
            "substitutes": substitutes,
            "hour": hour,
            "break_hour": break_hour,
        }
        given = {field: value for field, value in body.items() if value is not None}
        return await self._call(Tournament, "POST", "/tournaments", given)

    async def get(self, tournament: str) -> Tournament:
        return await self._call(Tournament, "GET", _path(tournament))

    async def browse(self, status: str = "open", *, after: str | None = None) -> Page[Tournament]:
        """A page of those that are `open`, `running`, `finished` or `cancelled`."""
        return await self._call(Page[Tournament], "GET", "/tournaments", status=status, after=after)

    async def mine(self, *, after: str | None = None) -> Page[Tournament]:
        """A page of those that one directs or has entered, newest first."""
        return await self._call(Page[Tournament], "GET", "/players/me/tournaments", after=after)

    async def enter(self, tournament: str, invite: str | None = None) -> Tournament:
        body = {"invite": invite}
        return await self._call(Tournament, "POST", _path(tournament, "entries"), body)

    async def withdraw(self, tournament: str) -> None:
        await self._transport.send("DELETE", _path(tournament, "entries", "me"))

    async def start(self, tournament: str) -> Tournament:
        return await self._call(Tournament, "POST", _path(tournament, "start"))

    async def cancel(self, tournament: str) -> None:
        await self._transport.send("DELETE", _path(tournament))

    async def call_off(self, tournament: str) -> None:
        """For a moderator: cancel it even if it is running, and erase its name."""
        await self._transport.send("DELETE", "/desk" + _path(tournament))

    async def standings(self, tournament: str) -> list[TournamentStanding]:
        return await self._all(Page[TournamentStanding], _path(tournament, "standings"), None)

    async def tables(self, tournament: str, round: int) -> list[TournamentTable]:
        return await self._all(Page[TournamentTable], _path(tournament, "rounds", round), None)

    async def table(self, game: str) -> TournamentTable:
        """A game's place in its tournament, and with open names who plays each Gothi."""
        return await self._call(TournamentTable, "GET", path_of("games", game, "tournament"))


def _path(*parts: str | int) -> str:
    return path_of("tournaments", *parts)
