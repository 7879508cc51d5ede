"""Finished games, as the recorder would tell of them."""

from datetime import timedelta

from gothi_events import ALTHING, GameRecorded, GameScored
from gothi_events.envelope import new_id
from gothi_events.records.events import Tenure
from gothi_events.subjects import new_game_id, shard
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.tasks import utc_now
from tests.harness.althing import record


def tenure(player, gothi="Aud", payout=0, **more):
    usual = {"turns": 10, "sheets": 10, "longhouses": int(bool(payout))}
    return Tenure(gothi=gothi, player=player, payout=payout, **usual | more)


def finished(*tenures, **more):
    ended_at = more.pop("ended_at", utc_now())
    usual = {"kind": "standard", "format": "blitz", "pot": 7, "turns": 10, "ending": "peace"}
    started_at = ended_at - timedelta(hours=1)
    return GameRecorded(tenures=tenures, started_at=started_at, ended_at=ended_at, **usual | more)


def in_order(*players, **more):
    """The first takes 4 and two Longhouses, the second 3, and the rest fall, the last one first."""
    players = [*players, *(new_id() for _ in range(7 - len(players)))]
    fates = [{"payout": 4, "captures": 2}, {"payout": 3}]
    fates += [{"vanquished_in": turn} for turn in range(9, 4, -1)]
    seats = zip(players, CLASSIC_NAMES, fates, strict=True)
    return finished(*(tenure(player, gothi, **fate) for player, gothi, fate in seats), **more)


async def scored(stack, *games):
    """Record these games, and wait until all are scored. Returns their ids."""
    keys = [new_game_id([shard(0)]) for _ in games]
    for key, game in zip(keys, games, strict=True):
        await record(stack, key, game)
    for key in keys:
        await stack.bus.log.wait_for(ALTHING, key, GameScored.TOPIC)
    return keys
