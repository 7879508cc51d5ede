from datetime import datetime, timedelta

from gothi_althing.desk.state import File
from gothi_events.desk.requests import ImposePenalty, LiftPenalty, SetModerator, SetVerified
from gothi_events.envelope import Fact
from gothi_events.requests import Identity
from gothi_events.rpc import Refused
from gothi_events.standing import (
    ModeratorAppointed,
    ModeratorDismissed,
    PenaltyImposed,
    PenaltyLifted,
    PlayerVerified,
    VerificationWithdrawn,
)


def set_moderator(
    file: File, target: Identity, request: SetModerator, now: datetime
) -> Fact | None:
    if file.standing.moderator == request.appointed:
        return None
    if not request.appointed:  # he may step down by himself
        return ModeratorDismissed(moderator=request.moderator)
    _check_is_a_member(target, "be a moderator")
    if not file.standing.is_good(now):
        raise Refused(409, "under_penalty", "He is suspended or banned. Lift that first.")
    return ModeratorAppointed(moderator=request.moderator)


def set_verified(file: File, target: Identity, request: SetVerified) -> Fact | None:
    _check_is_another(request.player, target)
    if file.standing.verified == request.verified:
        return None
    if not request.verified:
        return VerificationWithdrawn(moderator=request.moderator)
    _check_is_a_member(target, "be verified")
    return PlayerVerified(moderator=request.moderator)


def impose(
    file: File, target: Identity, request: ImposePenalty, penalty: str, now: datetime
) -> PenaltyImposed:
    _check_is_another(request.player, target)
    if file.standing.moderator and request.kind != "warning":
        raise Refused(409, "is_a_moderator", "He is a moderator. Dismiss him first.")
    return PenaltyImposed(
        penalty=penalty,
        kind=request.kind,
        until=now + timedelta(days=request.days) if request.days else None,
        moderator=request.moderator,
    )


def lift(file: File, target: Identity, request: LiftPenalty) -> PenaltyLifted | None:
    _check_is_another(request.player, target)
    if not (penalty := file.penalties.get(request.penalty)):
        raise Refused(404, "unknown_penalty", "This player has no such penalty.")
    if penalty.kind == "forfeit":
        raise Refused(409, "already_forfeited", "Only the operator can pay forfeited coins back.")
    if penalty.lifted_at:
        return None
    return PenaltyLifted(penalty=penalty.id, moderator=request.moderator)


def _check_is_another(moderator: str, target: Identity) -> None:
    if moderator == target.player:
        raise Refused(403, "own_file", "Another moderator must decide about you.")


def _check_is_a_member(target: Identity, what: str) -> None:
    if target.guest or target.bot:
        kind = "A guest" if target.guest else "A bot account"
        raise Refused(409, "not_a_member", f"{kind} cannot {what}.")
