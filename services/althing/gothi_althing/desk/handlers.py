import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import select

from gothi_althing.desk import decide
from gothi_althing.desk.state import File, penalty_of
from gothi_althing.desk.tables import ACTS, MODERATORS, PENALTIES
from gothi_events.api import Page, Person
from gothi_events.desk import requests
from gothi_events.desk.api import ModeratorAct, Penalty, PlayerFile
from gothi_events.envelope import Event, Fact, new_id
from gothi_events.requests import FindPerson, GetIdentity, GetPeople, Identity
from gothi_events.rpc import Done
from gothi_events.standing import STANDING
from gothi_runtime.owner import Owner
from gothi_runtime.paging import page_of
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now


async def _change(
    owner: Owner[File],
    request: requests.DeskCommand[Any],
    decision: Callable[[File, Identity], Fact | Awaitable[Fact] | None],
) -> Event | None:
    target = await owner.bus.ask(GetIdentity(player=request.target))
    return await owner.command(
        request, request.target, lambda file: decision(file or File(), target), fence=STANDING
    )


async def set_moderator(owner: Owner[File], request: requests.SetModerator) -> Done:
    await _change(
        owner, request, lambda file, target: decide.set_moderator(file, target, request, utc_now())
    )
    return Done()


async def set_verified(owner: Owner[File], request: requests.SetVerified) -> Done:
    await _change(owner, request, lambda file, target: decide.set_verified(file, target, request))
    return Done()


async def impose(
    personal: Personal, owner: Owner[File], request: requests.ImposePenalty
) -> Penalty:
    penalty = new_id()

    async def imposed(file: File, target: Identity) -> Fact:
        fact = decide.impose(file, target, request, penalty, utc_now())
        await personal.put(request.target, _reason_name(penalty), request.reason)
        return fact

    event = await _change(owner, request, imposed)
    assert event
    return penalty_of(event).model_copy(update={"reason": request.reason})


async def lift(owner: Owner[File], request: requests.LiftPenalty) -> Done:
    await _change(owner, request, lambda file, target: decide.lift(file, target, request))
    return Done()


async def player_file(owner: Owner[File], request: requests.GetPlayerFile) -> PlayerFile:
    person = await owner.bus.ask(FindPerson(name=request.name))
    identity = await owner.bus.ask(GetIdentity(player=person.id))
    return PlayerFile(
        player=person,
        guest=identity.guest,
        verified=identity.standing.verified,
        moderator=identity.standing.moderator,
        banned=identity.standing.banned,
        suspended_until=identity.standing.suspended_until(utc_now()),
    )


async def penalties(
    personal: Personal, owner: Owner[File], request: requests.ListPenalties
) -> Page[Penalty]:
    c = PENALTIES.c
    his = select(c.penalty).where(c.player == request.target)
    page = await page_of(owner.select, his, (c.imposed_at, c.id), request.after, descending=True)
    items = await asyncio.gather(*(_explained(personal, request.target, it) for (it,) in page.rows))
    return Page[Penalty](items=tuple(items), next=page.next)


async def moderators(owner: Owner[File], request: requests.ListModerators) -> Page[Person]:
    c = MODERATORS.c
    page = await page_of(owner.select, select(c.player).where(c.sitting), [c.player], request.after)
    ids = tuple(player for (player,) in page.rows)
    people = (await owner.bus.ask(GetPeople(players=ids))).people
    return Page[Person](items=tuple(people[it] for it in ids), next=page.next)


async def acts(
    personal: Personal, owner: Owner[File], request: requests.ListModeratorActs
) -> Page[ModeratorAct]:
    c = ACTS.c
    query = select(c.id, c.type, c.at, c.moderator, c.about, c.about_a_player, c.penalty)
    page = await page_of(owner.select, query, (c.at, c.id), request.after, descending=True)
    ids = {it for _, _, _, moderator, about, _, _ in page.rows for it in (moderator, about) if it}
    people = (await owner.bus.ask(GetPeople(players=tuple(ids)))).people
    items = [
        ModeratorAct(
            id=act,
            type=kind,
            at=datetime.fromtimestamp(at, UTC),
            moderator=people.get(moderator),
            about=about,
            player=people[about] if about_a_player else None,
            penalty=await _explained(personal, about, penalty) if penalty else None,
        )
        for act, kind, at, moderator, about, about_a_player, penalty in page.rows
    ]
    return Page[ModeratorAct](items=tuple(items), next=page.next)


async def _explained(personal: Personal, player: str, stored: str) -> Penalty:
    penalty = Penalty.model_validate_json(stored)
    reason = None if penalty.case else await personal.get(player, _reason_name(penalty.id))
    return penalty.model_copy(update={"reason": reason})


def _reason_name(penalty: str) -> str:
    return f"desk.{penalty}"
