"""The handlers of players' commands."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from gothi_events.envelope import Fact, new_id
from gothi_events.juries import events, requests
from gothi_events.juries.api import CourtCase, JuryTicket
from gothi_events.ledger import player_account
from gothi_events.requests import GetBalance
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_juries import bringing, decide, queries, views
from gothi_juries.case import Case
from gothi_juries.state import Matter, Member
from gothi_rules.values import amount_text, from_millionths, to_millionths
from gothi_runtime.owner import Owner
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import AT_ONCE

Court = Owner[Matter]


@dataclass
class Commands:
    settings: Settings
    personal: Personal

    async def bring(self, owner: Court, request: requests.BringCase) -> CourtCase:
        key = new_id()

        async def bring(_: Matter | None) -> events.CaseBrought:
            fact = await bringing.brought(self.settings, owner, request)
            await _vested_if_signed(owner, request.player, fact.bond_millionths)
            await self.personal.put(*views.statement_at(request.player, key), request.statement)
            return fact

        event = await owner.command(request, key, bring, fence=events.CASE)
        assert event
        return await self._settled(owner, event.subject, request.player)

    async def withdraw(self, owner: Court, request: requests.WithdrawCase) -> CourtCase:
        return await self._command(owner, request, lambda case: decide.withdraw(case, request))

    async def answer(self, owner: Court, request: requests.AnswerCharge) -> CourtCase:
        async def answer(case: Case) -> Fact:
            fact = decide.answer(case, request, self.settings)
            await self.personal.put(*views.answer_at(request.player, case.id), request.text)
            return fact

        return await self._command(owner, request, answer)

    async def commit(self, owner: Court, request: requests.CommitVote) -> CourtCase:
        return await self._command(
            owner, request, lambda case: decide.commit(case, request, self.settings)
        )

    async def reveal(self, owner: Court, request: requests.RevealVote) -> CourtCase:
        return await self._command(owner, request, lambda case: decide.reveal(case, request))

    async def rule(self, owner: Court, request: requests.RuleOnCase) -> CourtCase:
        async def rule(case: Case) -> Fact:
            fact = decide.rule(case, request, self.settings)
            await self.personal.put(*views.reasons_at(request.player, case.id), request.reasons)
            return fact

        return await self._command(owner, request, rule)

    async def accept(self, owner: Court, request: requests.AcceptVerdict) -> CourtCase:
        return await self._command(owner, request, lambda case: decide.accept(case, request))

    async def appeal(self, owner: Court, request: requests.AppealVerdict) -> CourtCase:
        async def appeal(case: Case) -> Fact | None:
            fact = decide.appeal(case, request, self.settings)
            if fact:
                deposit = fact.deposit_millionths
                vested = await _vested_if_signed(owner, request.player, deposit)
                if vested < deposit and request.player != case.accused:
                    raise _cannot_pay(amount_text(from_millionths(deposit)))
            return fact

        shown = await self._command(owner, request, appeal)
        matter = await owner.state(request.case)
        if matter and matter.case and not matter.case.appeal:  # he spent the coins meanwhile
            raise _cannot_pay("more")
        return shown

    async def _command(
        self,
        owner: Court,
        request: requests.CaseCommand,
        decision: Callable[[Case], Fact | Awaitable[Fact | None] | None],
    ) -> CourtCase:
        await owner.command(
            request,
            request.case,
            lambda matter: decision(decide.known_to(matter, request.player)),
            fence=events.CASE,
        )
        return await self._settled(owner, request.case, request.player)

    async def _settled(self, owner: Court, case: str, player: str) -> CourtCase:
        """The case, once all that follows at once has followed."""
        with suppress(Refused):  # the command is stored, even if the ledger is away
            await owner.until(case, lambda matter: decide.due(matter) != AT_ONCE)
        return await queries.show(self.personal, owner, case, player)


async def _vested_if_signed(owner: Court, player: str, millionths: int) -> int:
    """Whoever has the coins must sign for them, or a wallet would spare him every bond."""
    balance = await owner.bus.ask(GetBalance(account=player_account(player)))
    if not balance.frozen:
        balance.check_signed(from_millionths(millionths))
    return to_millionths(balance.spendable)


def _cannot_pay(amount: str) -> Refused:
    return Refused(
        409,
        "cannot_pay_jury",
        f"An appeal pays its jury, so you need {amount} vested GTH.",
    )


async def set_ticket(owner: Court, request: requests.SetJuryTicket) -> JuryTicket:
    def change(matter: Matter | None) -> Fact | None:
        member = matter.member if matter and matter.member else Member()
        if request.serving and not member.standing.verified:
            raise Refused(403, "not_verified", "Only a verified player can serve on a jury.")
        if request.serving == member.serving:
            return None
        return events.JuryPoolJoined() if request.serving else events.JuryPoolLeft()

    await owner.command(request, request.player, change, fence=events.JURY_POOL)
    return JuryTicket(serving=request.serving)
