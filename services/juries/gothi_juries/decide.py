"""What each player may do in a case, and when the court itself must act."""

from datetime import datetime

from gothi_events.juries import events, requests
from gothi_events.juries.api import CaseAction, CaseRole
from gothi_events.juries.settings import JurySettings
from gothi_events.juries.votes import Stage, commitment
from gothi_events.rpc import Refused
from gothi_juries.case import Case
from gothi_juries.fees import next_payment
from gothi_juries.state import Matter, Member
from gothi_juries.verdicts import kept_from_judging, may_appeal
from gothi_runtime.tasks import AT_ONCE


def due(matter: Matter) -> datetime | None:
    if docket := matter.docket:
        return (
            AT_ONCE if docket.to_review or (docket.waiting and docket.table is not None) else None
        )
    case = matter.case
    if case is None or case.stage == "closed":
        return None
    return AT_ONCE if next_payment(case) or _all_have_acted(case) else case.deadline


def _all_have_acted(case: Case) -> bool:
    match case.stage:
        case "waiting":
            return case.filed is None or case.table is not None
        case "answer":
            return case.accused in case.written
        case "commit":
            return len(case.round.commitments) == len(case.round.jurors)
        case "reveal":
            return len(case.round.votes) == len(case.round.commitments)
        case "ruling":
            return case.round.ruling is not None
        case "appeal":
            return not may_appeal(case)
    return True


def unknown_case() -> Refused:
    return Refused(404, "unknown_case", "There is no case with this id.")


def known_to(matter: Matter | None, player: str | None) -> Case:
    """Until it is heard, a case does not exist for anyone but its accuser."""
    case = matter.case if matter else None
    if case is None or not (case.rounds or player in case.accusers):
        raise unknown_case()
    return case


def role_of(case: Case, player: str | None, member: Member, now: datetime) -> CaseRole | None:
    if player in case.parties:
        return "accuser" if player in case.accusers else "accused"
    if any(player in it.jurors for it in case.rounds):
        return "juror"
    ruled = any(it.ruling and it.ruling.moderator == player for it in case.rounds)
    may_rule = case.stage == "ruling" and player not in kept_from_judging(case)
    return "moderator" if member.may_rule(now) and (ruled or may_rule) else None


def sees_evidence(case: Case, role: CaseRole | None, member: Member, now: datetime) -> bool:
    """Who judges reads others' chat only for as long as the case is open."""
    if role in ("juror", "moderator"):
        return case.stage != "closed" and member.standing.is_good(now)
    return role is not None


def actions_of(case: Case, player: str | None, role: CaseRole | None) -> tuple[CaseAction, ...]:
    stage, sitting = case.stage, role == "juror" and player in case.round.jurors
    unrevealed = sitting and player in case.round.commitments.keys() - case.round.votes.keys()
    ruling = role == "moderator" and stage == "ruling" and not case.round.ruling
    possible: dict[CaseAction, bool] = {
        "withdraw": role == "accuser" and stage == "waiting" and case.table is None,
        "answer": role == "accused" and stage in _ANSWERABLE,
        "commit": sitting and stage == "commit",
        "reveal": unrevealed and stage == "reveal",
        "appeal": player in may_appeal(case),
        "rule": ruling and player not in kept_from_judging(case),
    }
    return tuple(action for action, allowed in possible.items() if allowed)


_ANSWERABLE: tuple[Stage, ...] = ("answer", "draw", "commit", "ruling", "appeal")


def check_length(field: str, text: str, settings: JurySettings) -> None:
    if len(text) > settings.max_statement_chars:
        raise Refused(
            422,
            "statement_too_long",
            f"{field}: this has at most {settings.max_statement_chars} characters "
            f"(GOTHI_MAX_STATEMENT_CHARS), and yours has {len(text)}.",
        )


def withdraw(case: Case, request: requests.WithdrawCase) -> events.CaseDecided | None:
    if request.player != case.brought.complaint.accuser:
        raise Refused(403, "not_a_party", "Only who brought a case can withdraw it.")
    if case.decided and case.decided.outcome == "withdrawn":
        return None
    if case.stage != "waiting" or case.table is not None:
        raise _wrong_stage(case, "A case can be withdrawn only while its game runs")
    if not case.filed:  # its hold may be on the way to the ledger
        raise _wrong_stage(case, "The case is still being filed. Try again in a moment")
    return events.CaseDecided(outcome="withdrawn")


def answer(
    case: Case, request: requests.AnswerCharge, settings: JurySettings
) -> events.ChargeAnswered:
    if request.player != case.accused or not case.rounds:
        raise Refused(403, "not_a_party", "Only the accused can answer the charge.")
    check_length("text", request.text, settings)
    if case.stage not in _ANSWERABLE:
        raise _wrong_stage(case, "An answer cannot come after the votes")
    _check_revisions(case, request.player, settings)
    return events.ChargeAnswered()


def commit(
    case: Case, request: requests.CommitVote, settings: JurySettings
) -> events.VoteCommitted | None:
    _check_juror(case, request.player)
    if case.round.commitments.get(request.player) == request.commitment:
        return None
    if case.stage != "commit":
        raise _wrong_stage(case, "The time to seal a vote is over")
    _check_revisions(case, request.player, settings)
    return events.VoteCommitted(juror=request.player, commitment=request.commitment)


def reveal(case: Case, request: requests.RevealVote) -> events.VoteRevealed | None:
    juror = request.player
    _check_juror(case, juror)
    if case.stage != "reveal" and juror not in case.round.votes:
        raise _wrong_stage(case, "Votes are revealed after the sealing, and before the verdict")
    if case.round.commitments.get(juror) != commitment(case.id, juror, request.vote, request.salt):
        raise Refused(422, "wrong_reveal", "This vote and salt are not those that you sealed.")
    if juror in case.round.votes:
        return None
    return events.VoteRevealed(juror=juror, vote=request.vote, salt=request.salt)


def rule(case: Case, request: requests.RuleOnCase, settings: JurySettings) -> events.CaseRuled:
    if request.player in kept_from_judging(case) or not case.rounds:
        raise Refused(403, "not_impartial", "You sat at this table, or judged this case before.")
    check_length("reasons", request.reasons, settings)
    if case.stage != "ruling" or case.round.ruling:
        raise _wrong_stage(case, "This case does not wait for a moderator's ruling")
    return events.CaseRuled(moderator=request.player, vote=request.vote)


def appeal(
    case: Case, request: requests.AppealVerdict, settings: JurySettings
) -> events.AppealLodged | None:
    if case.appeal and case.appeal.appellant == request.player:
        return None
    _check_appellant(case, request.player)
    deposit = case.brought.fee_millionths * settings.appeal_jury_size
    return events.AppealLodged(appellant=request.player, deposit_millionths=deposit)


def accept(case: Case, request: requests.AcceptVerdict) -> events.VerdictAccepted | None:
    if request.player in case.accepted:
        return None
    _check_appellant(case, request.player)
    return events.VerdictAccepted(party=request.player)


def _check_appellant(case: Case, player: str) -> None:
    if player not in case.parties:
        raise Refused(403, "not_a_party", "Only the accused or an accuser can do this.")
    if player not in may_appeal(case) or case.appeal:
        raise Refused(
            409,
            "no_appeal",
            "A case has one appeal, for who lost its first round, and none is open to you now.",
        )


def _check_juror(case: Case, player: str) -> None:
    if not case.rounds or player not in case.round.jurors:
        raise Refused(403, "not_a_juror", "You are not on the jury that hears this case now.")


def _check_revisions(case: Case, player: str, settings: JurySettings) -> None:
    if case.written.get(player, 0) > settings.max_case_revisions:
        raise Refused(
            429,
            "too_many_revisions",
            f"This can be changed {settings.max_case_revisions} times (GOTHI_MAX_CASE_REVISIONS).",
        )


def _wrong_stage(case: Case, why: str) -> Refused:
    return Refused(409, "wrong_stage", f"{why}. The case's stage is {case.stage}.")
