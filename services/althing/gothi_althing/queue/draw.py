"""Dealing a batch of players to tables: by chance, and apart from those they lately sat with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import permutations
from random import Random

from gothi_althing.queue.state import Rank, Ticket
from gothi_events.lobby.requests import Seating
from gothi_rules.position import SEATS

Meetings = Counter[tuple[str, str]]


def meetings(seatings: Iterable[Seating]) -> Meetings:
    """How often each two have shared a table."""
    tables = defaultdict(list)
    for seating in seatings:
        tables[seating.game].append(seating.player)
    return Counter(pair for players in tables.values() for pair in permutations(players, 2))


def deal(batch: Mapping[str, Ticket], met: Meetings, chance: Random) -> list[tuple[str, ...]]:
    """As many tables as the batch fills. It comes in the order of the queue.

    Whoever has been passed over or called before is sure of a seat, so nobody starves.
    """
    tables: list[list[str]] = [[] for _ in range(len(batch) // SEATS)]
    sure = [player for player, it in batch.items() if it.rank != Rank.NEW][: SEATS * len(tables)]
    others = [player for player in batch if player not in sure]
    chance.shuffle(sure)
    chance.shuffle(others)
    for table in tables * SEATS:
        pool = sure or others
        stranger = min(pool, key=lambda it: sum(met[it, mate] for mate in table))
        pool.remove(stranger)
        table.append(stranger)
    return [tuple(table) for table in tables]
