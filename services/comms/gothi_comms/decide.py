from collections.abc import Collection

from gothi_comms.mutes import Mutes, Place
from gothi_comms.state import Comms
from gothi_events.api import Message
from gothi_events.conduct import ContactKind, MessageStopped, SenderMuted, SenderUnmuted
from gothi_events.game import MessageSent
from gothi_events.progress import by_the_rules
from gothi_events.requests import SendMessage, SetMute
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_rules.names import identify, pair
from gothi_rules.speech import check_message, readers

_SEEN: dict[ContactKind, str] = {
    "email": "an e-mail address",
    "phone": "a phone number",
    "link": "a link",
    "handle": "a handle on another service",
}


def send(comms: Comms, request: SendMessage, settings: Settings) -> MessageSent:
    author = comms.playing(request.player)
    _check_text(request.text, settings.max_message_chars)
    if comms.phase != "open_comms":
        raise Refused(409, "comms_closed", f"Chat is for open_comms, and this is {comms.phase}.")
    with by_the_rules(not_your_voice=403, no_comm=409, comm_disrupted=409):
        sender, recipient = check_message(comms.position, author, request.sender, request.recipient)
    if comms.written.get(author, 0) >= settings.max_messages_per_turn:
        raise Refused(
            429,
            "too_many_messages",
            f"A seat can send {settings.max_messages_per_turn} messages a turn "
            "(GOTHI_MAX_MESSAGES_PER_TURN).",
        )
    return MessageSent(
        turn=comms.turn,
        author=author,
        sender=sender,
        recipient=recipient,
        text=request.text,
        readers=readers(comms.position, pair(sender, recipient)),
    )


def stop(
    comms: Comms, request: SendMessage, kind: ContactKind, settings: Settings
) -> MessageStopped:
    """The record of a line that offers outside contact, and would otherwise have been sent."""
    line, repeats = send(comms, request, settings), comms.stopped.get(request.player, 0)
    if repeats >= settings.max_recorded_stops:
        raise refusal_of_contact(kind, repeats)
    return MessageStopped(
        turn=line.turn, gothi=line.author, kind=kind, player=request.player, repeats=repeats
    )


def refusal_of_contact(kind: ContactKind, repeats: int) -> Refused:
    consequence = (
        "This is not your first in this game, so it is flagged for review after the game."
        if repeats
        else "If that is not what you meant, put it another way. Repeats are flagged."
    )
    return Refused(
        422,
        "outside_contact",
        f"This message was not sent: it seems to give or ask for {_SEEN[kind]}, "
        f"and contact outside the game is forbidden. {consequence}",
    )


def _check_text(text: str, most: int) -> None:
    if not text.strip():
        raise Refused(422, "empty_message", "A message needs some text.")
    if len(text) > most:
        raise Refused(
            422,
            "message_too_long",
            f"A message has at most {most} characters (GOTHI_MAX_MESSAGE_CHARS), "
            f"and this one has {len(text)}.",
        )


def readable_turns(comms: Comms, player: str | None, comm: str) -> Collection[int]:
    """V3 and V4. A Comm that he may not read looks the same as one that does not exist."""
    gothi = comms.seat_of(player)
    if comms.ending and (gothi or comms.start.terms.public_chat):
        return range(1, comms.turn + 1)
    return comms.readable.get(gothi, {}).get(comm, ()) if gothi else ()


def set_mute(
    comms: Comms, request: SetMute, settings: Settings
) -> SenderMuted | SenderUnmuted | None:
    """Any other name of the game will do, living or not, so the answer tells nothing of him."""
    gothi = comms.playing(request.player)
    with by_the_rules():
        sender = identify(request.sender, comms.position.gothi)
    if sender == gothi:
        raise Refused(422, "own_name", f"You are {gothi}. Name the Gothi whom you would not hear.")
    mutes = comms.mutes.get(gothi, Mutes())
    if request.muted == bool(mutes.current(sender)):
        return None
    if not request.muted:
        return SenderUnmuted(turn=comms.turn, gothi=gothi, sender=sender)
    if mutes.made_in(comms.position.turn) >= settings.max_mutes_per_turn:
        raise Refused(
            429,
            "too_many_mutes",
            f"A seat can mute {settings.max_mutes_per_turn} times a turn "
            "(GOTHI_MAX_MUTES_PER_TURN).",
        )
    return SenderMuted(turn=comms.turn, gothi=gothi, sender=sender)


def is_muted(comms: Comms, player: str | None, place: Place, line: Message) -> bool:
    """Only a line to the viewer himself can be, and only until the end opens the log (V4)."""
    mutes = comms.mutes.get(line.recipient)
    if not mutes or comms.ending or comms.seat_of(player) != line.recipient:
        return False
    return mutes.hide(line.sender, place)
