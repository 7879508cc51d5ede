"""What may be done to a tournament, and what it does next. Pure."""

import secrets
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random

from gothi_events.limits import check_phases, check_stake
from gothi_events.requests import Identity
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.tournaments.events import (
    EntrantLeft,
    EntriesClosed,
    TournamentAnnounced,
    TournamentCancelled,
    TournamentDecided,
    TournamentEntered,
    TournamentStarted,
)
from gothi_events.tournaments.requests import AnnounceTournament
from gothi_rules.position import SEATS
from gothi_rules.values import amount_text
from gothi_tournaments import scoring, seating
from gothi_tournaments.seating import Seating
from gothi_tournaments.state import Contest


def announce(
    request: AnnounceTournament, unfinished: int, invite: str, now: datetime, settings: Settings
) -> TournamentAnnounced:
    charter = request.charter
    check_phases(charter.terms, settings)
    check_stake(charter.stake, settings)
    cap = charter.max_entrants or settings.max_tournament_entrants
    for field, value, setting in (
        ("max_entrants", cap, "max_tournament_entrants"),
        ("rounds", charter.rounds, "max_tournament_rounds"),
        ("break_seconds", charter.break_seconds, "max_tournament_break_seconds"),
    ):
        if value > (most := getattr(settings, setting)):
            detail = f"`{field}` is at most {most:.10g} (GOTHI_{setting.upper()})."
            raise Refused(422, "tournament_size", detail)
    latest = now + timedelta(seconds=settings.tournament_entry_seconds)
    if charter.starts_at and not now < charter.starts_at <= latest:
        raise Refused(
            422,
            "start_time",
            f"The start must be in the future, and by {latest:%Y-%m-%d %H:%M} UTC "
            "(GOTHI_TOURNAMENT_ENTRY_SECONDS).",
        )
    if unfinished >= settings.max_unfinished_tournaments:
        raise Refused(
            429,
            "too_many_tournaments",
            f"A player can direct {settings.max_unfinished_tournaments} unfinished tournaments "
            "(GOTHI_MAX_UNFINISHED_TOURNAMENTS). Cancel one that has not started.",
        )
    return TournamentAnnounced(
        director=request.player,
        charter=charter.model_copy(update={"max_entrants": cap}),
        ruleset=settings.ruleset,
        invite=None if request.open else invite,
        closes_at=charter.starts_at or latest,
    )


def enter(contest: Contest, who: Identity, shown: str | None, now: datetime) -> TournamentEntered:
    announced, taken = contest.announced, [*contest.entrants, *contest.offered.values()]
    invited = secrets.compare_digest((announced.invite or "").encode(), (shown or "").encode())
    if announced.invite and not invited and who.player != announced.director:
        raise Refused(403, "wrong_invite", "This tournament is by invitation. Ask its director.")
    if who.player in taken:
        raise Refused(409, "already_entered", "You have entered this tournament already.")
    _check_open(contest, now)
    if contest.charter.stake and who.guest:
        raise Refused(403, "guest", "This is for coins. Take a name and a password first.")
    if contest.charter.stake and who.bot:
        raise Refused(403, "bot", "A bot account cannot play for coins.")
    if len(taken) == contest.charter.max_entrants:
        raise Refused(409, "tournament_full", f"All {len(taken)} places are taken.")
    return TournamentEntered(player=who.player)


def _check_open(contest: Contest, now: datetime) -> None:
    if contest.cancelled_because:
        raise cancelled()
    if contest.started or contest.closed or now >= contest.closes_at:
        raise Refused(409, "entries_closed", "This tournament has closed its entries to start.")


def cancelled() -> Refused:
    return Refused(409, "cancelled", "This tournament was cancelled.")


def short_of(stake: Decimal) -> Refused:
    return Refused(
        409,
        "insufficient_coins",
        f"The entry stake is {amount_text(stake)} GTH, and you have less than that in vested "
        "coins. Winnings can be staked once they vest.",
    )


def leave(contest: Contest, player: str) -> EntrantLeft | None:
    stays = contest.ended_at or player not in contest.still_in
    return None if stays else EntrantLeft(player=player)


def close_entries(contest: Contest, player: str, fit: int, now: datetime) -> EntriesClosed:
    """`fit` is how many of the entrants may play just now."""
    _check_director(contest, player)
    _check_open(contest, now)
    if contest.charter.starts_at:
        raise Refused(409, "start_time", "Its entrants were promised a time, and it starts then.")
    if fit < SEATS:
        raise Refused(409, "too_few_entrants", f"It needs seven who can play, and has {fit}.")
    return EntriesClosed()


def cancel(contest: Contest, player: str, now: datetime) -> TournamentCancelled | None:
    """Not once it runs, or a director who is losing could take his stake back."""
    _check_director(contest, player)
    if contest.cancelled_because:
        return None
    _check_open(contest, now)
    return TournamentCancelled(reason="choice")


def _check_director(contest: Contest, player: str) -> None:
    if player != contest.announced.director:
        raise Refused(403, "not_the_director", "Only a tournament's director can do this.")


def call_off(contest: Contest, moderator: str) -> TournamentCancelled | None:
    if moderator in (contest.announced.director, *contest.entrants):
        raise Refused(403, "own_tournament", "Leave this to a moderator who has no part in it.")
    if contest.awards is not None:
        raise Refused(409, "tournament_over", "It is decided, and its prizes are paid.")
    if contest.cancelled_because == "moderator":
        return None
    if contest.cancelled_because:  # its name would be erased with no event to say by whom
        raise cancelled()
    return TournamentCancelled(reason="moderator", moderator=moderator)


def leavers(
    contest: Contest, field: Sequence[Identity], now: datetime, settings: Settings
) -> list[EntrantLeft]:
    """Those who are put out before the start, before a round, or before the prizes."""
    tables = (table for it in contest.rounds for table in it.scores.values())
    absences = Counter(player for table in tables for player in table.absent)
    out = []
    for it in field:
        gone = it.standing.banned or it.standing.deleted
        if gone or not (contest.started or it.standing.is_good(now)):
            out.append(EntrantLeft(player=it.player, reason="ineligible"))
        elif contest.rounds_to_come and absences[it.player] >= settings.tournament_absence_limit:
            out.append(EntrantLeft(player=it.player, reason="absent"))
    return out


def start(
    contest: Contest, field: Sequence[Identity], seed: str, settings: Settings
) -> TournamentStarted | TournamentCancelled:
    """Trophies are as hard to farm as coins: they need a field that could sit in a minting game."""
    if not (contest.closed or contest.charter.starts_at):
        return TournamentCancelled(reason="expired")
    if len(field) < SEATS:
        return TournamentCancelled(reason="too_few")
    people = [it for it in field if not it.guest and not it.bot]
    if settings.mints_only_for_the_verified:
        people = [it for it in people if it.standing.verified]
    return TournamentStarted(
        seed=seed,
        rounds=seating.rounds_for(len(field), contest.charter.rounds),
        trophies=len(people) >= settings.tournament_trophy_min_entrants,
    )


def is_final_next(contest: Contest) -> bool:
    return contest.charter.final and contest.rounds_to_come == 1


def next_round(contest: Contest, players: Sequence[str]) -> Seating:
    assert contest.started
    chance = Random(f"{contest.started.seed}/{len(contest.rounds)}")
    if is_final_next(contest):
        merit = {it.player: it.merit for it in scoring.standings(contest)}
        best = sorted(chance.sample(players, len(players)), key=merit.__getitem__)
        return Seating([tuple(best[:SEATS])], ())
    earlier = [Seating(list(it.drawn.tables.values()), it.drawn.byes) for it in contest.rounds]
    return seating.draw(players, earlier, chance)


def end(contest: Contest) -> TournamentDecided | TournamentCancelled:
    endings = (table.ending for it in contest.rounds for table in it.scores.values())
    if not contest.still_in or all(it in scoring.NO_RESULT for it in endings):
        return TournamentCancelled(reason="no_result")
    return TournamentDecided(awards=scoring.awards(contest))
