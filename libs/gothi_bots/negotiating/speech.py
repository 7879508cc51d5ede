"""Puts what a bot has to say into words, a line for each listener."""

from collections import Counter
from dataclasses import dataclass, field

from gothi_bots.negotiating.temperament import lot
from gothi_bots.policy import Remark
from gothi_bots.talk.manners import COMMON, VOICES
from gothi_bots.talk.phrases import REQUESTS, STATEMENTS

_WAYS = {name: REQUESTS | STATEMENTS | COMMON | voice for name, voice in VOICES.items()}
_ANSWERS = frozenset({"yes", "no"})
_ACKNOWLEDGEMENTS = frozenset({"settled", "spurned", "dropped", "already", "to_what", "greet"})


@dataclass
class Speech:
    game: str
    turn: int
    gothi: str
    voice: str
    listeners: list[str]
    as_puppet: bool = False
    remarks: list[Remark] = field(default_factory=list)
    _drafts: dict[str, dict[str, str]] = field(default_factory=dict)
    _used: Counter[tuple[str, str]] = field(default_factory=Counter)

    def say(self, listener: str, *occasions: str, **blanks: str) -> None:
        if listener not in self.listeners:
            return
        for occasion in occasions:
            if occasion in REQUESTS and self.is_asking(listener):
                self._finish(listener)  # a line has one request, and so one button
            if {occasion, *self._drafts.get(listener, ())} >= _ANSWERS:
                self._finish(listener)  # nor does it run a yes and a no together
            draft = self._drafts.setdefault(listener, {})
            if occasion not in draft:
                draft[occasion] = self._way(listener, occasion).format(you=listener, **blanks)

    def _way(self, listener: str, occasion: str) -> str:
        """The ways to say a thing take turns, so that nobody hears the same one twice running."""
        ways = _WAYS[self.voice][occasion]
        start = int(lot(self.game, self.gothi, listener, occasion) * len(ways))
        self._used[listener, occasion] += 1
        return ways[(start + self.turn + self._used[listener, occasion]) % len(ways)]

    def lines_to(self, listener: str) -> int:
        return sum(it.recipient == listener for it in self.remarks)

    def has_words_for(self, listener: str) -> bool:
        return listener in self._drafts

    def is_asking(self, listener: str) -> bool:
        return not REQUESTS.keys().isdisjoint(self._drafts.get(listener, ()))

    def drop_mere_acknowledgement(self, listener: str) -> None:
        if _ACKNOWLEDGEMENTS.issuperset(self._drafts.get(listener, ())):
            self._drafts.pop(listener, None)

    def finish(self) -> None:
        for listener in list(self._drafts):
            self._finish(listener)

    def _finish(self, listener: str) -> None:
        text = " ".join(self._drafts.pop(listener).values())
        sender = self.gothi if self.as_puppet else None
        self.remarks.append(Remark(recipient=listener, text=text, sender=sender))
