"""Names, password hashes and sessions. They live in KV buckets, where they can be erased."""

import asyncio
import secrets
import unicodedata
from contextlib import suppress
from hashlib import sha256
from typing import Self

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from nats.js.errors import KeyWrongLastSequenceError
from nats.js.kv import KeyValue
from pydantic import BaseModel
from pydantic_core import to_json

from gothi_althing.players.throttle import Throttle
from gothi_events import api
from gothi_events.althing import SESSIONS, PlayerRegistered, SessionEnded
from gothi_events.envelope import Event, Fact, is_id, new_id
from gothi_events.requests import (
    AdmitGuest,
    KeepAccount,
    Register,
    SignIn,
    SignOut,
    token_hash,
)
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING
from gothi_rules.names import fold
from gothi_runtime.bus import Bus
from gothi_runtime.personal import read_text
from gothi_runtime.tasks import utc_now

GUEST = "Guest"
NAME_CHARS = 64
PASSWORD_CHARS = range(8, 1025)
_CONCURRENT_HASHES = 2

# The smallest Argon2id that OWASP recommends: 19 MiB and two passes.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


class Account(BaseModel):
    name: str
    password_hash: str | None
    bot: bool = False

    @property
    def guest(self) -> bool:
        return self.password_hash is None and not self.bot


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
        name = _checked(request.name, request.password)
        if await self._get(self._names, _name_key(name)):
            raise _name_taken()
        self._new.count(request.address)
        account = Account(name=name, password_hash=await self._hash(request.password))

        # The name is claimed last, so a crash on the way leaves it free.
        player = await self._create(account)
        if not await self._claim(name, player):
            await self._accounts.purge(player)
            raise _name_taken()
        return await self._welcome(player, name, request.request_id)

    async def admit_guest(self, request: AdmitGuest) -> api.NewPlayer:
        self._new.count(request.address)
        player = await self._create(Account(name=GUEST, password_hash=None))
        return await self._welcome(player, GUEST, request.request_id)

    async def keep(self, request: KeepAccount) -> Done:
        """Give a guest a name and a password. Giving the same ones again changes nothing."""
        name, player = _checked(request.name, request.password), request.player
        stored = await self._accounts.get(player)
        if Account.model_validate_json(stored.value or "").guest:
            account = Account(name=name, password_hash=await self._hash(request.password))
            if not await self._claim(name, player):
                raise _name_taken()
            with suppress(KeyWrongLastSequenceError):
                await self._accounts.update(player, to_json(account), stored.revision)
                return Done()
            if fold((await self.account(player)).name) != fold(name):  # another request won
                await self._names.purge(_name_key(name))
        with self._by_name.attempt(key := _name_key(name)):
            if await self._get(self._names, key) != player:
                raise Refused(409, "not_a_guest", "This account has a name and a password already.")
            await self._check_password(player, request.password)
        return Done()

    async def _hash(self, password: str) -> str:
        async with self._hashing:
            return await asyncio.to_thread(_hasher.hash, _normal(password))

    async def _create(self, account: Account) -> str:
        await self._accounts.put(player := new_id(), to_json(account))
        return player

    async def _claim(self, name: str, player: str) -> bool:
        with suppress(KeyWrongLastSequenceError):
            await self._names.create(_name_key(name), player.encode())
            return True
        return await self._get(self._names, _name_key(name)) == player

    async def _welcome(self, player: str, name: str, cause: str) -> api.NewPlayer:
        await self._record(PlayerRegistered(), player, cause)
        return api.NewPlayer(id=player, name=name, token=await self._new_session(player))

    async def _record(self, fact: Fact, key: str, cause: str) -> None:
        event = Event.of(fact, source="/gothi/althing", subject=key, time=utc_now(), causeid=cause)
        await self._bus.log.append(ALTHING, [event])

    async def sign_in(self, request: SignIn) -> api.Session:
        key = _name_key(request.name)
        with self._by_name.attempt(key), self._by_address.attempt(request.address):
            player = await self._check_password(await self._get(self._names, key), request.password)
        return api.Session(token=await self._new_session(player))

    async def sign_out(self, request: SignOut) -> Done:
        # The gateways hear first. The other way round, a failure in between would leave them a
        # token that nobody could sign out again.
        await self._record(
            SessionEnded(token_hash=request.token_hash), SESSIONS, request.request_id
        )
        await self._sessions.purge(request.token_hash)
        return Done()

    async def holder_of(self, hashed: str) -> str:
        if player := await self._get(self._sessions, hashed):
            return player
        raise bad_token()

    async def account(self, player: str) -> Account:
        if account := await self._find(player):
            return account
        raise unknown_player()

    async def _find(self, player: str) -> Account | None:
        stored = await self._get(self._accounts, player) if is_id(player) else None
        return Account.model_validate_json(stored) if stored else None

    async def person(self, player: str) -> api.Person:
        if account := await self._find(player):
            return api.Person(id=player, name=account.name, bot=account.bot)
        return api.Person(id=player, name=None)

    async def find(self, name: str) -> api.Person:
        """An id goes first, so that nobody can take another's id for a name and be paid for him."""
        person = await self.person(name.strip().lower())
        if person.name is None and (player := await self._get(self._names, _name_key(name))):
            person = await self.person(player)
        if person.name is None:
            raise unknown_player()
        return person

    async def _check_password(self, player: str | None, password: str) -> str:
        if player and (hashed := (await self.account(player)).password_hash):
            async with self._hashing:
                with suppress(VerificationError):
                    await asyncio.to_thread(_hasher.verify, hashed, _normal(password))
                    return player
        raise Refused(401, "wrong_password", "No account has that name and password.")

    async def _new_session(self, player: str) -> str:
        token = secrets.token_urlsafe(32)
        await self._sessions.put(token_hash(token), player.encode())
        return token

    async def _get(self, bucket: KeyValue, key: str) -> str | None:
        return await read_text(self._bus, bucket, key)


def bad_token() -> Refused:
    return Refused(401, "bad_token", "That token is not valid. Sign in for a new one.")


def unknown_player() -> Refused:
    return Refused(404, "unknown_player", "No player has that name or id.")


def _name_taken() -> Refused:
    return Refused(409, "name_taken", "That name is taken. Case and accents do not count.")


def _checked(typed: str, password: str) -> str:
    """The name as it is kept, if it and the password are allowed."""
    name = typed.strip()
    if not fold(name) or len(name) > NAME_CHARS:
        raise Refused(422, "bad_name", f"A name has 1 to {NAME_CHARS} characters.")
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in name):
        raise Refused(422, "bad_name", "A name is one line, with no control characters.")
    if len(password) not in PASSWORD_CHARS:
        least, most = PASSWORD_CHARS[0], PASSWORD_CHARS[-1]
        raise Refused(422, "bad_password", f"A password has {least} to {most} characters.")
    return name


def _name_key(name: str) -> str:
    """A key that no name can break out of, and that is the same for all its spellings."""
    return sha256(fold(name).encode()).hexdigest()


def _normal(password: str) -> str:
    """Keyboards differ in how they compose an accent."""
    return unicodedata.normalize("NFKC", password)
