"""A case from its bond to its last fee. Chance gives the votes, and the juries' code the rest."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from gothi_cli.economy import assumptions as assumed
from gothi_cli.economy.hall import event
from gothi_cli.economy.treasury import Treasury
from gothi_events.envelope import Fact
from gothi_events.juries import events
from gothi_events.juries.requests import AppealVerdict
from gothi_events.juries.votes import Vote
from gothi_events.settings import Settings
from gothi_juries import decide, fees, verdicts
from gothi_juries.case import Case, evolve_case
from gothi_rules.values import to_millionths


class Hearing:
    """One player's case against another, about the game that the treasury settled last."""

    def __init__(
        self,
        key: str,
        table: Sequence[str],
        now: datetime,
        settings: Settings,
        treasury: Treasury,
        chance: Random,
    ) -> None:
        self._now, self._settings, self._treasury, self._chance = now, settings, treasury, chance
        accuser, self._accused = chance.sample(table, 2)
        self._guilty = chance.random() < assumed.GUILTY
        brought = events.CaseBrought(
            game="",
            charge="abuse",
            complaint=events.Complaint(against="", accuser=accuser),
            bond_millionths=to_millionths(settings.case_bond),
            fee_millionths=to_millionths(settings.jury_fee),
        )
        self._case = Case.begin(event(key, brought, now), brought)
        self._enter(events.CaseFiled(accused=self._accused, gothi="", bot=False, held=True))
        self._enter(events.CaseCalled(table=tuple(table)))

    def hold(self, volunteers: Sequence[str]) -> None:
        case, settings = self._case, self._settings
        self._enter(events.HearingOpened(exhibits=(), answer_by=self._now))
        self._round(volunteers, settings.jury_size)
        if (losers := verdicts.may_appeal(case)) and self._chance.random() < assumed.APPEALED:
            lodged = decide.appeal(case, AppealVerdict(player=losers[0], case=case.id), settings)
            assert lodged
            self._enter(lodged)
            if case.appeal:  # an accuser's falls if he cannot pay the deposit
                self._round(volunteers, settings.appeal_jury_size)
        evolve_case(case, event(case.id, verdicts.final(case), self._now))
        if "forfeit" in verdicts.penalties(case):
            self._treasury.forfeit(case.id, self._accused)
        self._pay()

    def _round(self, volunteers: Sequence[str], size: int) -> None:
        case, now = self._case, self._now
        eligible = set(volunteers) - verdicts.kept_from_judging(case)
        if len(eligible) < size:
            self._enter(events.CaseReferred(size=size, pool_size=len(eligible), rule_by=now))
            self._enter(events.CaseRuled(moderator="moderator", vote=self._vote()))
        else:
            self._enter(events.DrawPrepared(pool=tuple(eligible), seed=str(self._chance.random())))
            self._enter(events.DrawAnnounced(size=size, pool_hash="", seed_hash=""))
            self._enter(events.JuryDrawn(jurors=verdicts.jury_of(case), commit_by=now))
            for juror in case.round.jurors:
                self._enter(events.VoteRevealed(juror=juror, vote=self._vote(), salt=""))
        verdict, penalty = verdicts.verdict_of(case)
        self._enter(events.VerdictReached(verdict=verdict, penalty=penalty, appeal_by=now))

    def _vote(self) -> Vote:
        is_right = self._chance.random() < assumed.JUROR_IS_RIGHT
        return "forfeit" if self._guilty == is_right else "not_guilty"

    def _enter(self, fact: Fact) -> None:
        evolve_case(self._case, event(self._case.id, fact, self._now))
        self._pay()

    def _pay(self) -> None:
        case, now = self._case, self._now
        while owed := fees.next_payment(case):
            paid = self._treasury.pay(case.id, owed.step, owed.legs, now)
            evolve_case(case, event(case.id, events.CasePaid(step=owed.step, paid=paid), now))
