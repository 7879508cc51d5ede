from collections.abc import Collection

from gothi_comms.state import Comms
from gothi_events.game import MessageSent
from gothi_events.progress import by_the_rules
from gothi_events.requests import SendMessage
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_rules.names import pair
from gothi_rules.speech import check_message, readers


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
