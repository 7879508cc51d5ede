"""Ratios with 95% intervals in which a game, and not a seat or an order, is one observation."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from gothi_cli.analysis.database import Database

FEWEST_GAMES = 10
"""With fewer, the spread between games is itself too uncertain to make an interval of."""

_Z = NormalDist().inv_cdf(0.975)
_NO_SPREAD = 1e-18  # below this a variance is only rounding

Interval = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Ratio:
    """Σy / Σn over `games` games. `variance` is clustered by game."""

    y: float
    n: float
    games: int
    variance: float

    @property
    def value(self) -> float:
        return self.y / self.n

    @property
    def scant(self) -> bool:
        return self.games < FEWEST_GAMES

    def of_mean(self) -> Interval | None:
        """Student's interval. Games that all agree say nothing of its width."""
        if self.scant or self.variance < _NO_SPREAD:
            return None
        margin = student(self.games - 1) * sqrt(self.variance)
        return self.value - margin, self.value + margin

    def of_share(self) -> Interval | None:
        """Wilson's interval, for as many independent trials as the games are worth."""
        if self.scant:
            return None
        share, t = self.value, student(self.games - 1)
        if share in (0, 1):
            trials = float(self.games)  # nothing shows how alike a game's rows are: assume wholly
        else:
            trials = min(self.n, share * (1 - share) / max(self.variance, _NO_SPREAD))
        middle = share + t**2 / (2 * trials)
        margin = t * sqrt(share * (1 - share) / trials + t**2 / (4 * trials**2))
        scale = 1 + t**2 / trials
        return max(0, (middle - margin) / scale), min(1, (middle + margin) / scale)


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t by Fisher's series: within 0.001 from 9 degrees up."""
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3


def ratios(db: Database, observations: str) -> dict[str, Ratio]:
    """Of a query's rows `label, game, y, n`, for each label. The largest Σn comes first."""
    found = db.execute(f"""
        WITH by_game AS (
            SELECT label::VARCHAR AS label, sum(y::DOUBLE) AS y, sum(n::DOUBLE) AS n
            FROM ({observations}) AS observations(label, game, y, n)
            GROUP BY 1, game HAVING sum(n::DOUBLE) > 0
        ), beside_the_whole AS (
            SELECT *, sum(y) OVER alike / sum(n) OVER alike AS ratio
            FROM by_game WINDOW alike AS (PARTITION BY label)
        )
        SELECT label, sum(y), sum(n), count(*), sum((y - ratio * n) ** 2)
        FROM beside_the_whole GROUP BY label ORDER BY sum(n) DESC, label
    """).fetchall()
    return {
        label: Ratio(y, n, games, games / max(games - 1, 1) * squares / n**2)
        for label, y, n, games, squares in found
    }


def shares(db: Database, observations: str, labels: Sequence[str]) -> dict[str, Ratio]:
    """Each label's share of a query's rows `label, game, count`, with `labels` even at 0."""
    known = ", ".join(f"('{it}')" for it in labels)
    found = ratios(
        db,
        f"""
        WITH counts AS MATERIALIZED (
            SELECT label, game, sum(y) AS y
            FROM ({observations}) AS observations(label, game, y) GROUP BY ALL
        )
        SELECT label, game, coalesce(y, 0), n
        FROM (SELECT label FROM counts UNION VALUES {known}) AS labels
        CROSS JOIN (SELECT game, sum(y) AS n FROM counts GROUP BY game) AS totals
        LEFT JOIN counts USING (label, game)
        """,
    )
    return {label: found[label] for label in (*labels, *found) if label in found}
