import argparse
import gc
import os
import platform
import sys

import uvloop

from benchmarks import (
    althing,
    balance,
    bots,
    chain,
    crowd,
    deadline,
    export,
    replicas,
    rules,
    simulate,
    system,
    verify,
)
from gothi_runtime.telemetry import configure_logging

parser = argparse.ArgumentParser(prog="make bench ARGS=")
parser.add_argument(
    "--only",
    choices=(
        "rules",
        "system",
        "peers",
        "crowd",
        "deadline",
        "replicas",
        "bots",
        "althing",
        "simulate",
        "balance",
        "verify",
        "export",
        "chain",
    ),
    help="by default, rules, simulate, verify, export, peers and althing; "
    "`system` is `peers` with Gothi alone",
)
parser.add_argument("--games", type=int, default=10, help="games played at once")
parser.add_argument("--turns", type=int, default=20, help="timed turns in each game")
parser.add_argument("--rounds", type=int, default=3, help="times that each server is measured")
parser.add_argument("--crowd", type=int, nargs="+", default=[1000, 10_000], help="games in a crowd")
parser.add_argument("--feeds", type=int, default=5000, help="feeds open beside the last crowd")
parser.add_argument("--bot-games", type=int, default=1000, help="seeded games, for --only bots")
parser.add_argument("--players", type=int, default=100_000, help="and finished games, for althing")
parser.add_argument(
    "--verified", type=int, nargs="+", default=[1000, 10_000], help="games in a file to verify"
)
parser.add_argument("--postgres", action="store_true", help="for althing, in place of SQLite")
parser.add_argument(
    "--exported", type=int, nargs="+", default=[1000, 10_000], help="games to export"
)
parser.add_argument("--wallets", type=int, default=100_000, help="linked accounts, for chain")
arguments = parser.parse_args()
only = arguments.only
if arguments.players < 500:
    parser.error("--players must be 500 or more, or the books would have no second page")
if arguments.wallets < 2:
    parser.error("--wallets must be 2 or more, since each pays another")

sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
configure_logging("warning")
print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
if only in (None, "rules"):
    print(f"the rules alone: {rules.turns_a_cpu_second():,.0f} turns a CPU second")
if only in (None, "simulate"):
    simulate.report()
if only in (None, "verify"):
    verify.report(arguments.verified)
if only in (None, "export"):
    uvloop.run(export.report(arguments.exported))
if only in (None, "system", "peers"):
    system.report(arguments.games, arguments.turns, arguments.rounds, with_peers=only != "system")
if only in (None, "althing"):
    gc.set_threshold(1_000_000)
    uvloop.run(althing.report(arguments.players, on_postgres=arguments.postgres))
if only == "crowd":
    gc.set_threshold(1_000_000)  # a pause of the load would count as the server's
    for count in arguments.crowd:
        uvloop.run(crowd.report(count, arguments.feeds if count == arguments.crowd[-1] else 0))
if only == "deadline":
    uvloop.run(deadline.on_replicas(arguments.crowd[-1]))
if only == "replicas":
    uvloop.run(replicas.report())
if only == "chain":
    uvloop.run(chain.report(arguments.wallets))
if only == "bots":
    bots.report(arguments.bot_games)
if only == "balance":
    gc.set_threshold(100_000)
    balance.report()
