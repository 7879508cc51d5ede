"""The people: a few accounts that sit down to game after game, and newcomers who only sign up."""

import asyncio
from typing import Any

from chaos.plan import Plan, kind_of_game
from chaos.seat import Seat
from chaos.wire import Account, Answer, Wire

_REGULARS = 14
_SEATS = 7
_BOTS = 2
_PASSWORD = "a long secret"
_PHASES = {"open_comms": 2, "solitary_analysis": 0.3}
_POLL_SECONDS = 0.1


class Players:
    def __init__(self, plan: Plan, wire: Wire) -> None:
        self.games: list[str] = []
        self._plan = plan
        self._wire = wire
        self._regulars: list[Account] = []
        self._newcomers: list[Account] = []
        self._queueing = asyncio.Lock()

    async def gather(self) -> None:
        names = (f"Regular {number}" for number in range(_REGULARS))
        self._regulars = await asyncio.gather(*map(self._sign_up, names, range(_REGULARS)))

    async def welcome(self, number: int, delay: float) -> None:
        """A newcomer signs up at about the moment of a fault."""
        await asyncio.sleep(delay + self._plan.chance("newcomer", number).uniform(-0.2, 0.1))
        account = await self._sign_up(f"Newcomer {number}", number)
        self._newcomers.append(account)
        await self._wire.of(account, number + 1).ask("me", "GET /players/me")

    async def _sign_up(self, name: str, gateway: int) -> Account:
        wire, credentials = self._wire.of(None, gateway), {"name": name, "password": _PASSWORD}
        answer = await wire.ask("sign_up", "POST /players", credentials)
        if answer.status == 409:  # an attempt whose answer was lost has made the account
            answer = await wire.ask("sign_in", "POST /sessions", credentials)
        token = _met(answer)["token"]
        wire = wire.of(Account("", name, token), gateway + 1)
        return Account(_met(await wire.ask("who", "GET /sessions/current"))["player"], name, token)

    async def play(self, number: int) -> None:
        kind, chance = kind_of_game(number), self._plan.chance("game", number)
        bots = _BOTS if kind == "with_bots" else 0
        party = chance.sample(self._regulars, _SEATS - bots)
        wires = [self._wire.of(account, chance.randrange(2)) for account in party]
        if kind in ("standard", "silent"):
            game = await self._queue(number, wires)
        else:
            game = await self._open_table(number, wires, bots)
        async with asyncio.TaskGroup() as group:
            for place, wire in enumerate(wires):
                listener = wire.of(wire.account, chance.randrange(2))
                seat = Seat(self._plan, f"{number}.{place}", game, kind, wire, listener)
                group.create_task(seat.play())

    async def _queue(self, number: int, wires: list[Wire]) -> str:
        """One party at a time, so that the next standard game to appear is theirs."""
        async with self._queueing:
            joins = (wire.ask("queue", "POST /queue", {}, f"queue.{number}") for wire in wires)
            for answer in await asyncio.gather(*joins):
                _met(answer)
            while True:
                await asyncio.gather(*(it.ask("roll_call", "PUT /queue/roll-call") for it in wires))
                for game in _met(await wires[0].ask("games", "GET /games"))["items"]:
                    if game["id"] not in self.games:
                        self.games.append(game["id"])
                        return str(game["id"])
                await asyncio.sleep(_POLL_SECONDS)

    async def _open_table(self, number: int, wires: list[Wire], bots: int) -> str:
        terms, key = {"phases": _PHASES, "bots": bots, "substitutes": False}, f"table.{number}"
        table = _met(await wires[0].ask("table", "POST /games", terms, key))
        game, invite = str(table["id"]), {"invite": table["invite"]}
        self.games.append(game)
        route = f"POST /games/{game}/seats"
        seats = (wire.ask("seat", route, invite, key, game=game) for wire in wires[1:])
        for answer in await asyncio.gather(*seats):
            _met(answer)
        return game

    async def take_leave(self) -> None:
        """Every token and password still works, and everyone is told his last balance."""
        for number, account in enumerate(self._regulars + self._newcomers):
            wire = self._wire.of(account, number)
            await wire.ask("me", "GET /players/me")
            await wire.ask(
                "sign_in", "POST /sessions", {"name": account.name, "password": _PASSWORD}
            )


def _met(answer: Answer) -> Any:
    if not answer.ok:
        raise RuntimeError(f"a player cannot go on after {answer.status} {answer.body}")
    return answer.body
