"""What a run came to, so that a reader can see that there was something to check."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median

from chaos.check.ledger import COIN, balances, postings
from chaos.check.record import Record, is_in_doubt, is_met, is_refused
from chaos.check.recovery import seconds_to_recover


def figures(record: Record) -> Iterator[str]:
    games = record.games.values()
    shards = Counter(game.id.partition("-")[0] for game in games)
    yield (
        f"{len(games)} games ({sum(game.start['kind'] == 'standard' for game in games)} standard), "
        f"{len(record.all('turn.reconciled'))} turns and {len(record.events)} events "
        f"on {len(shards)} shards, in {record.history[-1]['at'] - record.history[0]['at']:.0f} s"
    )
    for op in ("sheet", "message"):
        commands = [it for it in record.commands if it[0]["op"] == op]
        yield (
            f"{op}s: {sum(any(map(is_met, it)) for it in commands)} acknowledged, "
            f"{sum(all(map(is_refused, it[-1:])) for it in commands)} refused, "
            f"{sum(any(map(is_in_doubt, it)) for it in commands)} sent again after a failure"
        )
    resumed = sum(is_met(it) and it["body"] is not None for it in record.requests("feed"))
    yield f"feeds: {len(record.feeds)}, with {len(record.entries('item'))} items; {resumed} resumes"
    yield f"phases extended: {len(record.all('phase.extended'))}"
    coins: Counter[str] = Counter()
    for account, sum_ in balances(postings(record)).items():
        coins[account.partition(":")[0]] += sum_
    yield (
        f"coins: {-coins['mint'] / COIN:g} minted, {coins['player'] / COIN:g} won, "
        f"{coins['developers'] / COIN:g} to the developers, {coins['burn'] / COIN:g} burned, "
        f"{coins['escrow'] / COIN:g} left in escrow"
    )
    yield from _recoveries(record)


def _recoveries(record: Record) -> Iterator[str]:
    seconds = defaultdict(list)
    for recovery in record.entries("recovery"):
        seconds[recovery["kind"]].append(seconds_to_recover(recovery))
    if seconds:
        yield f"\n{'fault':18}{'times':>5}   served again: median, worst"
    for kind, took in seconds.items():
        yield f"{kind:18}{len(took):5}{median(took):21.1f} s{max(took):5.1f} s"
