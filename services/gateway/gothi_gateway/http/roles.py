"""What some routes ask of a caller, beyond his good standing."""

from typing import Annotated, Any

from fastapi import Depends

from gothi_events.rpc import Refused
from gothi_gateway.http.caller import Anyone, Caller, CommandFields, OwnCommandFields


async def _in_person(caller: Anyone) -> Caller:
    caller.in_person()
    return caller


InPerson = Annotated[Caller, Depends(_in_person)]
"""Signed in, and not by an API token."""


async def _own_session_command(_: InPerson, fields: OwnCommandFields) -> dict[str, Any]:
    return fields


OwnSessionFields = Annotated[dict[str, Any], Depends(_own_session_command)]


async def _own_member_command(caller: Anyone, fields: OwnSessionFields) -> dict[str, Any]:
    return await _member_command(caller, fields)


OwnMemberFields = Annotated[dict[str, Any], Depends(_own_member_command)]
"""For his own affairs, from a player who is no guest and is there in person."""


async def _member_command(caller: Anyone, fields: CommandFields) -> dict[str, Any]:
    if caller.known().guest and (await caller.look_again()).guest:
        raise Refused(403, "guest", "A guest cannot do this. Take a name and a password first.")
    return fields


async def _moderator(caller: Anyone) -> Caller:
    identity = await caller.look_again()
    caller.in_good_standing()
    if not identity.standing.moderator:
        raise Refused(403, "not_a_moderator", "Only a moderator can do this.")
    caller.in_person()
    return caller


Moderator = Annotated[Caller, Depends(_moderator)]


async def _moderator_command(_: Moderator, fields: CommandFields) -> dict[str, Any]:
    return fields


MemberFields = Annotated[dict[str, Any], Depends(_member_command)]
"""A command's fields, from a player who is no guest."""
ModeratorFields = Annotated[dict[str, Any], Depends(_moderator_command)]
