"""API tokens and bot accounts: how programs get in."""

import asyncio
import re
from collections.abc import Iterable
from datetime import datetime

from gothi_althing.players import sessions
from gothi_althing.players.account import Account, Token
from gothi_althing.players.accounts import name_taken
from gothi_althing.players.entry import Entry
from gothi_althing.players.passwords import checked_name
from gothi_events.accounts import api, requests
from gothi_events.accounts.events import BotRegistered
from gothi_events.althing import PlayerRegistered
from gothi_events.api import NewPlayer, Page
from gothi_events.envelope import new_id
from gothi_events.requests import token_hash
from gothi_events.rpc import Done, Refused
from gothi_events.standing import PlayerDeleted
from gothi_runtime.paging import ROWS_A_PAGE, bad_cursor
from gothi_runtime.tasks import utc_now

_FIRST_TOKEN = "First token"


class Programs:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._accounts = entry.accounts
        self._settings = entry.accounts.settings

    async def make_token(self, request: requests.MakeApiToken) -> api.NewApiToken:
        before = (await sessions.holder_of(self._accounts, request.session)).account

        def check(account: Account) -> None:
            sessions.check_it_holds(request.session, before.epoch, account)
            if request.bot is not None and request.bot not in account.bots:
                raise unknown_bot()
            self._check_tokens(account)

        check(before)
        self._entry.changes.count(request.player)
        secret = await sessions.new_api_token(self._accounts, request.player)
        token = Token(id=new_id(), name=request.name, bot=request.bot, created_at=utc_now())

        def added(account: Account) -> None:
            check(account)
            account.tokens[token_hash(secret)] = token

        await self._accounts.change(request.player, added)
        return api.NewApiToken(**dict(await self._shown(token)), token=secret)

    async def list_tokens(self, request: requests.ListApiTokens) -> Page[api.ApiToken]:
        account = await self._accounts.account(request.player)
        tokens = {it.id: it for it in account.tokens.values()}
        ids, more = _page(((it.id, it.created_at) for it in tokens.values()), request.after)
        items = await asyncio.gather(*(self._shown(tokens[it]) for it in ids))
        return Page[api.ApiToken](items=tuple(items), next=more)

    async def _shown(self, token: Token) -> api.ApiToken:
        bot = await self._accounts.person(token.bot) if token.bot else None
        return api.ApiToken(id=token.id, name=token.name, bot=bot, created_at=token.created_at)

    async def revoke_token(self, request: requests.RevokeApiToken) -> Done:
        for hashed, token in (await self._accounts.account(request.player)).tokens.items():
            if token.id == request.token:
                return await sessions.revoke(self._accounts, hashed, request.request_id)
        raise Refused(404, "unknown_token", "You have no API token with that id.")

    async def make_bot(self, request: requests.MakeBot) -> NewPlayer:
        accounts, player, name = self._accounts, request.player, checked_name(request.name)
        owner = (await sessions.holder_of(accounts, request.session)).account
        self._check_bots(owner)
        if bot := await accounts.bearer_of(name):
            # One of his own that he does not have was left half made, and is finished now.
            half_made = await accounts.get(bot)
            if not half_made or half_made.owner != player or half_made.closed or bot in owner.bots:
                raise name_taken()
            name = half_made.name
        self._entry.changes.count(player)
        self._entry.new.count(request.address)
        made = bot or await accounts.create_named(
            Account(name=name, password_hash=None, bot=True, owner=player)
        )
        await accounts.record(
            made, request.request_id, PlayerRegistered(), BotRegistered(owner=player)
        )
        secret, now = await sessions.new_api_token(accounts, player), utc_now()
        token = Token(id=new_id(), name=_FIRST_TOKEN, bot=made, created_at=now)

        def added(account: Account) -> None:
            sessions.check_it_holds(request.session, owner.epoch, account)
            if made not in account.bots:
                self._check_bots(account)
            account.bots[made], account.tokens[token_hash(secret)] = now, token

        try:
            await accounts.change(player, added)
        except Refused:
            await accounts.record(made, request.request_id, PlayerDeleted())
            raise
        return NewPlayer(id=made, name=name, token=secret)

    async def list_bots(self, request: requests.ListBots) -> Page[api.BotAccount]:
        bots = (await self._accounts.account(request.player)).bots
        ids, more = _page(bots.items(), request.after)
        people = await asyncio.gather(*map(self._accounts.person, ids))
        items = (
            api.BotAccount(id=it.id, name=it.name, created_at=bots[it.id])
            for it in people
            if it.name
        )
        return Page[api.BotAccount](items=tuple(items), next=more)

    def _check_tokens(self, account: Account) -> None:
        if len(account.tokens) >= (most := self._settings.max_api_tokens):
            detail = f"You and your bots may have {most} tokens (GOTHI_MAX_API_TOKENS). Revoke one."
            raise Refused(429, "too_many_tokens", detail)

    def _check_bots(self, account: Account) -> None:
        if len(account.bots) >= (most := self._settings.max_bot_accounts):
            detail = f"You may have {most} bots (GOTHI_MAX_BOT_ACCOUNTS). Delete one."
            raise Refused(429, "too_many_bots", detail)
        self._check_tokens(account)


def unknown_bot() -> Refused:
    return Refused(404, "unknown_bot", "You have no bot with that id.")


def _page(made: Iterable[tuple[str, datetime]], after: str | None) -> tuple[list[str], str | None]:
    """Some of these ids, newest first, and the cursor of the rest."""
    if after and not re.fullmatch("[0-9]{20}-[0-9a-f]{24}", after):
        raise bad_cursor()
    places = sorted((f"{at:%Y%m%d%H%M%S%f}-{it}" for it, at in made), reverse=True)
    left = [place for place in places if not after or place < after]
    page = left[:ROWS_A_PAGE]
    return [place.partition("-")[2] for place in page], page[-1] if left[len(page) :] else None
