"""G4: the one way from a case to a viewer. What is not here stays in."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from gothi_events.juries import api
from gothi_juries import decide, fees
from gothi_juries.case import Case, Round
from gothi_juries.state import Member
from gothi_rules.values import from_millionths

Place = tuple[str, str]
"""Of a text in `Personal`."""


def statement_at(accuser: str, case: str) -> Place:
    return accuser, f"juries.{case}.statement"


def answer_at(accused: str, case: str) -> Place:
    return accused, f"juries.{case}.answer"


def reasons_at(moderator: str, case: str) -> Place:
    return moderator, f"juries.{case}.reasons"


@dataclass
class View:
    case: Case
    player: str | None
    member: Member
    now: datetime

    @cached_property
    def role(self) -> api.CaseRole | None:
        return decide.role_of(self.case, self.player, self.member, self.now)

    @property
    def sees_evidence(self) -> bool:
        return decide.sees_evidence(self.case, self.role, self.member, self.now)

    def summary(self) -> api.CaseSummary:
        case = self.case
        decided = case.decided if case.stage == "closed" else None
        return api.CaseSummary(
            id=case.id,
            charge=case.brought.charge,
            # Before the hearing, his own name would unmask a puppeteer.
            gothi=case.filed.gothi
            if case.filed and case.rounds
            else case.brought.complaint.against,
            stage=case.stage,
            brought_at=case.brought_at,
            deadline=case.deadline,
            outcome=decided.outcome if decided else None,
            penalty=decided.penalty if decided else None,
            role=self.role,
            actions=decide.actions_of(case, self.player, self.role),
        )

    def places(self) -> list[Place]:
        """The texts that he may read. A moderator may always read his own."""
        case, complaints = self.case, self.case.complaints.items()
        places = [statement_at(it.accuser, key) for key, it in complaints if it.accuser]
        places += [reasons_at(it.ruling.moderator, case.id) for it in case.rounds if it.ruling]
        if case.accused and case.accused in case.written:
            places.append(answer_at(case.accused, case.id))
        return [it for it in places if self.sees_evidence or it[0] == self.player]

    def whole(self, texts: dict[Place, str | None]) -> api.CourtCase:
        case, appeal = self.case, self.case.appeal if len(self.case.rounds) > 1 else None
        # The game would lead a juror to the profiles behind its saga names.
        party = self.role in ("accuser", "accused")
        his_bond = party and self.player == case.brought.complaint.accuser
        his_appeal = appeal is not None and appeal.appellant == self.player
        forfeited = case.forfeited_millionths if party and case.rounds else None
        return api.CourtCase(
            **dict(self.summary()),
            game=case.brought.game if party else None,
            complaints=self._complaints(texts) if self.sees_evidence else (),
            answer=texts.get(answer_at(case.accused or "", case.id)),
            rounds=tuple(
                self._round(n, it, texts) for n, it in enumerate(case.rounds, 1) if it.size
            ),
            timeline=tuple(case.timeline),
            appellant=(
                ("accused" if appeal.appellant == case.accused else "accuser") if appeal else None
            ),
            joined_to=case.decided.joined_to if case.decided else None,
            ballot=self._ballot(),
            bond=from_millionths(fees.bond_posted(case)) if his_bond else None,
            bond_lost=his_bond and fees.bond_lost(case) and bool(fees.bond_posted(case)),
            deposit=from_millionths(fees.deposit_posted(case)) if his_appeal else None,
            forfeited=None if forfeited is None else from_millionths(forfeited),
        )

    def _complaints(self, texts: dict[Place, str | None]) -> tuple[api.CaseComplaint, ...]:
        return tuple(
            api.CaseComplaint(
                accuser=it.accuser_gothi,
                against=it.against,
                statement=texts.get(statement_at(it.accuser or "", key)),
                lines=it.lines,
                signal=it.signal,
                yours=it.accuser == self.player,
            )
            for key, it in self.case.complaints.items()
        )

    def _round(self, number: int, round: Round, texts: dict[Place, str | None]) -> api.CaseRound:
        case, announced, reached = self.case, round.announced, round.reached
        opened = case.stage == "closed" and not round.referred
        counted = reached is not None and not round.referred
        return api.CaseRound(
            heard_by="moderator" if round.referred else "jury",
            size=round.size,
            pool_size=round.pool_size,
            pool_hash=announced.pool_hash if announced else None,
            seed_hash=announced.seed_hash if announced else None,
            seed=round.seed if opened else None,
            pool=round.pool if opened else None,
            jurors=round.jurors if opened else None,
            committed=len(round.commitments),
            revealed=len(round.votes),
            # Sorted, since the order of the reveals would tell whose each is.
            votes=dict(Counter(sorted(round.votes.values()))) if counted else None,
            verdict=reached.verdict if reached else None,
            penalty=reached.penalty if reached else None,
            reasons=texts.get(reasons_at(round.ruling.moderator, case.id))
            if round.ruling
            else None,
            fees_paid=fees.fees_paid(case, number),
        )

    def _ballot(self) -> api.CaseBallot | None:
        for round in self.case.rounds:
            if self.player and (sealed := round.commitments.get(self.player)):
                return api.CaseBallot(commitment=sealed, vote=round.votes.get(self.player))
        return None
