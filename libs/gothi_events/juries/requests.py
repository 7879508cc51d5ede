"""What the gateway asks of juries."""

from typing import Generic

from gothi_events.api import Page
from gothi_events.juries.api import CaseLine, CaseSummary, CourtCase, JuryTicket
from gothi_events.juries.events import CitedLine
from gothi_events.juries.votes import Charge, Vote
from gothi_events.requests import AlthingCommand, AlthingRequest
from gothi_events.rpc import Answer


class BringCase(AlthingCommand[CourtCase]):
    game: str
    gothi: str
    charge: Charge
    statement: str
    lines: tuple[CitedLine, ...]


class CaseCommand(AlthingCommand[CourtCase]):
    case: str


class WithdrawCase(CaseCommand):
    pass


class AnswerCharge(CaseCommand):
    text: str


class CommitVote(CaseCommand):
    commitment: str


class RevealVote(CaseCommand):
    vote: Vote
    salt: str


class AppealVerdict(CaseCommand):
    pass


class AcceptVerdict(CaseCommand):
    pass


class RuleOnCase(CaseCommand):
    vote: Vote
    reasons: str


class CaseQuery(AlthingRequest[Answer], Generic[Answer]):
    case: str
    player: str | None


class GetCase(CaseQuery[CourtCase]):
    pass


class ListEvidence(CaseQuery[Page[CaseLine]]):
    after: str | None = None


class ListDecidedCases(AlthingRequest[Page[CaseSummary]]):
    after: str | None = None


class ListOwnCases(AlthingRequest[Page[CaseSummary]]):
    player: str
    after: str | None = None


class ListReferredCases(AlthingRequest[Page[CaseSummary]]):
    """Those on which this moderator may rule."""

    player: str
    after: str | None = None


class GetJuryTicket(AlthingRequest[JuryTicket]):
    player: str


class SetJuryTicket(AlthingCommand[JuryTicket]):
    serving: bool
