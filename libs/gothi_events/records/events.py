"""What became of a game, for those that follow the Althing's stream and no shard."""

from typing import Literal

from pydantic import AwareDatetime, FiniteFloat

from gothi_events.envelope import Fact
from gothi_events.terms import Format, Kind
from gothi_rules.values import Amount, Value

CAREER = "career"
SEASONS = "seasons"
"""The key of the seasons' events."""


class Tenure(Value):
    """One player's time in one seat. Of the `turns` that he lived, he sent a sheet in `sheets`.

    If he `left`, a substitute had the seat after him, and has its `payout` and `longhouses`.
    `bot` is for the server's own bots, which have no account.
    """

    gothi: str
    player: str
    bot: bool = False
    left: bool = False
    substitute: bool = False
    turns: int
    sheets: int
    payout: Amount
    longhouses: int
    captures: int = 0
    vanquished_in: int | None = None


class GameRecorded(Fact, type="gothi.game.recorded.v1", topic="result"):
    """A game is over, and who played it is a secret no more. Its key is the game's id."""

    kind: Kind
    format: Format
    pot: Amount
    started_at: AwareDatetime
    ended_at: AwareDatetime
    turns: int
    ending: str
    cancelled: bool = False
    tenures: tuple[Tenure, ...]


class GameScored(Fact, type="gothi.game.scored.v1", topic="scoring"):
    """A recorded game's results are entered, all in one append with this event."""


class SkillChange(Value):
    """What a game adds to a player's mu, and multiplies his sigma by."""

    mu: FiniteFloat
    sigma_factor: FiniteFloat


class ResultEntered(Fact, type="gothi.result.entered.v1", topic=CAREER):
    """What a game came to for the player whose id is the key.

    `tenure` is his last, with the counts of any before it. A leaver has no `place`, and nobody has
    one in a void game. `skill` is null unless the game was rated for him. `minted` is the
    part of his payout that was new coins.
    """

    game: str
    season: str
    kind: Kind
    format: Format
    ended_at: AwareDatetime
    turns: int
    ending: str
    cancelled: bool
    tenure: Tenure
    place: int | None
    tied: bool
    minted: Amount
    for_reliability: bool
    skill: SkillChange | None


class SeasonOpened(Fact, type="gothi.season.opened.v1", topic="season"):
    """A season has its first game. Games that end together may each say so."""

    season: str
    starts_at: AwareDatetime
    ends_at: AwareDatetime


class SeasonClosed(Fact, type="gothi.season.closed.v1", topic="season"):
    """A season and its dispute window are over, and its trophies go out with this event."""

    season: str


class TrophyAwarded(Fact, type="gothi.trophy.awarded.v1", topic=CAREER):
    """The player whose id is the key took a `place` in the tournament or season that it is `about`.

    A second one of a kind about the same thing changes nothing.
    """

    kind: Literal["tournament", "season"] | str
    about: str
    place: int = 1
