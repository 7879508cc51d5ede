"""What became of a game, for those that follow the Althing's stream and no shard."""

from pydantic import AwareDatetime

from gothi_events.envelope import Fact
from gothi_events.terms import Format, Kind
from gothi_rules.values import Amount, Value


class Tenure(Value):
    """One player's time in one seat. Of the `turns` that he lived, he sent a sheet in `sheets`.

    If he `left`, a substitute had the seat after him, and has its `payout` and `longhouses`.
    """

    gothi: str
    player: str
    bot: bool = False
    left: bool = False
    turns: int
    sheets: int
    payout: Amount
    longhouses: int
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
