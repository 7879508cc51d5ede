import secrets
from datetime import datetime
from random import Random

from gothi_althing.state import PrivateGame, Queue, Table
from gothi_events.althing import (
    QueueMatched,
    SeatTaken,
    TableCancelled,
    TableClosed,
    TableFunded,
    TableOpened,
)
from gothi_events.api import Game, WaitingSeat
from gothi_events.envelope import Event, Fact
from gothi_events.game import GameStarted, Occupant
from gothi_events.ledger import EscrowHeld, EscrowSettled
from gothi_events.requests import CancelTable, GetTable, OpenTable, TakeSeat
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.terms import PHASES, POT, Phases
from gothi_rules import Ruleset
from gothi_rules.draws import seed_hash
from gothi_rules.names import SAGA_NAMES, in_order
from gothi_rules.position import SEATS
from gothi_runtime.tasks import AT_ONCE


def open_table(request: OpenTable, unfinished: int, invite: str, settings: Settings) -> TableOpened:
    if request.terms.format == "custom":
        _check_phases(request.terms.phases, settings)
    if unfinished >= settings.max_unfinished_games:
        raise Refused(
            429,
            "too_many_games",
            f"A player can have {settings.max_unfinished_games} unfinished games of his making "
            "(GOTHI_MAX_UNFINISHED_GAMES). Finish one, or cancel one that is waiting.",
        )
    return TableOpened(
        kind="private",
        terms=request.terms,
        ruleset=settings.ruleset,
        creator=request.player,
        players=(request.player,),
        bots=request.bots,
        invite=invite,
    )


def _check_phases(phases: Phases, settings: Settings) -> None:
    least, most = settings.min_phase_seconds, settings.max_phase_seconds
    for phase in PHASES:
        length, optional = phases.length(phase), phase in ("order_entry", "reconciliation")
        if not (least <= length <= most or (optional and length == 0)):
            raise Refused(
                422,
                "phase_length",
                f"phases.{phase} must be {'0, or ' if optional else ''}from {least:g} to {most:g} "
                "seconds (GOTHI_MIN_PHASE_SECONDS, GOTHI_MAX_PHASE_SECONDS).",
            )


def take_seat(table: Table, request: TakeSeat) -> SeatTaken:
    invite = table.opened.invite
    if invite is None or not secrets.compare_digest(invite.encode(), request.invite.encode()):
        raise Refused(403, "wrong_invite", "That is not the invite to this table.")
    if request.player in table.players:
        raise Refused(409, "already_seated", "You have a seat at this table already.")
    if table.status == "cancelled":
        raise Refused(409, "cancelled", "This table was cancelled.")
    if table.full:
        raise Refused(409, "table_full", "All seven seats are taken.")
    return SeatTaken(player=request.player)


def cancel(table: Table, request: CancelTable) -> TableCancelled | None:
    if request.player != table.opened.creator:
        raise Refused(403, "not_the_creator", "Only the player who made a table can cancel it.")
    if table.full:
        raise Refused(409, "table_full", "All seven seats are taken, so the game is played.")
    return None if table.status == "cancelled" else TableCancelled()


def start_due(table: Table) -> datetime | None:
    paid_for = table.funded or table.opened.kind != "standard"
    return AT_ONCE if table.status == "open" and table.full and paid_for else None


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
        pot=POT,
        seats=dict(zip(in_order(chance.sample(SAGA_NAMES, SEATS)), occupants, strict=True)),
        seed=seed,
        seed_hash=seed_hash(seed),
    )


def waiting_game(request: GetTable, table: Table) -> Game:
    opened = table.opened
    seat = WaitingSeat(invite=opened.invite, creator=request.player == opened.creator)
    return Game(
        id=request.game,
        waiting_seat=seat if request.player in table.players else None,
        status="cancelled" if table.status == "cancelled" else "waiting",
        kind=opened.kind,
        ruleset=opened.ruleset,
        pot=POT,
        seats_taken=table.seats_taken,
        **dict(opened.terms),
    )


def match_due(queue: Queue) -> datetime | None:
    return AT_ONCE if len(queue.waiting) >= SEATS else None


def match(queue: Queue, game: str, ruleset: Ruleset) -> tuple[QueueMatched, TableOpened]:
    """The seven who have waited longest."""
    players = tuple(queue.waiting[:SEATS])
    return QueueMatched(game=game, players=players), TableOpened(
        kind="standard",
        terms=queue.terms,
        ruleset=ruleset,
        creator=None,
        players=players,
        bots=0,
        invite=None,
    )


def answer_ledger(event: Event) -> Fact | None:
    """A standard game's table closes only once it is paid, so `ended` never runs ahead of coins."""
    match event.data:
        case EscrowHeld():
            return TableFunded()
        case EscrowSettled():
            return TableClosed()
    return None


def close_due(game: PrivateGame) -> datetime | None:
    return AT_ONCE if game.ended else None
