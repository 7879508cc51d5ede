"""What a run will do. All of it follows from the seed."""

from dataclasses import dataclass
from random import Random
from typing import Literal

FaultKind = Literal[
    "kill", "stop", "freeze", "kill_leader", "partition", "kill_postgres", "add_shards",
    "freeze_leader", "kill_cluster", "restart_postgres",
]  # fmt: skip
GameKind = Literal["standard", "timed", "with_bots", "silent"]

REPLICAS = {
    "gateway-a": ("gateway",),
    "gateway-b": ("gateway",),
    # The two replicas of a service have different neighbours, so that each death is another case.
    "services-a": ("althing", "orders", "reconciler", "reporter", "bots", "records", "forums"),
    "services-b": ("clock", "comms", "ledger", "skald-intel", "juries", "notifications"),
    "services-c": ("althing", "clock", "comms", "reporter", "forums", "juries", "tournaments"),
    "services-d": ("orders", "ledger", "reconciler", "skald-intel", "bots", "notifications",
                   "records", "tournaments"),
}  # fmt: skip
SHARDS, MORE_SHARDS = 2, 4
TURNS = 3

FIRST_ROUND: tuple[FaultKind, ...] = (
    "kill", "kill_postgres", "add_shards", "stop", "kill_leader", "freeze", "partition",
)  # fmt: skip
_LATER_ROUND: tuple[FaultKind, ...] = (
    "kill", "kill", "kill", "kill", "stop", "stop", "freeze", "freeze",
    "kill_leader", "freeze_leader", "partition", "kill_cluster",
    "kill_postgres", "restart_postgres",
)  # fmt: skip
_GAMES: tuple[GameKind, ...] = (
    "standard", "timed", "standard", "with_bots", "silent", "standard", "standard", "timed",
    "standard", "standard",
)  # fmt: skip
_LED = (None, "GOTHI_GAME_0", "GOTHI_GAME_1", "GOTHI_ALTHING", "GOTHI_LEDGER", "KV_gothi_workers")


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    target: str | None
    """A replica, or the stream whose leader is struck; with none, the meta group's leader is."""
    delay: float
    """Seconds from the start of its games."""


@dataclass(frozen=True)
class Plan:
    seed: int
    games: int
    faults: int
    seconds: float
    sabotage: bool = False

    def chance(self, *purpose: object) -> Random:
        """One for each purpose, so that no draw depends on which task ran first."""
        return Random("/".join(map(str, (self.seed, *purpose))))

    def schedule(self) -> list[Fault]:
        """The main kinds once each, and then shuffled rounds. Replicas take turns as the victim."""
        chance = self.chance("faults")
        kinds = list(FIRST_ROUND)
        while len(kinds) < self.faults:
            kinds += chance.sample(_LATER_ROUND, len(_LATER_ROUND))
        victims: dict[FaultKind, list[str]] = {}
        faults = []
        for kind in kinds[: self.faults]:
            target = None
            if kind in ("kill", "stop", "freeze"):
                victims[kind] = victims.get(kind) or chance.sample(list(REPLICAS), len(REPLICAS))
                target = victims[kind].pop()
            elif kind in ("kill_leader", "freeze_leader", "partition"):
                target = chance.choice(_LED)
            faults.append(Fault(kind, target, delay=round(chance.uniform(0.3, 1.5), 2)))
        return faults

    def wave(self, number: int) -> range:
        """The games that start just before a fault, so that every fault meets games in play."""
        waves = max(self.faults, 1)
        return range(-(-number * self.games // waves), -(-(number + 1) * self.games // waves))


def kind_of_game(number: int) -> GameKind:
    return _GAMES[number % len(_GAMES)]
