"""A clock with no server: the test says what time it is."""

from datetime import UTC, datetime

from gothi_clock import decide
from gothi_clock.state import Clock, evolve
from gothi_events import (
    Event,
    GameStarted,
    IntelGathered,
    PhaseStarted,
    ReadinessDeclared,
    TurnClosed,
    TurnReconciled,
)
from gothi_events.game import Occupant
from gothi_events.terms import PHASES, USUAL_TERMS, Phases, Terms
from gothi_reporter.decide import written
from gothi_reporter.state import Newsroom
from gothi_rules import Ruleset, Sheet, reconcile
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.tables import Rows


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def custom(*seconds, **terms):
    phases = Phases(**dict(zip(PHASES, seconds, strict=True)))
    return Terms(format="custom", phases=phases, **{"substitutes": False} | terms)


def usual(format, **terms):
    return USUAL_TERMS[format].model_copy(update={"substitutes": False} | terms)


class Game:
    def __init__(self, terms, start, kind="private", bots=()):
        started = GameStarted(
            kind=kind,
            terms=terms,
            ruleset=Ruleset(),
            pot=7,
            seats={name: Occupant(player=name, bot=name in bots) for name in CLASSIC_NAMES},
            seed="saga",
            seed_hash="",
        )
        self.now = start
        self.senders = ["Aud"]
        self.outages = []
        self.phases = []
        self.clock = Clock(start=started, position=started.opening())
        self.tick()

    def happen(self, fact):
        evolve(self.clock, Event.of(fact, source="test", subject="game", time=self.now), Rows(""))

    def ready(self, phase, names=CLASSIC_NAMES):
        for name in names:
            self.happen(ReadinessDeclared(turn=self.clock.turn, gothi=name, phase=phase))

    def tick(self, now=None):
        """What the clock does now. A closed turn is reconciled and reported on the spot."""
        self.now = now or self.now
        fact = decide.before_the_tick(self.clock, self.now)
        fact = fact or decide.tick(self.clock, self.now, self.outages)
        if fact:
            self.happen(fact)
        if isinstance(fact, PhaseStarted):
            self.phases.append((self.now, fact))
        if isinstance(fact, TurnClosed):
            sheets = dict.fromkeys(self.senders, Sheet())
            self.happen(TurnReconciled(outcome=reconcile(self.clock.position, sheets)))
            self.happen(IntelGathered(turn=fact.turn, findings={}, citations={}))
            self.happen(written(Newsroom(**dict(self.clock))))
        return fact

    def run(self, until, lateness=None):
        """Tick whenever it is due, or that much later."""
        while (due := decide.due(self.clock)) and (due := max(due, self.now)) < until:
            self.tick(due + lateness if lateness and due > self.now else due)

    def ends(self, phase):
        return [fact.ends_at for _, fact in self.phases if fact.phase == phase]
