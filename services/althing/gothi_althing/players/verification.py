"""A player goes to the identity issuer, comes back, and is verified if no other account is his."""

import asyncio
import secrets
from datetime import timedelta
from importlib import import_module

from gothi_althing.players.account import Account, Visit
from gothi_althing.players.accounts import Accounts
from gothi_althing.players.identities import Identities, keyed_hash
from gothi_althing.players.state import Player
from gothi_althing.players.throttle import Throttle
from gothi_events.accounts.api import VerificationStart
from gothi_events.accounts.requests import BeginVerification, FinishVerification
from gothi_events.requests import token_hash
from gothi_events.rpc import Done, Refused
from gothi_events.standing import STANDING, PlayerVerified
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now


class Verification:
    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._settings = settings = accounts.settings
        self._tries = Throttle(settings, "max_verifications_per_minute", "too_many_verifications")

    async def _prepare(self, player: str) -> tuple[Identities, str]:
        if not self._settings.oidc_issuer:
            detail = "This server has no identity issuer. A moderator can verify you."
            raise Refused(409, "no_issuer", detail)
        self._tries.count(player)
        await asyncio.to_thread(import_module, "gothi_althing.players.issuer")  # games go on
        identities = await Identities.open(self._accounts.bus)
        return identities, await identities.key(self._settings)

    async def begin(self, owner: Owner[Player], request: BeginVerification) -> VerificationStart:
        if _is_verified(await owner.state(request.player)):
            raise _already_verified()
        await self._prepare(request.player)
        from gothi_althing.players import issuer

        visit = Visit(
            session=request.session,
            state=secrets.token_urlsafe(24),
            nonce=secrets.token_urlsafe(24),
            verifier=secrets.token_urlsafe(48),
            redirect_uri=request.redirect_uri,
            expires_at=utc_now() + timedelta(seconds=self._settings.verification_seconds),
        )
        url = await issuer.way_there(self._settings, visit)

        def begun(account: Account) -> None:
            account.visit = visit

        await self._accounts.change(request.player, begun)
        return VerificationStart(url=url)

    async def finish(self, owner: Owner[Player], request: FinishVerification) -> Done:
        """Each step is stored before the next. After a crash, the same request does the rest."""
        player = request.player
        account = await self._accounts.account(player)
        visit = _visit_of(account, request)
        if _is_verified(await owner.state(player)):
            if visit.vouched:
                return Done()
            raise _already_verified()
        identities, key = await self._prepare(player)
        from gothi_althing.players import issuer

        if not visit.vouched:
            subject = await issuer.subject_of(self._settings, visit, request.code)

            def vouched(account: Account) -> None:
                current = _visit_of(account, request)
                if not current.vouched:
                    current.vouched = True
                    account.person = keyed_hash(key, self._settings.oidc_issuer, subject)

            account = await self._accounts.change(player, vouched)
        assert account.person
        if not await identities.claim(account.person, player):
            detail = "You have verified another account. One person verifies one account, once."
            raise Refused(409, "identity_used", detail)
        await owner.command(
            request,
            player,
            lambda it: None if _is_verified(it) else PlayerVerified(),
            fence=STANDING,
        )
        return Done()


def _is_verified(player: Player | None) -> bool:
    return player is not None and player.standing.verified


def _visit_of(account: Account, request: FinishVerification) -> Visit:
    visit = account.visit
    if (
        visit
        and (visit.session, token_hash(visit.state)) == (request.session, token_hash(request.state))
        and visit.expires_at > utc_now()
    ):
        return visit
    detail = "This verification is out of date, or was begun in another browser. Start again."
    raise Refused(409, "unknown_verification", detail)


def _already_verified() -> Refused:
    return Refused(409, "already_verified", "This account is verified already.")
