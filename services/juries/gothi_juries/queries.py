"""The handlers that read."""

import asyncio

from sqlalchemy import select

from gothi_events.api import Page
from gothi_events.game import MessageSent
from gothi_events.juries import requests
from gothi_events.juries.api import CaseLine, CaseSummary, CourtCase, JuryTicket
from gothi_events.juries.events import Exhibit
from gothi_events.progress import as_message
from gothi_events.rpc import Refused
from gothi_events.subjects import stream_of
from gothi_juries.decide import known_to
from gothi_juries.state import Matter, Member
from gothi_juries.tables import CASES, ROLES
from gothi_juries.views import View
from gothi_runtime.owner import Owner
from gothi_runtime.paging import RowPage, count_in, page_of
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now

_LINES_A_PAGE = 50


async def member_of(owner: Owner[Matter], player: str | None) -> Member:
    matter = await owner.state(player) if player else None
    return matter.member if matter and matter.member else Member()


async def _view(owner: Owner[Matter], case: str, player: str | None) -> View:
    member = await member_of(owner, player)
    return View(known_to(await owner.state(case), player), player, member, utc_now())


async def show(
    personal: Personal, owner: Owner[Matter], case: str, player: str | None
) -> CourtCase:
    view = await _view(owner, case, player)
    view.case = view.case.model_copy(deep=True)  # the fold goes on while the texts are fetched
    places = view.places()
    return view.whole(dict(zip(places, await personal.get_all(places), strict=True)))


async def evidence(owner: Owner[Matter], request: requests.ListEvidence) -> Page[CaseLine]:
    """Comm by Comm. There is none before the hearing, and so none of a running game."""
    view, after = await _view(owner, request.case, request.player), count_in(request.after)
    if not view.sees_evidence:
        raise Refused(403, "not_a_party", "The evidence is for the parties and for who judges.")
    exhibits = view.case.exhibits.values() if view.case.rounds else ()
    ordered = sorted(exhibits, key=lambda it: (it.comm, it.seq))
    end, shard = after + _LINES_A_PAGE, stream_of(view.case.brought.game)

    async def line(exhibit: Exhibit) -> CaseLine:
        record = await owner.bus.log.at(shard, exhibit.seq)
        assert record and record.key == view.case.brought.game
        assert isinstance(record.event.data, MessageSent)
        return CaseLine(
            **dict(as_message(record.event)),
            author=record.event.data.author,
            cited=exhibit.cited,
            by_accused=exhibit.by_accused,
        )

    lines = await asyncio.gather(*map(line, ordered[after:end]))
    return Page[CaseLine](items=tuple(lines), next=str(end) if end < len(ordered) else None)


async def decided(owner: Owner[Matter], request: requests.ListDecidedCases) -> Page[CaseSummary]:
    c = CASES.c
    query, order = select(c.id).where(c.listed.is_(True)), (c.changed_at, c.id)
    page = await page_of(owner.select, query, order, request.after, descending=True)
    return await _summaries(owner, page, None)


async def own(owner: Owner[Matter], request: requests.ListOwnCases) -> Page[CaseSummary]:
    c = ROLES.c
    query = select(c.case_id).where(c.player == request.player)
    order = c.open, c.brought_at, c.case_id
    page = await page_of(owner.select, query, order, request.after, descending=True)
    return await _summaries(owner, page, request.player)


async def referred(owner: Owner[Matter], request: requests.ListReferredCases) -> Page[CaseSummary]:
    c, after = CASES.c, request.after
    query = select(c.id).where(c.stage == "ruling")
    while True:
        rows = await page_of(owner.select, query, (c.brought_at, c.id), after)
        page = await _summaries(owner, rows, request.player)
        his = tuple(it for it in page.items if "rule" in it.actions)
        if his or not (after := page.next):
            return Page[CaseSummary](items=his, next=page.next)


async def _summaries(owner: Owner[Matter], page: RowPage, player: str | None) -> Page[CaseSummary]:
    member, now = await member_of(owner, player), utc_now()
    matters = await asyncio.gather(*(owner.state(key) for (key,) in page.rows))
    views = (View(known_to(it, player), player, member, now) for it in matters)
    return Page[CaseSummary](items=tuple(it.summary() for it in views), next=page.next)


async def ticket(owner: Owner[Matter], player: str) -> JuryTicket:
    member = await member_of(owner, player)
    return JuryTicket(serving=member.serving, lapsed=member.lapsed)
