"""An Althing with a long past: accounts, finished tables and their results.

The games are made up and never played, so the shards and the ledger are empty. They are scored by
the records service's own code, and every read model is left for the services to fold.
"""

import asyncio
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random

from argon2 import PasswordHasher
from pydantic_core import to_json

from benchmarks.seeding import append_all
from gothi_althing.players.account import Account
from gothi_events import (
    ALTHING,
    Event,
    Fact,
    GameRecorded,
    GameScored,
    SeasonOpened,
    TableClosed,
    TableOpened,
)
from gothi_events.envelope import new_id
from gothi_events.records.events import SEASONS, Tenure
from gothi_events.settings import Settings
from gothi_events.subjects import new_game_id, shard
from gothi_events.terms import POT, USUAL_TERMS
from gothi_records import decide
from gothi_records.rating import Skill
from gothi_records.seasons import season_at
from gothi_rules import Ruleset
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import utc_now

OPEN_TABLES = 500
VETERANS_SHARE = 50
"""The first player sits in one game of so many."""

_SPLITS = [[Decimal(it) for it in split.split()] for split in ("7", "4 3", "3 3 1", "2.5 2.5 1 1")]
_IN_FLIGHT = 256
_RULESET = Ruleset()


class History:
    def __init__(self, size: int) -> None:
        self.players = [new_id() for _ in range(size)]
        self.season = season_at(utc_now(), [], Settings().season_months)
        self._chance = Random(1)
        step = (utc_now() - self.season.starts_at) / size
        self._games = [
            (new_game_id([shard(0)]), self.season.starts_at + number * step, self._seven(number))
            for number in range(size)
        ]

    async def write_accounts(self, bus: Bus) -> None:
        bucket, hashed = await bus.bucket("gothi_accounts"), PasswordHasher().hash(new_id())
        waiting = iter(enumerate(self.players))

        async def put_some() -> None:
            for number, player in waiting:
                account = Account(name=f"Player {number}", password_hash=hashed)
                await bucket.put(player, to_json(account))

        await asyncio.gather(*(put_some() for _ in range(_IN_FLIGHT)))

    async def write_tables(self, bus: Bus) -> None:
        await append_all(bus.log, ALTHING, self._tables())

    async def write_results(self, bus: Bus) -> None:
        await append_all(bus.log, ALTHING, self._results())

    def _seven(self, number: int) -> tuple[str, ...]:
        seven = self._chance.sample(self.players, 7)
        if not number % VETERANS_SHARE and self.players[0] not in seven:
            seven[self._chance.randrange(7)] = self.players[0]
        return tuple(seven)

    def _tables(self) -> Iterator[Event]:
        usual = TableOpened(
            kind="standard",
            terms=USUAL_TERMS["blitz"],
            ruleset=_RULESET,
            creator=None,
            players=(),
            bots=0,
            invite=None,
        )
        for game, time, players in self._games:
            yield _event(game, usual.model_copy(update={"players": players}), time)
            yield _event(game, TableClosed(), time)
        waiting = {"kind": "private", "open": True, "expires_at": utc_now() + timedelta(days=1)}
        for number in range(OPEN_TABLES):
            players = self._seven(1)[: 1 + number % 6]
            opened = usual.model_copy(update=waiting | {"creator": players[0], "players": players})
            yield _event(new_game_id([shard(0)]), opened, utc_now())

    def _results(self) -> Iterator[Event]:
        season, settings, skills = self.season, Settings(), dict.fromkeys(self.players, Skill())
        opened = SeasonOpened(season=season.id, starts_at=season.starts_at, ends_at=season.ends_at)
        yield _event(SEASONS, opened, season.starts_at)
        for game, time, players in self._games:
            yield _event(game, record := self._record(players, time), time)
            yield _event(game, GameScored(), time)
            for player, result in decide.results(game, record, season.id, skills, settings).items():
                assert result.skill
                skills[player] = skills[player].after(result.skill)
                yield _event(player, result, time)

    def _record(self, players: tuple[str, ...], time: datetime) -> GameRecorded:
        chance = self._chance
        turns, payouts = chance.randint(10, 20), chance.choice(_SPLITS)
        tenures = []
        for place, (gothi, player) in enumerate(zip(CLASSIC_NAMES, players, strict=True)):
            paid = place < len(payouts)
            lived = turns if paid else chance.randint(5, turns)
            tenures.append(
                Tenure(
                    gothi=gothi,
                    player=player,
                    turns=lived,
                    sheets=lived - (chance.random() < 0.2),
                    payout=payouts[place] if paid else Decimal(0),
                    longhouses=paid,
                    captures=paid * chance.randint(1, 2),
                    vanquished_in=None if paid else lived,
                )
            )
        return GameRecorded(
            kind="standard",
            format="blitz",
            pot=POT,
            started_at=time,
            ended_at=time,
            turns=turns,
            ending="peace" if len(payouts) > 1 else "domination",
            tenures=tuple(tenures),
        )


def _event(key: str, fact: Fact, time: datetime) -> Event:
    return Event.of(fact, source="/gothi/bench", subject=key, time=time)
