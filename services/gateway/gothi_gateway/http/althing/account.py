"""Routes of a player's own account: what it is, verifying it, exporting it and deleting it."""

from fastapi import APIRouter, Request, Response
from pydantic import AwareDatetime, Field

from gothi_events.accounts import api, requests
from gothi_events.api import Player
from gothi_events.rpc import Refused
from gothi_gateway.http.althing import account_password, account_programs
from gothi_gateway.http.althing.account_programs import check_no_game_waits
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import COOKIE, Anyone, Caller, site_of
from gothi_gateway.http.players import get_me
from gothi_gateway.http.roles import InPerson, MemberFields, OwnSessionFields
from gothi_rules.reading import Tidied
from gothi_rules.values import Value
from gothi_runtime.tasks import utc_now

router = APIRouter(tags=["accounts"])
router.include_router(account_password.router)
router.include_router(account_programs.router)

_WAY_BACK = "/account/verification"


class IssuerAnswer(Tidied):
    """What the issuer put in the address to which it sent the browser back."""

    state: str = Field(max_length=256)
    code: str = Field(min_length=1, max_length=8192)


class Farewell(Tidied):
    """A guest has no password to give."""

    password: str | None = None


class AccountExport(Value):
    """`sections` has what each part of the server keeps, in the shapes of its own routes."""

    exported_at: AwareDatetime
    player: Player
    sections: dict[str, object]


@router.get("/players/me/account")
async def get_account(caller: Anyone) -> api.AccountDetails:
    """Who can verify you, whether you have a recovery code, and whose bot you are."""
    return await caller.backend.bus.ask(
        requests.GetAccountDetails(player=caller.signed_in(), request_id=caller.request_id)
    )


@router.post("/players/me/verification", status_code=201)
async def begin_verification(
    caller: InPerson, command: MemberFields, request: Request
) -> api.VerificationStart:
    """Get the address at which the identity issuer asks who you are."""
    site = site_of(request, caller.backend.settings)
    return await caller.backend.bus.ask(
        requests.BeginVerification(
            **command, session=caller.in_person(), redirect_uri=site + _WAY_BACK
        )
    )


@router.put("/players/me/verification", status_code=204)
async def finish_verification(caller: InPerson, command: MemberFields, body: IssuerAnswer) -> None:
    """Bring back the issuer's answer, in the session that began the verification."""
    await caller.backend.bus.ask(
        requests.FinishVerification(**command, **dict(body), session=caller.in_person())
    )
    caller.backend.sessions.doubt(caller.signed_in())


@router.get("/players/me/export")
async def export_account(caller: Anyone, response: Response) -> AccountExport:
    """All that the server keeps of you, as one file. It is whole, or else refused."""
    from gothi_gateway.http.althing import PARTS  # of which this module is one

    caller.in_full_control()
    await caller.backend.bus.ask(
        requests.AllowExport(player=caller.signed_in(), request_id=caller.request_id)
    )
    player, now = await get_me(caller), utc_now()
    sections: dict[str, object] = {}
    for part in PARTS:
        if gather := getattr(part, "exported", None):
            sections |= await gather(caller)
    response.headers["Content-Disposition"] = f'attachment; filename="gothi-{now:%Y-%m-%d}.json"'
    return AccountExport(exported_at=now, player=player, sections=sections)


async def exported(caller: Caller) -> dict[str, object]:
    player = caller.signed_in()
    return {
        "account": await get_account(caller),
        "api_tokens": await all_of(
            caller, lambda it: requests.ListApiTokens(player=player, after=it)
        ),
        "bots": await all_of(caller, lambda it: requests.ListBots(player=player, after=it)),
    }


@router.post("/players/me/deletion", status_code=204)
async def delete_account(
    caller: Anyone, command: OwnSessionFields, response: Response, body: Farewell | None = None
) -> None:
    """Erase your account and your bots', for good. Your coins are lost with it."""
    player, password = caller.signed_in(), body.password if body else None
    if password is None and not (await caller.look_again()).guest:
        raise Refused(422, "malformed", "password: this is required.")
    bots = await all_of(caller, lambda it: requests.ListBots(player=player, after=it))
    await check_no_game_waits(caller, player, *(bot.id for bot in bots))
    await caller.backend.bus.ask(requests.DeleteAccount(**command, password=password))
    caller.backend.sessions.doubt(player)
    response.delete_cookie(COOKIE)
