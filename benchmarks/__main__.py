import argparse
import asyncio
import os
import platform

from benchmarks import appends, bots, rules, system
from gothi_runtime.telemetry import configure_logging

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument("--games", type=int, default=10, help="games played at once")
parser.add_argument("--turns", type=int, default=20, help="timed turns in each game")
parser.add_argument("--only", choices=("rules", "system", "appends", "bots"))
parser.add_argument("--bot-games", type=int, default=1000, help="seeded games, for --only bots")
arguments = parser.parse_args()

print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
if arguments.only in (None, "rules"):
    print(f"rules alone:   {rules.turns_a_cpu_second():,.0f} turns a CPU second")
if arguments.only in (None, "system"):
    it = asyncio.run(system.measure(arguments.games, arguments.turns))
    print(f"whole system:  {it.turns_a_cpu_second:,.1f} turns a server CPU second, over HTTP")
    print(f"               {it.turns_a_second:,.1f} turns a second, in {arguments.games} games")
    print(f"               last quarter of the turns costs {it.growth:.2f} times the first")
    print(f"a sheet's ack: {it.ack_p50_ms:.0f} ms at p50, {it.ack_p99_ms:.0f} ms at p99")
    print(f"gothi up:      ready in {it.ready_seconds:.1f} s")
    print(f"               idles in {it.idle_mib:.0f} MiB, nats-server included")
if arguments.only in (None, "appends"):
    configure_logging("warning")
    fenced, batched = asyncio.run(appends.appends_a_second())
    print(f"appends:       {fenced:,.0f} a second with a condition for each game")
    print(f"               {batched:,.0f} a second in atomic batches of {appends.BATCH}")
if arguments.only == "bots":  # it takes minutes, and so has to be asked for
    bots.report(arguments.bot_games)
