"""What anyone may know of a player's finished games."""

from decimal import Decimal
from typing import Literal

from pydantic import AwareDatetime

from gothi_events.api import Person
from gothi_events.terms import Format, Kind
from gothi_rules.values import Amount, Value

Book = Literal["rating", "wins", "coins", "captures", "reliability"]


class PlayerStatistics(Value):
    """Of standard, staked and tournament games. `turns` and `sheets` make his reliability."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    dominations: int = 0
    vanquished: int = 0
    left: int = 0
    substitutions: int = 0
    captures: int = 0
    coins_won: Amount = Decimal(0)
    stakes_won: Amount = Decimal(0)
    private_games: int = 0
    turns: int = 0
    sheets: int = 0


class RatingPoint(Value):
    at: AwareDatetime
    rating: int


class SkillRating(Value):
    """`value` is 1000 + 10 (`mu` - 3 `sigma`). `history` has his last 100 ratings, oldest first.

    `rank` is his in the book of all time. He has none while the rating is `provisional`.
    """

    value: int
    mu: float
    sigma: float
    games: int
    provisional: bool
    peak: int
    rank: int | None
    history: tuple[RatingPoint, ...]


class Trophy(Value):
    """One for a `tournament` or a `season` says which it is `about`, and his `place`."""

    kind: str
    title: str
    description: str
    earned_at: AwareDatetime
    about: str | None = None
    place: int | None = None


class PlayerCareer(Value):
    rating: SkillRating | None
    reliability: float | None
    statistics: PlayerStatistics


class PlayerProfile(PlayerCareer):
    """`rating` and `reliability` (0 to 1) are null until a game counts towards them."""

    id: str
    name: str
    bot: bool
    verified: bool


class GameResult(Value):
    """A finished game, as one player had it. `rating` is his after it, if it was rated for him."""

    game: str
    kind: Kind | str
    format: Format | str
    ended_at: AwareDatetime
    turns: int
    ending: str
    cancelled: bool
    gothi: str
    place: int | None
    tied: bool
    payout: Amount
    minted: Amount
    vanquished_in: int | None
    left: bool
    substitute: bool
    rating: int | None
    rating_change: int | None


class RecordLine(Value):
    """Equals share a rank. `games` and `turns` are his in the book's season, or of all time."""

    rank: int
    player: Person
    value: Decimal
    games: int
    turns: int


class Season(Value):
    """Its id is its first month, such as `2026-10`. Once it is `closed`, it has its champions."""

    id: str
    starts_at: AwareDatetime
    ends_at: AwareDatetime
    closed: bool = False
