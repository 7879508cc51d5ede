import asyncio
from urllib.parse import urlsplit

from gothi_althing.players.account import Account
from gothi_althing.players.accounts import Accounts, NoAccount
from gothi_althing.players.sessions import bad_token, holder_of
from gothi_althing.players.state import Player
from gothi_althing.players.throttle import Throttle
from gothi_events import requests
from gothi_events.accounts.api import AccountDetails
from gothi_events.accounts.requests import AllowExport, GetAccountDetails
from gothi_events.envelope import is_id
from gothi_events.rpc import Done
from gothi_events.standing import Standing
from gothi_runtime.owner import Owner


async def identity(accounts: Accounts, owner: Owner[Player], player: str) -> requests.Identity:
    if account := await accounts.get(player):
        return await _identity(owner, player, account)
    if is_id(player) and (standing := await _standing(owner, player)).deleted:
        return requests.Identity(player=player, standing=standing)
    raise NoAccount


async def authenticate(
    accounts: Accounts, owner: Owner[Player], request: requests.Authenticate
) -> requests.Identity:
    found = await _identity(owner, *await holder_of(accounts, request.token_hash))
    if found.standing.deleted:
        raise bad_token()
    return found


async def _identity(
    owner: Owner[Player], player: str, account: Account, api_token: bool = False
) -> requests.Identity:
    standing = await _standing(owner, player)
    if account.owner:  # a bot is no person, and no way round what bars its owner
        his = await _standing(owner, account.owner)
        standing = Standing(deleted=standing.deleted or his.deleted, bars=standing.bars | his.bars)
    return requests.Identity(
        player=player,
        guest=account.guest,
        bot=account.bot,
        owner=account.owner,
        api_token=api_token,
        standing=standing,
    )


async def _standing(owner: Owner[Player], player: str) -> Standing:
    return (await owner.state(player) or Player()).standing


async def people(accounts: Accounts, request: requests.GetPeople) -> requests.People:
    found = await asyncio.gather(*map(accounts.person, set(request.players)))
    return requests.People(people={person.id: person for person in found})


async def details(accounts: Accounts, request: GetAccountDetails) -> AccountDetails:
    account, issuer = await accounts.account(request.player), accounts.settings.oidc_issuer
    return AccountDetails(
        issuer=urlsplit(issuer).hostname if issuer else None,
        has_recovery_code=account.recovery_code is not None,
        owner=await accounts.person(account.owner) if account.owner else None,
    )


async def allow_export(exports: Throttle, request: AllowExport) -> Done:
    exports.count(request.player)
    return Done()
