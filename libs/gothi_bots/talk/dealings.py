"""What the lines of one Comm in one turn have asked and promised."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gothi_bots.understanding import Intent, Meaning
from gothi_events.api import Message

MOST_LINES_FROM_ONE = 40
MOST_LINES = 90
"""What a bot attends to in a turn. Each line can change its sheet, and a seat has 100 sheets."""

_OFFERS = frozenset(
    {Intent.ASSAULT, Intent.ASK_DEFENSE, Intent.ALLIANCE, Intent.TRUCE, Intent.PEACE, Intent.LEAK}
)


def attended(lines: Iterable[Message], voices: set[str]) -> Iterator[Message]:
    """One turn's lines as far as a bot attends to them. `voices` are the names it writes under."""
    counts: dict[tuple[str, str], int] = {}
    heard = 0
    for line in lines:
        if line.sender not in voices:
            count = counts.get((line.sender, line.recipient), 0) + 1
            if count > MOST_LINES_FROM_ONE or heard == MOST_LINES:
                continue
            counts[line.sender, line.recipient], heard = count, heard + 1
        yield line


def subject(meaning: Meaning) -> Intent:
    """An offer of defense and a request for it are about the same thing."""
    return Intent.ASK_DEFENSE if meaning.intent == Intent.OFFER_DEFENSE else meaning.intent


@dataclass
class Dealings:
    asked: dict[str, list[Meaning]] = field(default_factory=dict)
    """By each end, what he has asked and had no answer to."""
    promised: dict[tuple[str, Intent], Meaning] = field(default_factory=dict)
    """What each end has undertaken, by its subject."""

    def note(self, sender: str, recipient: str, meanings: tuple[Meaning, ...]) -> list[Meaning]:
        """Take in a line, and return the requests of its recipient that it answers."""
        waiting = self.asked.setdefault(recipient, [])
        intents = {it.intent for it in meanings}
        offers = [it for it in meanings if subject(it) in _OFFERS]
        # To ask for a defense in return is not to promise one.
        replies = {subject(it) for it in offers if it.intent != Intent.ASK_DEFENSE}
        answered = [it for it in waiting if it.intent in replies]
        refusal = next((it for it in meanings if it.intent == Intent.REFUSE), None)
        if refusal and refusal.target:
            answered = [it for it in waiting if it.intent == Intent.ASSAULT]
        elif not answered and (refusal or (Intent.AGREE in intents and not offers)):
            answered = waiting[-1:]
        self.asked[recipient] = [it for it in waiting if it not in answered]

        if refusal and (refusal.target or not answered):
            self.promised.pop((sender, Intent.ASK_DEFENSE), None)
            self.promised.pop((sender, Intent.ASSAULT), None)
            self.promised.pop((recipient, Intent.ASSAULT), None)
            self._withdraw(sender, Intent.ASSAULT)
        for request in answered:
            if refusal:
                self.promised.pop((recipient, request.intent), None)
            elif not offers or request.intent != Intent.ASSAULT or _is_repeated(request, offers):
                self.promised[sender, request.intent] = request
                if request.intent != Intent.ASK_DEFENSE:
                    self.promised[recipient, request.intent] = request
                offers = [it for it in offers if subject(it) != request.intent]
        for offer in offers:
            if offer.intent == Intent.OFFER_DEFENSE:
                self.promised[sender, Intent.ASK_DEFENSE] = offer
            else:
                self._withdraw(sender, offer.intent)
                self.asked[sender].append(offer)
        return answered

    def _withdraw(self, sender: str, intent: Intent) -> None:
        self.asked[sender] = [it for it in self.asked.get(sender, ()) if it.intent != intent]


def _is_repeated(request: Meaning, offers: list[Meaning]) -> bool:
    """Whether the answer is the same Assault, and not one proposed in its place."""
    return any(
        (None in (it.target, request.target) or it.target == request.target)
        and (None in (it.leader, request.leader) or it.leader == request.leader)
        for it in offers
        if it.intent == Intent.ASSAULT
    )
