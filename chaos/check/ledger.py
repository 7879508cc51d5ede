"""The coins: each standard game is minted and paid once, and players are told their true sums."""

from collections import Counter, defaultdict
from decimal import Decimal

from chaos.check.record import Event, Game, Record, Violation, Violations, is_met, named

COIN = 1_000_000
_MINTED = 8 * COIN


def books(record: Record) -> Violations:
    entries: defaultdict[tuple[str, str], list[Event]] = defaultdict(list)
    for event in record.all("escrow.held") + record.all("escrow.settled"):
        entries[event.subject, event.kind].append(event)
    standard = {game.id for game in record.games.values() if game.start["kind"] == "standard"}
    staked = {game.id for game in record.games.values() if game.start["kind"] == "staked"}
    for game_id in sorted(standard | staked | {game for game, _ in entries}):
        game, escrow = record.game(game_id), f"escrow:{game_id}"
        held, settled = entries[game_id, "escrow.held"], entries[game_id, "escrow.settled"]
        if len(held) > 1:
            yield Violation("minted twice", f"game {game_id}")
        if len(settled) > 1:
            yield Violation("paid twice", f"game {game_id}")
        if game.end and not settled:
            yield Violation("not paid", f"game {game_id}")
        if game_id in staked:
            yield from _pot_paid(game, held + settled)
            continue
        moved = balances(held + settled)
        due = {"mint": -_MINTED} | (_payout(game) if settled else {escrow: _MINTED})
        if moved != (due if game_id in standard else {}):
            yield Violation("ledger does not balance", f"game {game_id} moved {moved}, not {due}")


def _pot_paid(game: Game, entries: list[Event]) -> Violations:
    won: Counter[str] = Counter()
    for transfer in (it for event in entries for it in event.data["transfers"]):
        if transfer["purpose"] != "refund":
            won[transfer["destination"]] += transfer["millionths"]
    if entries and won != (due := _winnings(game)):
        yield Violation("ledger does not balance", f"game {game.id} paid {dict(won)}, not {due}")


def overdrafts(record: Record) -> Violations:
    """Whatever it is for, no entry takes an account but the mint below zero."""
    sums: Counter[str] = Counter()
    for event in postings(record):
        for transfer in event.data["transfers"]:
            sums[source := transfer["source"]] -= transfer["millionths"]
            sums[transfer["destination"]] += transfer["millionths"]
            if source != "mint" and sums[source] < 0:
                yield Violation("overdrawn", f"{transfer['id']} leaves {source} {sums[source]}")


def postings(record: Record) -> list[Event]:
    return [it for it in record.events if it.stream == "GOTHI_LEDGER" and "transfers" in it.data]


def balances(events: list[Event]) -> dict[str, int]:
    """In millionths. An account that comes to nothing is left out."""
    sums: Counter[str] = Counter()
    for transfer in (it for event in events for it in event.data["transfers"]):
        sums[transfer["source"]] -= transfer["millionths"]
        sums[transfer["destination"]] += transfer["millionths"]
    return {account: amount for account, amount in sums.items() if amount}


def _payout(game: Game) -> dict[str, int]:
    if not game.end:
        return {}
    if game.end.data["ending"]["kind"] == "void":
        return {"burn": _MINTED}
    return {"developers": COIN} | _winnings(game)


def _winnings(game: Game) -> dict[str, int]:
    """Each seat's go to its last holder."""
    seats = game.start["seats"] | {
        it.data["gothi"]: it.data["occupant"] for it in game.all("seat.reassigned")
    }
    payout = game.end.data["ending"]["payout"] if game.end else {}
    return {f"player:{seats[it]['player']}": int(Decimal(payout[it]) * COIN) for it in payout}


def told_balances(record: Record) -> Violations:
    """At least the winnings of each game that he knew had ended, and at most those of all that had.

    The last time that he asks, all games have ended, and the two are the same.
    """
    paid = [
        (game.id, game.end.time, _payout(game))
        for game in record.games.values()
        if game.end and game.start["kind"] == "standard"
    ]
    for request in filter(is_met, record.requests("me")):
        player, answer = request["player"], request["answer"]
        known = {it["id"] for it in answer["games"] if it["status"] == "ended"}
        least = most = 0
        for game, ended_at, payout in paid:
            won = payout.get(f"player:{player}", 0)
            heard = any(
                it["item"]["type"] == "game.ended" and it["at"] < request["sent"]
                for it in record.feeds.get((game, player), [])[-1:]
            )
            least += won if heard or game in known else 0
            most += won if ended_at <= request["at"] else 0
        if not least <= Decimal(answer["balance"]) * COIN <= most:
            detail = f"{named(request)} says {answer['balance']}"
            yield Violation("wrong balance", f"{detail}, not {least / COIN} to {most / COIN}")
