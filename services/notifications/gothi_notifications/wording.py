"""The words of a notification. They name no account, and hold nothing that a player typed."""

from datetime import UTC, datetime
from decimal import Decimal
from typing import Any
from urllib.parse import quote

from gothi_events.notifications.api import Notification
from gothi_notifications.tables import Note

_NOTICES = {
    "roll_call": ("Roll call", "A table is ready for you. Answer the roll call to keep your seat."),
    "roll_call_missed": ("You missed a roll call", "Your place went to another player."),
    "table_cancelled": ("Your table was cancelled", "If you paid a stake, it comes back to you."),
    "tournament_ended": ("Your tournament is over", "The final standings are up."),
    "tournament_cancelled": ("Your tournament was called off", "Any stake comes back to you."),
    "jury_duty": ("Jury duty", "You are drawn for a jury. Read the evidence and cast your vote."),
    "jury_reveal": ("Reveal your vote", "A sealed vote counts only once it is revealed."),
    "case_brought": ("A case is brought against you", "You can read it, and answer it."),
    "case_appealed": ("Your case is appealed", "It will be heard again."),
    "case_referred": ("A case needs a moderator", "No jury could be drawn for it."),
    "case_decided": ("Your case is decided", "The verdict is in."),
    "forum_hidden": ("Your post is hidden", "A moderator hid it from other readers."),
    "forum_reply": ("A reply in the forums", "A thread in which you wrote has a new post."),
}
_PAGES = {
    "roll": "/lobby",
    "table": "/games/{}",
    "tournament": "/tournaments/{}",
    "jury": "/cases/{}",
    "case": "/cases/{}",
    "forum": "/forums/threads/{}",
}
_PENALTIES = {
    "warning": "You are warned",
    "forfeit": "Your winnings are forfeited",
    "suspension": "You are suspended",
    "ban": "You are banned",
}
_ENDINGS = {
    "peace": "It ended in peace.",
    "domination": "It ended in domination.",
    "winter": "Winter ended it.",
    "void": "It is void.",
    "cancelled": "The operator cancelled it.",
}
_PAYMENTS = {
    "transfer": "Another player sent you coins.",
    "grant": "It is from the developers' fund.",
    "prize": "It is a prize.",
    "jury_fee": "It is your fee as a juror.",
}


def worded(note: Note, *, read: bool = False) -> Notification:
    facts = note.facts
    title, text, link = _of_a_game(facts) if note.is_of_a_game else _of_the_althing(facts)
    return Notification(
        id=note.id,
        group=note.group,
        at=datetime.fromtimestamp(note.at, UTC),
        title=title,
        text=text,
        link=link,
        read=read,
        **{name: facts.get(name) for name in ("kind", "about", "by", "until")},
    )


def _of_a_game(facts: dict[str, Any]) -> tuple[str, str, str]:
    gothi, turn = facts["gothi"], facts.get("turn")
    game = "game" if facts["format"] == "custom" else f"{facts['format'].title()} game"
    where = f"You are {gothi} in this {game}."
    match facts["kind"]:
        case "game_started":
            title, text = f"Your {game} has begun", f"You are {gothi}."
        case "report":
            title, text = f"The Report of turn {turn} is out", where
        case "message":
            *others, last = facts["writers"]
            writers = f"{', '.join(others)} and {last}" if others else last
            title, text = f"Word from {writers}", where
        case "deadline":
            title, text = f"No sheet yet for turn {turn}", f"{where} The deadline is near."
        case "seat_offered":
            title = "Your seat is offered to substitutes"
            text = f"{where} Send a sheet, even an empty one, and you keep the seat."
        case "seat_lost":
            title = "A substitute has your seat"
            text = f"You sent no sheet for too long, and play {gothi} in this {game} no more."
        case _:
            title, text = f"Your {game} is over", _outcome(facts)
    return title, text, f"/games/{facts['about']}"


def _outcome(facts: dict[str, Any]) -> str:
    how, gothi = _ENDINGS.get(facts["ending"], "It has ended."), facts["gothi"]
    if not facts["share"]:
        return f"{how} You were {gothi}."
    # The ledger may yet burn or hold it, so this is no promise of coins.
    paid = " Your wallet shows what is paid." if facts["coins"] else ""
    return f"{how} As {gothi}, your share of the pot is {_plain(Decimal(facts['share']))}.{paid}"


def _of_the_althing(facts: dict[str, Any]) -> tuple[str, str, str]:
    kind = facts["kind"]
    if "penalty" in facts:
        title = _PENALTIES.get(facts["penalty"], "You have a penalty")
        return title, "Your page of penalties says why.", "/desk/penalties"
    if "millionths" in facts:
        amount = _plain(Decimal(facts["millionths"]).scaleb(-6))
        return f"You received {amount} GTH", _PAYMENTS[facts["purpose"]], "/wallet"
    unknown = " ".join(kind.replace("_", " ").split()).capitalize(), "There is news for you."
    title, text = _NOTICES.get(kind, unknown)
    if kind == "case_decided" and facts["by"]:
        text += " It can still be appealed."
    page = _PAGES.get(kind.partition("_")[0], "/notifications")
    return title, text, page.format(quote(facts["about"], safe=""))


def _plain(amount: Decimal) -> str:
    return f"{amount.normalize():f}"
