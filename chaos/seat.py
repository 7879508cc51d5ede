"""One player in one game: he follows his feed, chats, sends sheets, and looks at what he did."""

import asyncio
import time
from contextlib import aclosing
from datetime import datetime
from random import Random
from typing import Any

from chaos.plan import GameKind, Plan
from chaos.wire import Wire

_THINK_SECONDS = 0.6
_RACE_SECONDS = (-0.08, 0.03)
"""When the last sheet and line of a timed turn are sent, from its deadline."""


class Seat:
    def __init__(
        self, plan: Plan, name: str, game: str, kind: GameKind, wire: Wire, listener: Wire
    ) -> None:
        self._plan = plan
        self._name = name
        self._game = game
        self._kind = kind
        self._wire = wire
        self._listener = listener
        self._timed = kind in ("timed", "with_bots")
        self._news: asyncio.Queue[Any] = asyncio.Queue()
        self._gothi = ""
        self._owners: dict[str, str | None] = {}
        self._partners: list[str] = []
        self._deadlines: dict[int, float] = {}
        self._commands: list[tuple[str, str, object, str, int]] = []

    async def play(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._listen())
            while (item := await self._news.get())["type"] != "game.ended":
                await self._hear(item["type"], item["data"])
        chance = self._plan.chance(self._name, "end")
        if self._commands:  # a repeat has the same answer, however late
            self._wire.switch()
            await self._send(*chance.choice(self._commands))
        if chance.random() < 0.2:
            await self._wire.ask("me", "GET /players/me")

    async def _listen(self) -> None:
        chance = self._plan.chance(self._name, "feed")
        async with aclosing(self._listener.feed(self._game)) as items:
            async for item in items:
                data = item["data"]
                if item["type"].startswith("phase.") and data["phase"] == "open_comms":
                    ends_at = datetime.fromisoformat(data["ends_at"])
                    self._deadlines[data["turn"]] = ends_at.timestamp()
                self._news.put_nowait(item)
                if item["type"] == "game.ended":
                    return
                if chance.random() < 0.03:
                    self._listener.switch()

    async def _hear(self, news: str, data: Any) -> None:
        turn = data.get("turn", 0)
        chance = self._plan.chance(self._name, turn, news, data.get("phase"))
        if news == "game.started":
            self._gothi, self._owners = data["you"], {name: name for name in data["gothi"]}
        elif news == "board.updated":
            self._owners = {name: house["owner"] for name, house in data["longhouses"].items()}
            self._partners = [comm["partner"] for comm in data["you"]["comms"]]
        elif news == "report.published" and chance.random() < 0.2:
            await self._look("report", f"/reports/{turn}", turn=turn)
        elif news == "phase.started" and self._gothi in self._owners.values():
            if data["phase"] == "open_comms" and self._kind != "silent":
                await self._play_turn(turn, chance)
            elif data["phase"] != "reconciliation" and not self._timed:
                await self._command("ready", f"PUT /turns/{turn}/ready", data, turn)

    async def _play_turn(self, turn: int, chance: Random) -> None:
        first, last = self._sheets(turn, chance)
        orders = f"PUT /turns/{turn}/orders"
        if chance.random() < 0.5:  # else at once: who is told that a turn is open can send a sheet
            await asyncio.sleep(chance.uniform(0, _THINK_SECONDS))
        await self._command("sheet", orders, first, turn)
        await self._say(turn, chance.random())
        if chance.random() < 0.3:
            self._wire.switch()
            await self._look("game", "")
        if self._timed:
            await self._await_deadline(turn, chance.uniform(*_RACE_SECONDS))
            await asyncio.gather(
                self._command("sheet", orders, last, turn), self._say(turn, chance.random())
            )
        else:
            await asyncio.sleep(chance.uniform(0, _THINK_SECONDS))
            await self._command("sheet", f"{orders}?ready=open_comms", last, turn)

    async def _await_deadline(self, turn: int, offset: float) -> None:
        while True:
            deadline = self._deadlines[turn]
            await asyncio.sleep(max(deadline + offset - time.time(), 0))
            if deadline == self._deadlines[turn]:  # an outage moves it
                return

    def _sheets(self, turn: int, chance: Random) -> list[object]:
        """Two legal ones that differ, so that the outcome shows which was used."""
        own = [name for name, owner in self._owners.items() if owner == self._gothi]
        foreign = [name for name in self._owners if name not in own]
        orders = [{"order": "defend", "longhouse": own[0]}]
        orders.append({"order": "assault", "longhouse": chance.choice(foreign)})
        if chance.random() < 0.7:
            orders.reverse()
        skald = {"order": "contact" if turn == 1 else chance.choice(("contact", "intercept"))}
        return [
            {"kinsmen": {own[0]: order}, "skald": skald, "gifts": {}, "pledges": {}}
            for order in orders
        ]

    async def _say(self, turn: int, draw: float) -> None:
        if self._partners:
            partner = self._partners[int(draw * len(self._partners))]
            line = {"recipient": partner, "text": f"Þú og ég, {self._name} í {len(self._commands)}"}
            await self._command("message", "POST /messages", line, turn)
            if draw < 0.2:
                comm = f"/messages?between={self._gothi},{partner}"
                await self._look("messages", comm, partner=partner)

    async def _command(self, op: str, route: str, body: Any, turn: int) -> None:
        body = {"phase": body["phase"]} if op == "ready" else body
        route = route.replace(" ", f" /games/{self._game}")
        command = op, route, body, f"{self._name}.{len(self._commands)}", turn
        self._commands.append(command)
        await self._send(*command)

    async def _send(self, op: str, route: str, body: object, key: str, turn: int) -> None:
        await self._wire.ask(op, route, body, key, game=self._game, turn=turn)

    async def _look(self, op: str, path: str, **about: object) -> None:
        await self._wire.ask(
            op, f"GET /games/{self._game}{path}", None, None, game=self._game, **about
        )
