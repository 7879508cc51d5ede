"""The record of a run, read from its folder and sorted for the checks."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

Json = dict[str, Any]


class Violation(NamedTuple):
    rule: str
    detail: str


Violations = Iterator[Violation]


@dataclass(frozen=True)
class Event:
    stream: str
    seq: int
    kind: str
    """Its type, less `gothi.` and the version."""
    subject: str
    time: float
    data: Json
    key: str | None

    @classmethod
    def of(cls, line: Json) -> Self:
        event = line["event"]
        return cls(
            stream=line["stream"],
            seq=line["seq"],
            kind=event["type"].removeprefix("gothi.").rpartition(".")[0],
            subject=event["subject"],
            time=datetime.fromisoformat(event["time"]).timestamp(),
            data=event["data"],
            key=event.get("idempotencykey"),
        )

    def __str__(self) -> str:
        return f"{self.kind} at {self.stream} {self.seq}"


@dataclass
class Game:
    id: str
    events: list[Event] = field(default_factory=list)
    """Those of its shard."""

    def all(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    @cached_property
    def start(self) -> Json:
        return next((event.data for event in self.all("game.started")), {"seats": {}, "kind": None})

    @cached_property
    def seats(self) -> dict[str, str]:
        """Each person's saga name, by his id."""
        return {it["player"]: name for name, it in self.start["seats"].items() if not it["bot"]}

    @cached_property
    def end(self) -> Event | None:
        return next(iter(self.all("game.ended")), None)


@dataclass
class Record:
    history: list[Json]
    log: list[Json]
    output: dict[str, list[str]]
    """What each replica wrote to standard error."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls(
            history=[json.loads(line) for line in _lines(folder / "history.jsonl")],
            log=[json.loads(line) for line in _lines(folder / "log.jsonl")],
            output={file.stem: _lines(file) for file in sorted(folder.glob("replicas/*.log"))},
        )

    def entries(self, entry: str) -> list[Json]:
        return [it for it in self.history if it["entry"] == entry]

    def requests(self, *ops: str) -> list[Json]:
        """Each attempt, in the order of the answers. `at` is when its answer came."""
        return [it for it in self.entries("request") if it["op"] in ops]

    @cached_property
    def events(self) -> list[Event]:
        return [Event.of(line) for line in self.log]

    def all(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    @cached_property
    def games(self) -> dict[str, Game]:
        games: dict[str, Game] = {}
        for event in self.events:
            if event.stream.startswith("GOTHI_GAME_"):
                games.setdefault(event.subject, Game(event.subject)).events.append(event)
        return games

    def game(self, game: str) -> Game:
        return self.games.get(game) or Game(game)

    @cached_property
    def feeds(self) -> dict[tuple[str, str], list[Json]]:
        """What each player was told of each game, by (game, player)."""
        feeds = defaultdict(list)
        for told in self.entries("item"):
            feeds[told["game"], told["player"]].append(told)
        return dict(feeds)

    @cached_property
    def commands(self) -> list[list[Json]]:
        """The attempts at each command that has an idempotency key."""
        commands = defaultdict(list)
        for request in self.entries("request"):
            if request["key"]:
                commands[request["player"], request["key"]].append(request)
        return list(commands.values())


def is_met(request: Json) -> bool:
    return bool(200 <= request["status"] < 300)


def is_refused(request: Json) -> bool:
    return bool(400 <= request["status"] < 500)


def is_in_doubt(request: Json) -> bool:
    """It had no answer, or a 5xx. It may have taken effect, and it may still."""
    return not is_met(request) and not is_refused(request)


def code_of(request: Json) -> str | None:
    answer = request["answer"]
    return answer.get("code") if isinstance(answer, dict) else None


def named(request: Json) -> str:
    about = (request["op"], request["key"], request.get("game"))
    return f"{' '.join(filter(None, about))} of player {request['player']}"


def _lines(file: Path) -> list[str]:
    text = file.read_text(errors="replace") if file.exists() else ""
    return [line for line in text.split("\n") if line]
