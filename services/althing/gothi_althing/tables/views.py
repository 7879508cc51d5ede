"""What is shown of a table, and the rows by which it is found."""

from gothi_althing.tables import state
from gothi_althing.tables.state import Table
from gothi_althing.tables.tables import SEATS, TABLES
from gothi_events.api import Game, LiveGame, WaitingSeat
from gothi_events.envelope import Event
from gothi_events.lobby.api import Gathering, LobbyTable
from gothi_rules.values import amount_text
from gothi_runtime.tables import Rows


def waiting_game(game: str, table: Table, viewer: str | None) -> Game:
    opened = table.opened
    seat = WaitingSeat(invite=opened.invite, creator=viewer == opened.creator)
    return Game(
        id=game,
        waiting_seat=seat if viewer in table.seats else None,
        status="cancelled" if table.status == "cancelled" else "waiting",
        kind=opened.kind,
        ruleset=opened.ruleset,
        pot=table.pot,
        seats_taken=table.seats_taken,
        gathering=Gathering(
            open=opened.open,
            stake=opened.stake,
            min_reliability=opened.min_reliability,
            expires_at=opened.expires_at,
            roll_call_ends_at=table.call.ends_at if table.call else None,
            cancelled_because=table.cancelled_because,
        ),
        **dict(opened.terms),
    )


def _listed(game: str, table: Table) -> LobbyTable | LiveGame | None:
    """A table that needs an invite and moves no coins is known only to those who get its link."""
    opened, terms = table.opened, table.opened.terms
    if table.status != "open":
        return None
    if table.begun_at and (opened.open or opened.kind != "private"):
        return LiveGame(
            id=game, kind=opened.kind, format=terms.format, pot=table.pot, opened_at=table.begun_at
        )
    if opened.open and table.seats and not table.full:
        return LobbyTable(
            id=game,
            format=terms.format,
            phases=terms.phases,
            hour=terms.hour,
            stake=opened.stake,
            min_reliability=opened.min_reliability,
            seats_taken=table.seats_taken,
            bots=opened.bots,
            opened_at=table.opened_at,
            expires_at=opened.expires_at,
        )
    return None


def evolve_and_list(table: Table, event: Event, rows: Rows) -> None:
    game, opened, before = event.subject, table.opened, dict(table.seats)
    state.evolve(table, event)
    item = _listed(game, table)
    rows.put(
        TABLES,
        game=game,
        status=table.status,
        creator=opened.creator or "",
        list="" if item is None else "watch" if table.begun_at else "lobby",
        listed_at=item.opened_at.timestamp() if item else 0,
        item=item.model_dump_json() if item else "",
    )
    status = "cancelled" if table.annulled and table.status == "ended" else table.status
    for player, seat in (before | table.seats).items():
        rows.put(
            SEATS,
            player=player,
            game=game,
            status=status if player in table.seats else "left",
            called=table.call is not None,
            kind=opened.kind,
            format=opened.terms.format,
            pot=amount_text(table.pot),
            seated_at=seat.since.timestamp(),
        )
