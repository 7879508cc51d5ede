"""Accounts and their names. They live in KV buckets, where they can be erased."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Self
from weakref import WeakValueDictionary

from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue

from gothi_althing.players.account import Account
from gothi_events import api
from gothi_events.accounts.events import TokensRecalled
from gothi_events.envelope import Event, Fact, is_id, new_id
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING
from gothi_rules.names import fold
from gothi_runtime.bus import Bus
from gothi_runtime.personal import read_text
from gothi_runtime.tasks import utc_now

Change = Callable[[Account], object]


class NoAccount(Refused):
    def __init__(self) -> None:
        super().__init__(404, "unknown_player", "No player has that name or id.")


class Accounts:
    def __init__(
        self, bus: Bus, settings: Settings, accounts: KeyValue, names: KeyValue, sessions: KeyValue
    ) -> None:
        self.bus = bus
        self.settings = settings
        self.sessions = sessions
        self._accounts = accounts
        self._names = names
        self._recalls: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @classmethod
    async def open(cls, bus: Bus, settings: Settings) -> Self:
        buckets = [await bus.bucket(f"gothi_{name}") for name in ("accounts", "names", "sessions")]
        return cls(bus, settings, *buckets)

    async def get(self, player: str | None) -> Account | None:
        if not player or not is_id(player):
            return None
        if recall := self._recalls.get(player):
            async with recall:
                pass
        stored = await read_text(self.bus, self._accounts, player)
        return Account.model_validate_json(stored) if stored else None

    async def account(self, player: str) -> Account:
        if account := await self.get(player):
            return account
        raise NoAccount

    async def bearer_of(self, name: str) -> str | None:
        return await read_text(self.bus, self._names, name_key(name))

    async def person(self, player: str) -> api.Person:
        if account := await self.get(player):
            return api.Person(id=player, name=account.name, bot=account.bot)
        return api.Person(id=player, name=None)

    async def find(self, name: str) -> api.Person:
        """An id goes first, so that nobody can take another's id for a name and be paid for him."""
        person = await self.person(name.strip().lower())
        if person.name is None and (player := await self.bearer_of(name)):
            person = await self.person(player)
        if person.name is None:
            raise NoAccount
        return person

    async def create(self, account: Account) -> str:
        await self._accounts.put(player := new_id(), _encoded(account))
        return player

    async def create_named(self, account: Account) -> str:
        """The name is claimed last, so a crash on the way leaves it free."""
        player = await self.create(account)
        if not await self.claim(account.name, player):
            await self.erase(player)
            raise name_taken()
        return player

    async def claim(self, name: str, player: str) -> bool:
        with suppress(KeyWrongLastSequenceError):
            await self._names.create(name_key(name), player.encode())
            return True
        return await self.bearer_of(name) == player

    async def release(self, name: str, player: str) -> None:
        """Free a name if it is his. Whoever has claimed it since keeps it."""
        with suppress(KeyNotFoundError):
            entry = await self._entry(self._names, key := name_key(name))
            if entry.value == player.encode():
                await self._purge(self._names, key, before=(entry.revision or 0) + 1)

    async def change(self, player: str, how: Change, *, even_closed: bool = False) -> Account:
        """Apply `how`, which may refuse, to the account as it is when the change is stored."""
        while True:
            try:
                entry = await self._entry(self._accounts, player)
            except KeyNotFoundError:
                raise NoAccount from None
            account = Account.model_validate_json(entry.value or "")
            if account.closed and not even_closed:
                raise NoAccount
            how(account)
            with suppress(KeyWrongLastSequenceError):
                await self._accounts.update(player, _encoded(account), entry.revision)
                return account

    async def change_and_recall(self, player: str, how: Change, cause: str) -> Account:
        """A change that ends tokens, of which the gateways hear before it and after it.

        If we die in between, the first event has done the work, since those who ask again are kept
        waiting for the change. The second is for those whom another worker answered.
        """
        async with self._recalls.setdefault(player, asyncio.Lock()):
            await self.record(player, cause, TokensRecalled())
            account = await self.change(player, how)
        await self.record(player, cause, TokensRecalled())
        return account

    async def erase(self, player: str) -> None:
        await self._purge(self._accounts, player)

    async def record(self, key: str, cause: str | None, *facts: Fact) -> None:
        events = [
            Event.of(fact, source="/gothi/althing", subject=key, time=utc_now(), causeid=cause)
            for fact in facts
        ]
        await self.bus.log.append(ALTHING, events)

    # nats-py has no public names for a bucket's stream and subjects.

    async def _entry(self, bucket: KeyValue, key: str) -> KeyValue.Entry:
        await self.bus.log.leases.confirm(bucket._stream)
        return await bucket.get(key)

    async def _purge(self, bucket: KeyValue, key: str, before: int | None = None) -> None:
        """A bucket's own `purge` would leave the key behind, in a marker."""
        js = self.bus.nc.jetstream()
        await js.purge_stream(bucket._stream, seq=before, subject=bucket._pre + key)


def name_key(name: str) -> str:
    """A key that no name can break out of, and that is the same for all its spellings."""
    return sha256(fold(name).encode()).hexdigest()


def name_taken() -> Refused:
    return Refused(409, "name_taken", "That name is taken. Case and accents do not count.")


def _encoded(account: Account) -> bytes:
    return account.model_dump_json(exclude_defaults=True).encode()
