"""The people whom the issuer has vouched for: a keyed hash of each, kept for ever."""

import hmac
import secrets
from contextlib import suppress
from typing import Self

from nats.js.errors import KeyWrongLastSequenceError
from nats.js.kv import KeyValue
from pydantic_core import to_json

from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_runtime.bus import Bus
from gothi_runtime.personal import read_text
from gothi_runtime.telemetry import logger

_KEY, _KEY_CHECK = "key", "key-check"


class Identities:
    def __init__(self, bus: Bus, bucket: KeyValue) -> None:
        self._bus = bus
        self._bucket = bucket

    @classmethod
    async def open(cls, bus: Bus) -> Self:
        return cls(bus, await bus.bucket("gothi_identities"))

    async def key(self, settings: Settings) -> str:
        """Under another key than the first, everyone could be verified a second time."""
        if settings.identity_key:
            key = settings.identity_key.get_secret_value()
        elif await self._read(_KEY_CHECK):
            key = await self._read(_KEY) or ""
        else:
            key = await self._first(_KEY, secrets.token_hex(32))
        if await self._first(_KEY_CHECK, check := keyed_hash(key, _KEY_CHECK)) != check:
            logger.error("identity_key.changed")
            detail = "GOTHI_IDENTITY_KEY has changed. Nobody can be verified until it is put back."
            raise Refused(409, "identity_key_changed", detail)
        return key

    async def claim(self, person: str, player: str) -> bool:
        """Whether this is the one account that the person ever verifies."""
        return await self._first(person, player) == player

    async def unlink(self, person: str, player: str) -> None:
        """Keep that he was verified, and forget as whom."""
        if await self._read(person) == player:
            await self._bucket.put(person, b"deleted")

    async def _first(self, key: str, value: str) -> str:
        with suppress(KeyWrongLastSequenceError):
            await self._bucket.create(key, value.encode())
            return value
        return await self._read(key) or ""

    async def _read(self, key: str) -> str | None:
        return await read_text(self._bus, self._bucket, key)


def keyed_hash(key: str, *parts: str | None) -> str:
    return hmac.new(key.encode(), to_json(parts), "sha256").hexdigest()
