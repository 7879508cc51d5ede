"""Points, places and prizes. Pure."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from gothi_events.records.events import GameRecorded, Tenure
from gothi_events.terms import POT
from gothi_events.tournaments.api import RoundScore
from gothi_events.tournaments.events import Award, Leaving, TableScored
from gothi_rules.position import SEATS
from gothi_rules.values import from_millionths, to_millionths
from gothi_tournaments.state import Contest, Round

PAR = POT / SEATS
"""What a seat is worth before its game is played, and so what a bye scores."""
NO_RESULT = ("void", "cancelled")
_TROPHIES = 3
_NO_PART = RoundScore(game=None, bye=False, points=Decimal(0))


def score(game: str, record: GameRecorded) -> TableScored:
    def points(it: Tenure) -> Decimal:
        if record.cancelled:
            return Decimal(0) if it.left or it.vanquished_in else PAR
        return it.payout

    people = [it for it in record.tenures if not it.bot and not it.substitute]
    absent = (it.player for it in people if it.left or (it.turns and not it.sheets))
    return TableScored(
        game=game,
        ending="cancelled" if record.cancelled else record.ending,
        points={it.player: points(it) for it in people},
        absent=() if record.cancelled else tuple(absent),
    )


class Line(NamedTuple):
    """An entrant's standing. The lesser `merit` is the better, and equal ones tie."""

    merit: tuple[int, ...]
    number: int
    player: str
    points: Decimal
    rounds: tuple[RoundScore, ...]
    out: Leaving | None
    place: int | None = None


def standings(contest: Contest) -> list[Line]:
    """V4: nothing that happens during a round shows until all of its games are over."""
    if contest.memo is None:
        contest.memo = _ranked(contest)
    return contest.memo


def _ranked(contest: Contest) -> list[Line]:
    past = contest.past_rounds
    scores = [_scores(it) for it in past]
    final = scores[-1] if past and past[-1].drawn.final else {}
    lines = []
    for player, entrant in contest.entrants.items():
        rounds = tuple(it.get(player, _NO_PART) for it in scores)
        points = sum((it.points for it in rounds), Decimal(0))
        out = entrant.out if entrant.out_in <= len(past) else None
        in_final = to_millionths(final[player].points) if player in final else -1
        merit = (int(out is not None), -in_final, -to_millionths(points))
        lines.append(Line(merit, entrant.number, player, points, rounds, out))
    placed: list[Line] = []
    for _, equals in groupby(sorted(lines), key=lambda it: it.merit):
        place = len(placed) + 1
        placed += [it._replace(place=place) if past and not it.out else it for it in equals]
    return placed


def _scores(past: Round) -> dict[str, RoundScore]:
    played = {
        player: RoundScore(game=game, bye=False, points=points)
        for game, table in past.scores.items()
        for player, points in table.points.items()
    }
    return played | dict.fromkeys(past.drawn.byes, RoundScore(game=None, bye=True, points=PAR))


def prizes(pot: int, shares: Sequence[int], places: Sequence[int]) -> list[int]:
    """The millionths of each of these places, which are in order. They add up to the pot.

    Those who tie split the shares of the places that they fill. Shares for which nobody is left
    go to the others in proportion. What rounding leaves goes down from the top, one to each.
    """
    shares = shares[: len(places)]
    amounts: list[int] = []
    for _, equals in groupby(places):
        first, count = len(amounts), len(list(equals))
        amounts += [pot * sum(shares[first : first + count]) // (sum(shares) * count)] * count
    left = pot - sum(amounts)
    return [amount + (n < left) for n, amount in enumerate(amounts)]


def awards(contest: Contest) -> dict[str, Award]:
    """A trophy needs more than par, so a field that agrees to finish level wins none."""
    assert contest.started
    lines = [(it, it.place) for it in standings(contest) if it.place]
    places = [place for _, place in lines]
    amounts = prizes(to_millionths(contest.pot), contest.charter.shares, places)
    par, won = PAR * len(contest.rounds), {}
    for (line, place), amount in zip(lines, amounts, strict=True):
        trophy = contest.started.trophies and place <= _TROPHIES and line.points > par
        if amount or trophy:
            won[line.player] = Award(place=place, prize=from_millionths(amount), trophy=trophy)
    return won
