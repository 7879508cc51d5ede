"""Whose a token is. Answers are kept, and every gateway learns of a sign-out from the log."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import TTLCache

from gothi_events.althing import SESSIONS, SessionEnded
from gothi_events.requests import Authenticate, SignOut
from gothi_events.rpc import Refused
from gothi_events.subjects import ALTHING
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import in_background

_KEPT = 200_000
_KEPT_SECONDS = 900


class Sessions:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._players: TTLCache[str, str] = TTLCache(_KEPT, _KEPT_SECONDS)
        # An answer that was on its way when the token was revoked must not bring it back.
        self._revoked: TTLCache[str, bool] = TTLCache(_KEPT, _KEPT_SECONDS)
        self._sign_outs: WeakValueDictionary[str | None, asyncio.Event] = WeakValueDictionary()

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        async with in_background(self._watch(await self._bus.log.head(ALTHING))):
            yield

    async def _watch(self, after: int) -> None:
        async with aclosing(self._bus.log.follow_key(ALTHING, SESSIONS, after)) as batches:
            async for batch in batches:
                for record in batch:
                    if record.topic == SessionEnded.TOPIC:
                        assert isinstance(record.event.data, SessionEnded)
                        self.revoke(record.event.data.token_hash)

    async def player_of(self, hashed: str, request_id: str) -> str:
        try:
            return self._players[hashed]
        except KeyError:
            identity = await self._bus.ask(Authenticate(token_hash=hashed, request_id=request_id))
        if hashed in self._revoked:
            # The althing may have failed between telling the gateways and forgetting the token.
            await self._bus.ask(SignOut(token_hash=hashed, request_id=request_id))
            raise Refused(401, "bad_token", "That token was signed out. Sign in for a new one.")
        self._players[hashed] = identity.player
        return identity.player

    def revoke(self, hashed: str) -> None:
        self._revoked[hashed] = True
        self._players.pop(hashed, None)
        self.sign_out_of(hashed).set()

    def sign_out_of(self, hashed: str | None) -> asyncio.Event:
        """Set when a token is revoked, for whatever outlasts the check at a request's start."""
        signed_out = self._sign_outs.setdefault(hashed, asyncio.Event())
        if hashed in self._revoked:
            signed_out.set()
        return signed_out
