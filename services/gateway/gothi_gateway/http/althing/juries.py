"""Routes of cases and juries."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import AwareDatetime, BeforeValidator, Field

from gothi_events.api import Page
from gothi_events.juries import requests
from gothi_events.juries.api import CaseLine, CaseSummary, CourtCase, CourtTerms, JuryTicket
from gothi_events.juries.events import CitedLine
from gothi_events.juries.votes import Charge, Vote
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Anyone, Caller, CommandFields, OwnCommandFields, Shared, Who
from gothi_gateway.http.roles import MemberFields, Moderator, ModeratorFields
from gothi_gateway.http.typed import Cursor, Id, Prose
from gothi_rules.reading import Tidied, tidy_word
from gothi_rules.values import Name

router = APIRouter(tags=["juries"])

_Vote = Annotated[Vote, BeforeValidator(tidy_word)]


class LineCitation(Tidied):
    """These three of a message, as you were given them."""

    sender: Name
    recipient: Name
    sent_at: AwareDatetime


class NewCase(Tidied):
    game: Name
    gothi: Name
    charge: Annotated[Charge, BeforeValidator(tidy_word)]
    statement: Prose
    lines: tuple[LineCitation, ...] = ()


class ChargeAnswer(Tidied):
    text: Prose


class SealedVote(Tidied):
    """The SHA-256, in hex, of `CASE|PLAYER|VOTE|SALT`."""

    commitment: str = Field(pattern="^[0-9a-f]{64}$")


class OpenedVote(Tidied):
    vote: _Vote
    salt: str = Field(pattern="^[0-9A-Za-z_-]{1,128}$")


class CaseRuling(Tidied):
    vote: _Vote
    reasons: Prose


@router.get("/court")
async def get_court_terms(backend: Shared) -> CourtTerms:
    """What a case costs, and the limits on bringing one."""
    settings = backend.settings
    return CourtTerms(
        bond=settings.case_bond,
        fee=settings.jury_fee,
        jury_size=settings.jury_size,
        appeal_jury_size=settings.appeal_jury_size,
        max_cited_lines=settings.max_cited_lines,
        max_statement_chars=settings.max_statement_chars,
        dispute_window_seconds=settings.dispute_window_seconds,
        suspension_seconds=settings.case_suspension_seconds,
    )


@router.post("/cases", status_code=201)
async def bring_case(command: MemberFields, body: NewCase, backend: Shared) -> CourtCase:
    """Accuse a Gothi of a game that you play or played. It is heard after the game."""
    await backend.checked_game(body.game)
    lines = tuple(CitedLine(**dict(it)) for it in body.lines)
    return await backend.bus.ask(requests.BringCase(**command, **dict(body) | {"lines": lines}))


@router.get("/cases")
async def list_decided_cases(caller: Who, after: Cursor = None) -> Page[CaseSummary]:
    """The cases that were heard and are closed, the latest first."""
    request = requests.ListDecidedCases(after=after, request_id=caller.request_id)
    return await caller.backend.bus.ask(request)


@router.get("/cases/{id}")
async def get_case(caller: Anyone, id: Id) -> CourtCase:
    """A case, as far as your role in it lets you see it."""
    request = requests.GetCase(case=id, player=caller.player, request_id=caller.request_id)
    return await caller.backend.bus.ask(request)


@router.get("/cases/{id}/evidence")
async def list_evidence(caller: Anyone, id: Id, after: Cursor = None) -> Page[CaseLine]:
    """The cited lines and those around them, Comm by Comm. It is empty until the hearing."""
    return await caller.backend.bus.ask(
        requests.ListEvidence(
            case=id, player=caller.signed_in(), after=after, request_id=caller.request_id
        )
    )


@router.delete("/cases/{id}")
async def withdraw_case(command: OwnCommandFields, id: Id, backend: Shared) -> CourtCase:
    """Take your case back while its game runs. The accused never hears of it."""
    return await backend.bus.ask(requests.WithdrawCase(**command, case=id))


@router.put("/cases/{id}/answer")
async def answer_charge(
    command: OwnCommandFields, id: Id, body: ChargeAnswer, backend: Shared
) -> CourtCase:
    """Answer as the accused, in place of any earlier answer. The jury is then drawn."""
    return await backend.bus.ask(requests.AnswerCharge(**command, case=id, text=body.text))


@router.put("/cases/{id}/commitment")
async def commit_vote(
    command: CommandFields, id: Id, body: SealedVote, backend: Shared
) -> CourtCase:
    """Seal your vote as a juror. Keep the salt: without it you cannot reveal the vote."""
    return await backend.bus.ask(requests.CommitVote(**command, case=id, **dict(body)))


@router.put("/cases/{id}/vote")
async def reveal_vote(
    command: CommandFields, id: Id, body: OpenedVote, backend: Shared
) -> CourtCase:
    """Reveal the vote that you sealed, which makes it count and earns your fee."""
    return await backend.bus.ask(requests.RevealVote(**command, case=id, **dict(body)))


@router.put("/cases/{id}/appeal")
async def appeal_verdict(command: OwnCommandFields, id: Id, backend: Shared) -> CourtCase:
    """Appeal a first verdict that went against you."""
    return await backend.bus.ask(requests.AppealVerdict(**command, case=id))


@router.put("/cases/{id}/acceptance")
async def accept_verdict(command: OwnCommandFields, id: Id, backend: Shared) -> CourtCase:
    """Give up your appeal, so that the case need not wait for it."""
    return await backend.bus.ask(requests.AcceptVerdict(**command, case=id))


@router.get("/players/me/cases")
async def list_own_cases(caller: Anyone, after: Cursor = None) -> Page[CaseSummary]:
    """The cases in which you are a party or a juror: the open ones first, then the latest."""
    return await caller.backend.bus.ask(
        requests.ListOwnCases(player=caller.signed_in(), after=after, request_id=caller.request_id)
    )


@router.get("/players/me/jury-ticket")
async def get_jury_ticket(caller: Anyone) -> JuryTicket:
    """Whether you can be drawn for a jury."""
    request = requests.GetJuryTicket(player=caller.signed_in(), request_id=caller.request_id)
    return await caller.backend.bus.ask(request)


@router.put("/players/me/jury-ticket")
async def take_jury_ticket(command: CommandFields, backend: Shared) -> JuryTicket:
    """Offer to serve on juries. You must be verified."""
    return await backend.bus.ask(requests.SetJuryTicket(**command, serving=True))


@router.delete("/players/me/jury-ticket")
async def return_jury_ticket(command: OwnCommandFields, backend: Shared) -> JuryTicket:
    """Be drawn no more. You stay on any jury that you are on."""
    return await backend.bus.ask(requests.SetJuryTicket(**command, serving=False))


@router.get("/desk/cases")
async def list_referred_cases(caller: Moderator, after: Cursor = None) -> Page[CaseSummary]:
    """The cases that have no jury and on which you may rule, the oldest first."""
    return await caller.backend.bus.ask(
        requests.ListReferredCases(
            player=caller.signed_in(), after=after, request_id=caller.request_id
        )
    )


@router.put("/desk/cases/{id}/ruling")
async def rule_on_case(
    command: ModeratorFields, id: Id, body: CaseRuling, backend: Shared
) -> CourtCase:
    """Rule in a jury's place. The parties read your reasons."""
    return await backend.bus.ask(requests.RuleOnCase(**command, case=id, **dict(body)))


async def exported(caller: Caller) -> dict[str, object]:
    player = caller.signed_in()
    summaries = await all_of(caller, lambda at: requests.ListOwnCases(player=player, after=at))
    cases = [await get_case(caller, it.id) for it in summaries]
    return {"cases": cases, "jury_ticket": await get_jury_ticket(caller)}
