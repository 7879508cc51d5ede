import asyncio

from gothi_althing.players.accounts import Accounts, bad_token
from gothi_althing.players.state import Player
from gothi_events import requests
from gothi_runtime.owner import Owner


async def identity(accounts: Accounts, owner: Owner[Player], player: str) -> requests.Identity:
    account = await accounts.account(player)
    standing = (await owner.state(player) or Player()).standing
    return requests.Identity(player=player, guest=account.guest, bot=account.bot, standing=standing)


async def authenticate(
    accounts: Accounts, owner: Owner[Player], request: requests.Authenticate
) -> requests.Identity:
    found = await identity(accounts, owner, await accounts.holder_of(request.token_hash))
    if found.standing.deleted:
        raise bad_token()
    return found


async def people(accounts: Accounts, request: requests.GetPeople) -> requests.People:
    found = await asyncio.gather(*map(accounts.person, set(request.players)))
    return requests.People(people={person.id: person for person in found})
