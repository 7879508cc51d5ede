"""Routes for changing a password, and for getting back in without one."""

from fastapi import APIRouter, Request, Response

from gothi_events.accounts import requests
from gothi_events.accounts.api import RecoveryCode
from gothi_events.api import NewPlayer
from gothi_gateway.http.caller import Anyone, Shared, address_of, remember
from gothi_gateway.http.roles import OwnMemberFields
from gothi_rules.reading import Tidied

router = APIRouter()


class PasswordChange(Tidied):
    old_password: str
    password: str


class OwnPassword(Tidied):
    password: str


class ForgottenAccount(Tidied):
    name: str


class Recovery(Tidied):
    """`code` is what follows the # of a link or, with a `name`, the code that you wrote down."""

    name: str | None = None
    code: str
    password: str


@router.put("/players/me/password", status_code=204)
async def change_password(caller: Anyone, command: OwnMemberFields, body: PasswordChange) -> None:
    """Take a new password. Your other sessions and your recovery code end; API tokens go on."""
    await caller.backend.bus.ask(
        requests.ChangePassword(**command, **dict(body), session=caller.in_person())
    )
    caller.backend.sessions.doubt(caller.signed_in())


@router.post("/players/me/recovery-code", status_code=201)
async def make_recovery_code(
    command: OwnMemberFields, backend: Shared, body: OwnPassword
) -> RecoveryCode:
    """Get a code to write down, in place of any earlier one."""
    return await backend.bus.ask(requests.MakeRecoveryCode(**command, password=body.password))


@router.post("/recovery/mail", status_code=204)
async def ask_for_recovery_mail(body: ForgottenAccount, backend: Shared, request: Request) -> None:
    """Have a link mailed to an account's address. The answer is the same if there is none."""
    await backend.bus.ask(
        requests.AskForRecoveryMail(
            name=body.name, address=address_of(request), request_id=request.state.request_id
        )
    )


@router.post("/recovery", status_code=201)
async def recover(
    body: Recovery, backend: Shared, request: Request, response: Response
) -> NewPlayer:
    """Take a new password, and sign in. All your sessions and API tokens end."""
    player = await backend.bus.ask(
        requests.Recover(
            **dict(body), address=address_of(request), request_id=request.state.request_id
        )
    )
    backend.sessions.doubt(player.id)
    remember(request, response, player.token)
    return player
