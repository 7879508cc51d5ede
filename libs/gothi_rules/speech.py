"""Who may write in a Comm this turn, and who reads it: S4, Disrupt, Tap and P3."""

from gothi_rules.names import identify, in_order, pair
from gothi_rules.position import Position
from gothi_rules.values import Pair, Refusal


def check_message(position: Position, author: str, sender: str | None, recipient: str) -> Pair:
    """The sender and the recipient that a line by `author` will bear, or a `Refusal`."""
    sender = author if sender is None else identify(sender, position.gothi)
    recipient = identify(recipient, position.gothi)
    if sender != author and position.puppets.get(sender) != author:
        raise Refusal("not_your_voice", f"{author} cannot write as {sender}.")
    if not position.is_living(author):
        raise Refusal("no_comm", f"{author} is vanquished, and his Comms are closed.")
    if recipient == sender:
        raise Refusal("no_comm", f"{sender} is the sender. The recipient is the Comm's other end.")
    ends = pair(sender, recipient)
    if not position.has_comm(ends):
        raise Refusal("no_comm", f"{sender} has no Comm with {recipient}. Contact opens one.")
    if ends in position.disrupted:
        raise Refusal(
            "comm_disrupted", f"The Comm of {sender} and {recipient} is disrupted for this turn."
        )
    return sender, recipient


def voices(position: Position, ends: Pair) -> set[str]:
    """Who speaks for the two ends of a Comm: each himself, or his puppeteer."""
    return {position.puppets.get(end, end) for end in ends}


def readers(position: Position, ends: Pair) -> tuple[str, ...]:
    """Everyone who sees the lines that are written in a Comm this turn."""
    if not (position.taps or position.puppets):
        return pair(*ends)
    tappers = {spy for spy, tapped in position.taps.items() if tapped == pair(*ends)}
    return in_order(voices(position, ends) | tappers)
