"""The whole system: `gothi up` on the peers' workload, in turn with the peers."""

import asyncio
from dataclasses import dataclass
from statistics import median, quantiles
from time import monotonic, process_time

import uvloop

from benchmarks import peers
from benchmarks.server import cpu_seconds, gothi_up, mib, scratch
from benchmarks.workload import new_table, play

MOST_SECONDS = 900
_WARM_UP_TURNS = 3


@dataclass(frozen=True)
class Figures:
    turns_a_cpu_second: float
    turns_a_second: float
    nats_share: float
    growth: float
    ack_p50_ms: float
    ack_p99_ms: float
    ready_seconds: float
    idle_mib: float


async def measure(games: int, turns: int) -> Figures:
    with scratch() as data:
        async with asyncio.timeout(MOST_SECONDS), gothi_up(data) as server:
            idle_mib = mib(server.processes)
            tables = [await new_table([server.url]) for _ in range(games)]
            await play(tables, _WARM_UP_TURNS)

            half, costs, yardsticks = max(turns // 2, 1), [], []
            started, nats = monotonic(), cpu_seconds([server.nats])
            for _ in range(2):
                before, own = cpu_seconds(server.processes), process_time()
                await play(tables, half)
                costs.append(cpu_seconds(server.processes) - before)
                # The clients' work is the same in each half, so it shows the machine's speed.
                yardsticks.append(process_time() - own)
            seconds, nats = monotonic() - started, cpu_seconds([server.nats]) - nats

    acks = [ack for table in tables for seat in table for ack in seat.acks[_WARM_UP_TURNS:]]
    percentiles, played = quantiles(acks, n=100), 2 * half * games
    return Figures(
        turns_a_cpu_second=played / sum(costs),
        turns_a_second=played / seconds,
        nats_share=nats / sum(costs),
        growth=(costs[1] / yardsticks[1]) / (costs[0] / yardsticks[0]),
        ack_p50_ms=1000 * percentiles[49],
        ack_p99_ms=1000 * percentiles[98],
        ready_seconds=server.ready_seconds,
        idle_mib=idle_mib,
    )


def report(games: int, turns: int, rounds: int, *, with_peers: bool) -> None:
    """A shared machine's speed drifts, so each round measures all, and a ratio is of one round."""
    ours: list[Figures] = []
    theirs: dict[str, list[peers.Figures]] = {}
    if with_peers:
        peers.install()
    for _ in range(rounds):
        ours.append(uvloop.run(measure(games, turns)))
        if with_peers:
            for name, figures in {
                "boardgame.io, FlatFile": peers.boardgame_io("flatfile", games, turns),
                "boardgame.io, in memory": peers.boardgame_io("memory", games, turns),
                "diplomacy": peers.diplomacy(games, turns),
            }.items():
                theirs.setdefault(name, []).append(figures)

    def usual(name: str) -> float:
        return float(median(getattr(it, name) for it in ours))

    rates = [it.turns_a_cpu_second for it in ours]
    print(f"{games} games of {turns} turns: the median of {rounds} rounds, and their range")
    print(f"gothi up: {_spread(rates, '.1f')} turns a server CPU second")
    print(f"  {usual('nats_share'):.0%} of that CPU is nats-server's")
    print(f"  {usual('turns_a_second'):.1f} turns a second")
    print(f"  a sheet's ack: {usual('ack_p50_ms'):.0f} ms at p50, {usual('ack_p99_ms'):.0f} at p99")
    print(f"  the second half of the turns costs {usual('growth'):.2f} times the first")
    print(f"  ready in {usual('ready_seconds'):.1f} s, in {usual('idle_mib'):.0f} MiB")
    for name, runs in theirs.items():
        own = [it.turns_a_cpu_second for it in runs]
        ratios = [one / other for one, other in zip(rates, own, strict=True)]
        print(f"{name}: {_spread(own, '.1f')} turns a server CPU second")
        print(f"  a sheet's ack: {median(it.ack_p99_ms for it in runs):.0f} ms at p99")
        print(f"  Gothi plays {_spread(ratios, '.2f')} times as many")


def _spread(values: list[float], style: str) -> str:
    return f"{median(values):{style}} ({min(values):{style}} to {max(values):{style}})"
