"""Names, password hashes and sessions. They live in KV buckets, where they can be erased."""

import asyncio
import secrets
import unicodedata
from hashlib import sha256
from typing import Self

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue
from pydantic import BaseModel

from gothi_althing.throttle import Throttle
from gothi_events import api
from gothi_events.althing import PlayerRegistered
from gothi_events.envelope import Event, new_id
from gothi_events.requests import Authenticate, Identity, Register, SignIn, SignOut, token_hash
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, SIGN_OUT_SUBJECT
from gothi_rules.names import fold
from gothi_runtime.bus import Bus
from gothi_runtime.tasks import utc_now

NAME_CHARS = 64
PASSWORD_CHARS = range(8, 1025)
_CONCURRENT_HASHES = 2

# The smallest Argon2id that OWASP recommends: 19 MiB and two passes.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class _Account(BaseModel):
    name: str
    password_hash: str


class Accounts:
    def __init__(
        self, bus: Bus, settings: Settings, accounts: KeyValue, names: KeyValue, sessions: KeyValue
    ) -> None:
        self._bus = bus
        self._accounts = accounts
        self._names = names
        self._sessions = sessions
        self._hashing = asyncio.Semaphore(_CONCURRENT_HASHES)
        self._new = Throttle(settings, "max_new_accounts_per_minute", "too_many_accounts")
        self._by_name = Throttle(settings, "max_failed_sign_ins_per_account", "too_many_sign_ins")
        self._by_address = Throttle(
            settings, "max_failed_sign_ins_per_address", "too_many_sign_ins"
        )

    @classmethod
    async def open(cls, bus: Bus, settings: Settings) -> Self:
        buckets = [await bus.bucket(f"gothi_{name}") for name in ("accounts", "names", "sessions")]
        return cls(bus, settings, *buckets)

    async def register(self, request: Register) -> api.NewPlayer:
        name = _checked_name(request.name)
        if len(request.password) not in PASSWORD_CHARS:
            least, most = PASSWORD_CHARS[0], PASSWORD_CHARS[-1]
            raise Refused(422, "bad_password", f"A password has {least} to {most} characters.")
        taken = Refused(409, "name_taken", "That name is taken. Case and accents do not count.")
        if await _get(self._names, _name_key(name)):
            raise taken
        self._new.count(request.address)
        async with self._hashing:
            hashed = await asyncio.to_thread(_hasher.hash, _normal(request.password))

        # The name is claimed last, so a crash on the way leaves it free.
        player = new_id()
        account = _Account(name=name, password_hash=hashed)
        await self._accounts.put(player, account.model_dump_json().encode())
        try:
            await self._names.create(_name_key(name), player.encode())
        except KeyWrongLastSequenceError:
            await self._accounts.purge(player)
            raise taken from None
        registered = Event.of(
            PlayerRegistered(),
            source="/gothi/althing",
            subject=player,
            time=utc_now(),
            causeid=request.request_id,
        )
        await self._bus.log.append(ALTHING, [registered])
        return api.NewPlayer(id=player, name=name, token=await self._new_session(player))

    async def sign_in(self, request: SignIn) -> api.Session:
        key = _name_key(request.name)
        with self._by_name.attempt(key), self._by_address.attempt(request.address):
            player = await _get(self._names, key)
            if player is None or not await self._verify(player, request.password):
                raise Refused(401, "wrong_password", "No account has that name and password.")
        return api.Session(token=await self._new_session(player))

    async def sign_out(self, request: SignOut) -> Done:
        await self._sessions.purge(request.token_hash)
        await self._bus.announce(SIGN_OUT_SUBJECT, request.token_hash.encode())
        return Done()

    async def authenticate(self, request: Authenticate) -> Identity:
        if player := await _get(self._sessions, request.token_hash):
            return Identity(player=player)
        raise Refused(401, "bad_token", "That token is not valid. Sign in for a new one.")

    async def name_of(self, player: str) -> str:
        return (await self._account(player)).name

    async def _account(self, player: str) -> _Account:
        return _Account.model_validate_json(await _get(self._accounts, player) or "")

    async def _verify(self, player: str, password: str) -> bool:
        hashed = (await self._account(player)).password_hash
        async with self._hashing:
            try:
                return await asyncio.to_thread(_hasher.verify, hashed, _normal(password))
            except VerificationError:
                return False

    async def _new_session(self, player: str) -> str:
        token = secrets.token_urlsafe(32)
        await self._sessions.put(token_hash(token), player.encode())
        return token


async def _get(bucket: KeyValue, key: str) -> str | None:
    try:
        return ((await bucket.get(key)).value or b"").decode()
    except KeyNotFoundError:
        return None


def _checked_name(typed: str) -> str:
    name = typed.strip()
    if not fold(name) or len(name) > NAME_CHARS:
        raise Refused(422, "bad_name", f"A name has 1 to {NAME_CHARS} characters.")
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in name):
        raise Refused(422, "bad_name", "A name is one line, with no control characters.")
    return name


def _name_key(name: str) -> str:
    """A key that no name can break out of, and that is the same for all its spellings."""
    return sha256(fold(name).encode()).hexdigest()


def _normal(password: str) -> str:
    """Keyboards differ in how they compose an accent."""
    return unicodedata.normalize("NFKC", password)
