"""Whose a token is. Answers are kept; the log tells every gateway of a sign-out or a penalty."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import TTLCache

from gothi_events.accounts.events import TokensRecalled
from gothi_events.althing import SessionEnded
from gothi_events.requests import Authenticate, Identity, SignOut
from gothi_events.rpc import Refused
from gothi_events.standing import STANDING, PenaltyImposed, PlayerDeleted
from gothi_events.subjects import ALTHING
from gothi_runtime.bus import Bus
from gothi_runtime.reader import Record
from gothi_runtime.tasks import in_background

_KEPT = 200_000
_KEPT_SECONDS = 900


class Sessions:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._known: TTLCache[str, tuple[Identity, int]] = TTLCache(_KEPT, _KEPT_SECONDS)
        """For a token: its holder, and how many changes we had heard of when we asked."""
        self._changes = 0
        # These two outlive any answer that was on its way, which must not undo what they say.
        self._changed: TTLCache[str, int] = TTLCache(_KEPT, 2 * _KEPT_SECONDS)
        self._revoked: TTLCache[str, bool] = TTLCache(_KEPT, _KEPT_SECONDS)
        self._endings: WeakValueDictionary[str | None, asyncio.Event] = WeakValueDictionary()

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        async with in_background(self._watch(await self._bus.log.head(ALTHING))):
            yield

    async def _watch(self, after: int) -> None:
        async with aclosing(self._bus.log.follow(ALTHING, after)) as batches:
            async for batch in batches:
                for record in batch:
                    if record.topic in (SessionEnded.TOPIC, STANDING):
                        self._hear(record)

    def _hear(self, record: Record) -> None:
        try:
            fact = record.event.data
        except ValueError:  # of a newer release: we can still ask what it comes to
            fact = None
        if isinstance(fact, SessionEnded):
            self.revoke(fact.token_hash)
            return
        self.doubt(record.key)
        banned = isinstance(fact, PenaltyImposed) and fact.kind == "ban"
        if (banned or isinstance(fact, PlayerDeleted | TokensRecalled)) and (
            ending := self._endings.pop(record.key, None)
        ):
            ending.set()

    def doubt(self, player: str) -> None:
        """Ask again who he is, and who his bots are, at their next requests."""
        self._changes += 1
        self._changed[player] = self._changes

    async def identity_of(self, hashed: str, request_id: str, *, anew: bool = False) -> Identity:
        known = None if anew else self._known.get(hashed)
        while known is None or self._last_change(known[0]) > known[1]:
            heard = self._changes
            known = (
                await self._bus.ask(Authenticate(token_hash=hashed, request_id=request_id)),
                heard,
            )
            if hashed in self._revoked:
                # The althing may have failed between telling the gateways and forgetting the token.
                await self._bus.ask(SignOut(token_hash=hashed, request_id=request_id))
                raise Refused(401, "bad_token", "That token was signed out. Sign in for a new one.")
            self._known[hashed] = known
        return known[0]

    def _last_change(self, identity: Identity) -> int:
        own = self._changed.get(identity.player, 0)
        return max(own, self._changed.get(identity.owner, 0)) if identity.owner else own

    def revoke(self, hashed: str) -> None:
        self._revoked[hashed] = True
        self._known.pop(hashed, None)
        self.ending_of(hashed).set()

    def ending_of(self, holder: str | None) -> asyncio.Event:
        """Set when a token or a player's tokens may hold no more: for what outlasts a check."""
        ending = self._endings.setdefault(holder, asyncio.Event())
        if holder in self._revoked:
            ending.set()
        return ending
