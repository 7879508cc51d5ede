import secrets
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random

from gothi_althing import roll_call
from gothi_althing.tables.state import Table
from gothi_events.althing import SeatTaken, TableCancelled, TableOpened
from gothi_events.game import GameStarted, Occupant
from gothi_events.limits import check_phases, check_stake
from gothi_events.lobby.events import SeatLeft, StakeOffered, TableAnswered
from gothi_events.requests import OpenTable, TakeSeat
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_rules.draws import seed_hash
from gothi_rules.names import SAGA_NAMES, in_order
from gothi_rules.position import SEATS
from gothi_rules.values import amount_text


def open_table(
    request: OpenTable, unfinished: int, invite: str, now: datetime, settings: Settings
) -> TableOpened:
    check_phases(request.terms, settings)
    check_stake(request.stake, settings)
    if unfinished >= settings.max_unfinished_games:
        raise Refused(
            429,
            "too_many_games",
            f"A player can have {settings.max_unfinished_games} unfinished games of his making "
            "(GOTHI_MAX_UNFINISHED_GAMES). Finish one, or cancel one that is waiting.",
        )
    return TableOpened(
        kind="staked" if request.stake else "private",
        terms=request.terms,
        ruleset=settings.ruleset,
        creator=request.player,
        players=() if request.stake else (request.player,),
        bots=request.bots,
        invite=invite,
        open=request.open,
        stake=request.stake,
        min_reliability=request.min_reliability,
        expires_at=now + timedelta(seconds=settings.table_expiry_seconds),
    )


def take_seat(table: Table, request: TakeSeat) -> SeatTaken | StakeOffered:
    opened, shown = table.opened, (request.invite or "").encode()
    if not opened.open and not (
        opened.invite and secrets.compare_digest(opened.invite.encode(), shown)
    ):
        raise Refused(403, "wrong_invite", "That is not the invite to this table.")
    if table.status == "cancelled":
        raise cancelled()
    if request.player in (*table.seats, *table.offered.values()):
        raise Refused(409, "already_seated", "You have a seat at this table already.")
    if table.seats_taken + len(table.offered) >= SEATS:
        raise Refused(409, "table_full", "All seven seats are taken.")
    return (StakeOffered if opened.stake else SeatTaken)(player=request.player)


def leave(table: Table, player: str) -> SeatLeft | None:
    if player not in table.seats or table.status == "cancelled":
        return None
    _check_not_begun(table)
    return SeatLeft(player=player)


def cancel(table: Table, player: str) -> TableCancelled | None:
    if player != table.opened.creator:
        raise Refused(403, "not_the_creator", "Only the player who made a table can cancel it.")
    _check_not_begun(table)
    return None if table.status == "cancelled" else TableCancelled()


def call_off(table: Table) -> TableCancelled | None:
    _check_not_begun(table)
    return None if table.status == "cancelled" else TableCancelled(reason="operator")


def _check_not_begun(table: Table) -> None:
    if table.begun_at:
        raise Refused(409, "table_full", "All seven seats are taken, so the game is played.")


def answer(table: Table | None, player: str) -> TableAnswered | None:
    if not (table and table.call and player in table.seats):
        raise roll_call.none_open()
    return None if player in table.call.present else TableAnswered(player=player)


def cancelled() -> Refused:
    return Refused(409, "cancelled", "This table was cancelled.")


def short_of(stake: Decimal) -> Refused:
    return Refused(
        409,
        "insufficient_coins",
        f"The stake is {amount_text(stake)} GTH, and you have less than that in vested coins. "
        "Winnings can be staked once they vest.",
    )


def start(table: Table, chance: Random) -> GameStarted:
    """S1: draw the names, who gets which, and the seed."""
    opened = table.opened
    occupants = [Occupant(player=player) for player in table.players]
    occupants += [Occupant(player=f"bot-{n}", bot=True) for n in range(1, opened.bots + 1)]
    chance.shuffle(occupants)
    seed = chance.randbytes(32).hex()
    return GameStarted(
        kind=opened.kind,
        terms=opened.terms,
        ruleset=opened.ruleset,
        pot=table.pot,
        seats=dict(zip(in_order(chance.sample(SAGA_NAMES, SEATS)), occupants, strict=True)),
        seed=seed,
        seed_hash=seed_hash(seed),
    )
