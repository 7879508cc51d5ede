"""What a bot means to do this turn and what it has said, as the talk goes on."""

from dataclasses import dataclass, field

from gothi_bots.negotiating.outlook import Outlook, Terms
from gothi_bots.negotiating.speech import Speech
from gothi_rules.position import Pledge
from gothi_rules.values import Pair


@dataclass
class Venture:
    """A joint Assault. `company` is the leader's, which the others support."""

    target: str
    leader: str
    company: str
    waiting: list[str] = field(default_factory=list)
    """Those who were asked and have not answered. They may come all the same."""
    sworn: list[str] = field(default_factory=list)
    feigned: bool = False


@dataclass(frozen=True)
class Guard:
    """A promise to support a friend's defense."""

    friend: str
    house: str
    company: str


@dataclass
class Plan:
    outlook: Outlook
    speech: Speech
    venture: Venture | None = None
    guard: Guard | None = None
    stand: str | None = None
    """The Longhouse of its own where it has said that it will be."""
    leak: Pair | None = None
    terms: Terms | None = None
    pledges: dict[str, Pledge] = field(default_factory=dict)
    gifts: dict[str, str] = field(default_factory=dict)
    sworn: set[str] = field(default_factory=set)
    """Those with whom it has agreed an alliance or a truce this turn."""
    spoke_freely: set[str] = field(default_factory=set)
    foes: list[str] = field(default_factory=list)
    """Those whom it expects at its door."""
    plots: dict[str, str] = field(default_factory=dict)
    """Where each Gothi is said to be marching."""
    terms_told: dict[str, Terms] = field(default_factory=dict)
    terms_dropped: list[Terms] = field(default_factory=list)
    _done: set[tuple[str, ...]] = field(default_factory=set)

    def once(self, *what: str) -> bool:
        """True the first time in a turn. It is what keeps talk between bots from going round."""
        first = what not in self._done
        self._done.add(what)
        return first

    def has(self, *what: str) -> bool:
        return what in self._done

    @property
    def spare(self) -> int:
        """How many of its companies are promised to nothing."""
        return len(self.outlook.mine) - sum(map(bool, (self.venture, self.guard, self.stand)))

    def is_ally(self, gothi: str) -> bool:
        return gothi in self.outlook.allies or (gothi in self.sworn and gothi in self.pledges)

    def is_confidant(self, gothi: str) -> bool:
        """Whether he has talked to it in words of his own, and has not lost its trust.

        Bots settle a turn among themselves before a person has read a line. Without a first
        call on their spears, he would find them all promised.
        """
        before = any(gothi in past.spoke_freely for past in self.outlook.pasts)
        return (
            (before or gothi in self.spoke_freely)
            and self.trust(gothi) > -0.5
            and gothi != self.outlook.overlord
        )

    def is_friend(self, gothi: str | None) -> bool:
        """Whether it would be a betrayal to assault him."""
        outlook = self.outlook
        if gothi is None or gothi in self.foes:
            return False
        courted = self.pledges.get(gothi, "contact") != "contact" or self.has("spared", gothi)
        if courted or gothi in self.sworn or (self.guard and gothi == self.guard.friend):
            return True
        return gothi not in outlook.holdouts and (
            gothi in outlook.allies or gothi in outlook.truces
        )

    def trust(self, gothi: str) -> float:
        return self.outlook.trust[gothi] + 0.8 * (gothi in self.sworn) - 1.5 * (gothi in self.foes)

    def call_off(self, but: str | None = None) -> None:
        """Leave the venture, and tell all who count on it."""
        if venture := self.venture:
            self.venture = None
            for gothi in (*venture.waiting, *venture.sworn):
                if gothi != but:
                    self.speech.say(gothi, "call_off", "regret", target=venture.target)
