"""Whose a token is. Under its hash, a bucket has `PLAYER`, `PLAYER EPOCH` or `PLAYER api`.

That only says where to look. The account says whether the token still holds.
"""

import secrets
from contextlib import suppress
from typing import NamedTuple

from gothi_althing.players.account import Account
from gothi_althing.players.accounts import Accounts, NoAccount
from gothi_events.althing import SESSIONS, SessionEnded
from gothi_events.requests import token_hash
from gothi_events.rpc import Done, Refused
from gothi_runtime.personal import read_text

_API = "api"
_API_PREFIX = "gothi_"  # by which a scanner finds one that has leaked


class Holder(NamedTuple):
    player: str
    account: Account
    api_token: bool


async def new_session(accounts: Accounts, player: str, epoch: int = 0) -> str:
    """`epoch` is that of the password which was checked, though it may have changed since."""
    token = secrets.token_urlsafe(32)
    place = f"{player} {epoch}" if epoch else player
    await accounts.sessions.put(token_hash(token), place.encode())
    return token


async def new_api_token(accounts: Accounts, player: str) -> str:
    """It holds once his account lists it."""
    token = _API_PREFIX + secrets.token_urlsafe(32)
    await accounts.sessions.put(token_hash(token), f"{player} {_API}".encode())
    return token


async def holder_of(accounts: Accounts, hashed: str) -> Holder:
    player, kind = await _place_of(accounts, hashed)
    if account := await accounts.get(player):
        if kind != _API:
            check_it_holds(hashed, int(kind or 0), account)
            return Holder(player, account, api_token=False)
        if token := account.tokens.get(hashed):
            if not token.bot:
                return Holder(player, account, api_token=True)
            if bot := await accounts.get(token.bot):
                return Holder(token.bot, bot, api_token=True)
    raise bad_token()


def check_it_holds(session: str, epoch: int, account: Account) -> None:
    """Also asked as a token is stored, or one that is made during a recovery would outlive it."""
    if epoch != account.epoch and session != account.spared:
        raise bad_token()


async def revoke(accounts: Accounts, hashed: str, cause: str) -> Done:
    # The gateways hear first. The other way round, a failure in between would leave them a
    # token that nobody could sign out again.
    await accounts.record(SESSIONS, cause, SessionEnded(token_hash=hashed))
    player, kind = await _place_of(accounts, hashed)
    if kind == _API:
        with suppress(NoAccount):
            await accounts.change(player, lambda it: it.tokens.pop(hashed, None))
    await accounts.sessions.purge(hashed)
    return Done()


async def _place_of(accounts: Accounts, hashed: str) -> tuple[str, str]:
    place = await read_text(accounts.bus, accounts.sessions, hashed) or ""
    player, _, kind = place.partition(" ")
    return player, kind


def bad_token() -> Refused:
    return Refused(401, "bad_token", "That token is not valid. Sign in for a new one.")
