"""What became of a game, for those that follow the Althing's stream and no shard."""

from typing import Literal

from pydantic import AwareDatetime

from gothi_events.envelope import Fact
from gothi_events.terms import Format, Kind
from gothi_rules.values import Amount, Value

CAREER = "career"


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


class TrophyAwarded(Fact, type="gothi.trophy.awarded.v1", topic=CAREER):
    """The player whose id is the key took a `place` in the tournament or season that it is `about`.

    A second one of a kind about the same thing changes nothing.
    """

    kind: Literal["tournament", "season"] | str
    about: str
    place: int = 1
