"""What a player is told of the Althing and of the ledger."""

from datetime import timedelta

from pydantic import BaseModel

from gothi_events.envelope import Event
from gothi_events.ledger import CoinsPaid
from gothi_events.notifications.api import Group
from gothi_events.notifications.events import ChannelOpened, NoticeRaised
from gothi_events.standing import STANDING, PenaltyImposed, Standing
from gothi_notifications.tables import OF_COINS, OF_THE_ALTHING, REACHABLE, tell
from gothi_runtime.tables import Rows

TOPICS = frozenset({NoticeRaised.TOPIC, ChannelOpened.TOPIC, STANDING})

_GROUPS: dict[str, Group] = {
    "roll": "table",
    "table": "table",
    "tournament": "tournament",
    "jury": "court",
    "case": "court",
    "forum": "forum",
}
"""By the first word of a notice's kind."""

_TOO_SOON_FOR_MAIL = timedelta(minutes=2)

_UNLOOKED_FOR = ("transfer", "grant", "prize", "jury_fee")
"""Winnings are told with the game's end, and a refund comes of what he did or was told."""


class Reader(BaseModel):
    standing: Standing = Standing()


def evolve(reader: Reader, event: Event, rows: Rows) -> None:
    player, now = event.subject, event.time
    reader.standing = reader.standing.after(event.data)
    match event.data:
        case ChannelOpened():
            rows.put(REACHABLE, player=player)
        case NoticeRaised(kind=kind, about=about, by=by):
            group, slot = _GROUPS.get(kind.partition("_")[0], "other"), f"{about}/{kind}"
            fast = kind == "roll_call" and by is not None and by - now < _TOO_SOON_FOR_MAIL
            notice = {"kind": kind, "about": about, "by": by, "fast": fast}
            tell(rows, OF_THE_ALTHING, player, slot, now, group, **notice)
        case PenaltyImposed(penalty=slot, kind=penalty, until=until, case=case):
            facts = {"kind": "penalty", "penalty": penalty, "about": case, "until": until}
            tell(rows, OF_THE_ALTHING, player, slot, now, "penalty", **facts)


class Payments(BaseModel):
    """Nothing need be remembered of them."""


def evolve_payments(_state: Payments, event: Event, rows: Rows) -> None:
    for it in event.data.transfers if isinstance(event.data, CoinsPaid) else ():
        holder, _, player = it.destination.partition(":")
        if holder == "player" and it.purpose in _UNLOOKED_FOR:
            facts = {"kind": "coins", "purpose": it.purpose, "millionths": it.millionths}
            tell(rows, OF_COINS, player, it.id, event.time, "coins", **facts)
