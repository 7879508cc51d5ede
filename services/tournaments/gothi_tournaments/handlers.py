"""The commands about a tournament."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import select

from gothi_events.envelope import Event, Fact, new_id
from gothi_events.ledger import player_account
from gothi_events.requests import GetBalance, GetIdentity
from gothi_events.rpc import Command, Done, Refused
from gothi_events.settings import Settings
from gothi_events.tournaments import requests
from gothi_events.tournaments.api import Tournament
from gothi_events.tournaments.events import TOURNAMENT, TournamentAnnounced
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now
from gothi_tournaments import chores, decide, queries
from gothi_tournaments.queries import known
from gothi_tournaments.state import Contest
from gothi_tournaments.tables import PARTS, TOURNAMENTS
from gothi_tournaments.texts import Text, Texts

_AWAITED_SECONDS = 2
_UNFINISHED = TOURNAMENTS.c.status.in_(("open", "running"))


class Steward:
    def __init__(self, settings: Settings, texts: Texts) -> None:
        self._settings = settings
        self._texts = texts
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def announce(
        self, owner: Owner[Contest], request: requests.AnnounceTournament
    ) -> Tournament:
        key, director, c = new_id(), request.player, TOURNAMENTS.c

        async def announced(_: Contest | None) -> TournamentAnnounced:
            his = await owner.select(select(c.id).where(c.director == director, _UNFINISHED))
            invite = secrets.token_urlsafe(12)
            fact = decide.announce(request, len(his), invite, utc_now(), self._settings)
            text = Text(name=request.name, description=request.description)
            await self._texts.put(director, key, text)
            return fact

        event = await owner.command(request, key, announced, fence=None)
        assert event
        if event.subject != key:
            await self._texts.erase(director, key)
        return await queries.shown(self._texts, owner, event.subject, director)

    async def enter(self, owner: Owner[Contest], request: requests.EnterTournament) -> Tournament:
        key, player, ask = request.tournament, request.player, owner.bus.ask
        stake = known(await owner.state(key)).charter.stake
        who = await ask(GetIdentity(player=player))
        # The ledger has the last word. Asking first keeps most refusals off the log.
        coins = await ask(GetBalance(account=player_account(player))) if stake else None

        def entered(contest: Contest) -> Fact:
            fact = decide.enter(contest, who, request.invite, utc_now())
            if stake and coins:
                if coins.vested < stake:
                    raise decide.short_of(stake)
                coins.check_signed(stake)
            return fact

        event = await self._command(owner, request, key, entered)
        assert event
        contest = await owner.until(key, lambda it: event.id not in it.offered)
        if stake and event.id in contest.short:
            raise decide.short_of(stake)
        if contest.cancelled_because and player not in contest.entrants:
            raise decide.cancelled()
        return await queries.shown(self._texts, owner, key, player)

    async def leave(self, owner: Owner[Contest], request: requests.LeaveTournament) -> Done:
        key, player = request.tournament, request.player
        known(await owner.state(key))
        await owner.until(key, lambda it: player not in it.offered.values())
        await self._command(owner, request, key, lambda it: decide.leave(it, player))
        await _see(owner, key, lambda it: player not in it.owed.values())
        return Done()

    async def start(self, owner: Owner[Contest], request: requests.StartTournament) -> Tournament:
        key, player = request.tournament, request.player
        contest = known(await owner.state(key))
        his = player == contest.announced.director
        field = await chores.identities(owner.bus, contest.still_in if his else ())
        unfit = {it.player for it in field if not it.standing.is_good(utc_now())}

        def closed(it: Contest) -> Fact:
            return decide.close_entries(it, player, len(it.entrants.keys() - unfit), utc_now())

        await self._command(owner, request, key, closed)
        await _see(owner, key, lambda it: it.rounds or it.ended_at)
        return await queries.shown(self._texts, owner, key, player)

    async def cancel(self, owner: Owner[Contest], request: requests.CancelTournament) -> Done:
        key, player = request.tournament, request.player
        if request.as_moderator:
            await self._command(owner, request, key, lambda it: decide.call_off(it, player))
            await self._texts.erase(known(await owner.state(key)).announced.director, key)
        else:
            await self._command(
                owner, request, key, lambda it: decide.cancel(it, player, utc_now())
            )
        await _see(owner, key, lambda it: not it.owed)
        return Done()

    async def forget(self, owner: Owner[Contest], request: requests.ForgetEntrant) -> Done:
        player = request.player
        his = select(PARTS.c.tournament).join(TOURNAMENTS, TOURNAMENTS.c.id == PARTS.c.tournament)
        for (key,) in await owner.select(his.where(PARTS.c.player == player, _UNFINISHED)):
            await self.leave(owner, requests.LeaveTournament(player=player, tournament=key))
            contest = known(await owner.state(key))
            if contest.announced.director == player and not contest.charter.starts_at:
                cancel = requests.CancelTournament(player=player, tournament=key)
                try:
                    await self.cancel(owner, cancel)
                except Refused as refusal:
                    if refusal.code != "entries_closed":
                        raise
        return Done()

    async def _command(
        self,
        owner: Owner[Contest],
        request: Command[Any],
        key: str,
        decision: Callable[[Contest], Fact | None],
    ) -> Event | None:
        """A crowd takes turns, or all but one of them would trip the fence at every try."""
        async with self._turns.setdefault(key, asyncio.Lock()):
            known(await owner.state(key))
            return await owner.command(
                request, key, lambda it: decision(known(it)), fence=TOURNAMENT
            )


async def _see(owner: Owner[Contest], key: str, holds: Callable[[Contest], object]) -> None:
    """Wait a little for what follows from a command. If it is slow to come, it comes later."""
    with suppress(TimeoutError, Refused):
        async with asyncio.timeout(_AWAITED_SECONDS):
            await owner.until(key, holds)
