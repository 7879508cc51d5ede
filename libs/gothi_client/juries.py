import secrets
from collections.abc import Iterable

from gothi_client.calls import Calls, path_of
from gothi_events.api import Message, Page, Visitor
from gothi_events.juries.api import CaseLine, CaseSummary, CourtCase, CourtTerms, JuryTicket
from gothi_events.juries.votes import VOTES, Charge, Vote, commitment, pool_hash
from gothi_rules.draws import draw, seed_hash
from gothi_rules.values import Value

_TICKET = "/players/me/jury-ticket"


class Ballot(Value):
    """A sealed vote. Keep it until `reveal`: the server knows only its hash."""

    case: str
    vote: Vote
    salt: str


class JuryCalls(Calls):
    """`client.juries`."""

    async def terms(self) -> CourtTerms:
        return await self._call(CourtTerms, "GET", "/court")

    async def bring(
        self, game: str, gothi: str, charge: Charge, statement: str, lines: Iterable[Message] = ()
    ) -> CourtCase:
        """Accuse a Gothi, citing messages as `messages` or the feed gave them."""
        cited = [it.model_dump(include={"sender", "recipient", "sent_at"}) for it in lines]
        body = {"game": game, "gothi": gothi, "charge": charge, "statement": statement}
        return await self._call(CourtCase, "POST", "/cases", body | {"lines": cited})

    async def case(self, case: str) -> CourtCase:
        return await self._call(CourtCase, "GET", path_of("cases", case))

    async def evidence(self, case: str) -> list[CaseLine]:
        return await self._all(Page[CaseLine], path_of("cases", case, "evidence"), None)

    async def mine(self) -> list[CaseSummary]:
        """The cases in which you are a party or a juror."""
        return await self._all(Page[CaseSummary], "/players/me/cases", None)

    async def decided(self, *, after: str | None = None) -> Page[CaseSummary]:
        return await self._call(Page[CaseSummary], "GET", "/cases", after=after)

    async def withdraw(self, case: str) -> CourtCase:
        return await self._call(CourtCase, "DELETE", path_of("cases", case))

    async def answer(self, case: str, text: str) -> CourtCase:
        return await self._put(case, "answer", {"text": text})

    async def appeal(self, case: str) -> CourtCase:
        return await self._put(case, "appeal")

    async def accept(self, case: str) -> CourtCase:
        return await self._put(case, "acceptance")

    async def ticket(self) -> JuryTicket:
        return await self._call(JuryTicket, "GET", _TICKET)

    async def serve(self, serving: bool = True) -> JuryTicket:
        """Offer to sit on juries, or with False take the offer back."""
        return await self._call(JuryTicket, "PUT" if serving else "DELETE", _TICKET)

    async def commit(self, case: str, vote: Vote) -> Ballot:
        """Seal a vote under a new salt."""
        if vote not in VOTES:
            raise ValueError(f"a vote is one of {', '.join(VOTES)}")
        ballot = Ballot(case=case, vote=vote, salt=secrets.token_hex(16))
        juror = (await self._call(Visitor, "GET", "/sessions/current")).player or ""
        await self._put(
            case, "commitment", {"commitment": commitment(case, juror, vote, ballot.salt)}
        )
        return ballot

    async def reveal(self, ballot: Ballot) -> CourtCase:
        return await self._put(ballot.case, "vote", {"vote": ballot.vote, "salt": ballot.salt})

    async def check_draws(self, case: str) -> bool:
        """Whether each jury of a closed case is the one that its announced hashes lead to."""
        closed = await self.case(case)
        return closed.stage == "closed" and all(
            (seed_hash(it.seed or ""), pool_hash(it.pool or ())) == (it.seed_hash, it.pool_hash)
            and it.jurors == tuple(draw(it.seed or "", n, "jury", case, it.pool or (), it.size))
            for n, it in enumerate(closed.rounds, 1)
            if it.heard_by == "jury"
        )

    async def referred(self) -> list[CaseSummary]:
        """For a moderator: the cases on which he may rule."""
        return await self._all(Page[CaseSummary], "/desk/cases", None)

    async def rule(self, case: str, vote: Vote, reasons: str) -> CourtCase:
        path = path_of("desk", "cases", case, "ruling")
        return await self._call(CourtCase, "PUT", path, {"vote": vote, "reasons": reasons})

    async def _put(self, case: str, what: str, body: object = None) -> CourtCase:
        return await self._call(CourtCase, "PUT", path_of("cases", case, what), body)
