"""What is shown of a tournament, and the rows by which it is found. Names are put in later."""

from decimal import Decimal

from gothi_events.api import Person
from gothi_events.envelope import Event
from gothi_events.tournaments.api import Tournament, TournamentEntry, TournamentStanding
from gothi_events.tournaments.events import (
    EntrantLeft,
    EntryHeld,
    TournamentAnnounced,
    TournamentEntered,
)
from gothi_runtime.tables import Rows
from gothi_tournaments import scoring, state
from gothi_tournaments.state import Contest
from gothi_tournaments.tables import PARTS, TOURNAMENTS


def public(key: str, contest: Contest) -> Tournament:
    announced, charter, started = contest.announced, contest.charter, contest.started
    rounds = started.rounds if started else charter.rounds
    return Tournament(
        id=key,
        name=None,
        description=None,
        director=Person(id=announced.director, name=None),
        status=contest.status,
        cancelled_because=contest.cancelled_because,
        open=announced.invite is None,
        pot=contest.pot,
        trophies=started.trophies if started else None,
        entrants=len(contest.entrants),
        round=len(contest.rounds),
        closes_at=contest.closes_at,
        next_round_at=contest.next_round_at,
        ended_at=contest.ended_at,
        **dict(charter) | {"rounds": rounds},
    )


def standing(contest: Contest, line: scoring.Line, person: Person) -> TournamentStanding:
    award = (contest.awards or {}).get(line.player) if contest.status == "finished" else None
    return TournamentStanding(
        player=person,
        place=line.place,
        points=line.points,
        rounds=line.rounds,
        out=line.out,
        prize=award.prize if award else Decimal(0),
        trophy=bool(award and award.trophy),
    )


def entry(contest: Contest, person: Person) -> TournamentEntry | None:
    if not (entrant := contest.entrants.get(person.id)):
        return None
    line = next(it for it in scoring.standings(contest) if it.player == person.id)
    drawn = contest.current_round.drawn if contest.current_round else None
    tables = drawn.tables if drawn else {}
    return TournamentEntry(
        standing=standing(contest, line._replace(out=entrant.out), person),
        game=next((game for game, players in tables.items() if person.id in players), None),
        bye=bool(drawn and person.id in drawn.byes),
    )


def evolve_and_list(contest: Contest, event: Event, rows: Rows) -> None:
    key, director, player = event.subject, contest.announced.director, _concerned(contest, event)
    state.evolve(contest, event)
    # Those to come are listed soonest first, and the others latest first.
    time = (contest.ended_at or contest.closes_at).timestamp()
    rows.put(
        TOURNAMENTS,
        id=key,
        status=contest.status,
        director=director,
        listed_at=time if contest.status == "open" else -time,
        item=public(key, contest).model_dump_json(),
    )
    if player:
        rows.put(
            PARTS,
            player=player,
            tournament=key,
            has_part=player == director or player in contest.entrants,
            announced_at=contest.announced_at.timestamp(),
        )


def _concerned(contest: Contest, event: Event) -> str | None:
    match event.data:
        case TournamentAnnounced(director=player):
            return player
        case TournamentEntered(player=player) | EntrantLeft(player=player):
            return player
        case EntryHeld(entry=held):
            return contest.offered[held]
    return None
