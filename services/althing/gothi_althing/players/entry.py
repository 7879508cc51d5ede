"""Signing up and signing in."""

from contextlib import suppress

from gothi_althing.players.account import Account
from gothi_althing.players.accounts import Accounts, name_key, name_taken
from gothi_althing.players.passwords import Passwords, checked_name, checked_password
from gothi_althing.players.sessions import new_session
from gothi_althing.players.throttle import Throttle
from gothi_events import api
from gothi_events.althing import PlayerRegistered
from gothi_events.requests import AdmitGuest, KeepAccount, Register, SignIn
from gothi_events.rpc import Done, Refused
from gothi_rules.names import fold

GUEST = "Guest"


class Entry:
    def __init__(self, accounts: Accounts) -> None:
        settings = accounts.settings
        self.accounts = accounts
        self.passwords = Passwords()
        self.new = Throttle(settings, "max_new_accounts_per_minute", "too_many_accounts")
        self.changes = Throttle(settings, "max_account_changes_per_minute", "too_many_changes")
        self._by_account = Throttle(
            settings, "max_failed_sign_ins_per_account", "too_many_sign_ins"
        )
        self._by_address = Throttle(
            settings, "max_failed_sign_ins_per_address", "too_many_sign_ins"
        )

    async def register(self, request: Register) -> api.NewPlayer:
        name, password = checked_name(request.name), checked_password(request.password)
        if await self.accounts.bearer_of(name):
            raise name_taken()
        self.new.count(request.address)
        account = Account(name=name, password_hash=await self.passwords.hash(password))
        return await self._welcome(await self.accounts.create_named(account), name, request)

    async def admit_guest(self, request: AdmitGuest) -> api.NewPlayer:
        self.new.count(request.address)
        player = await self.accounts.create(Account(name=GUEST, password_hash=None))
        return await self._welcome(player, GUEST, request)

    async def _welcome(
        self, player: str, name: str, request: Register | AdmitGuest
    ) -> api.NewPlayer:
        await self.accounts.record(player, request.request_id, PlayerRegistered())
        return api.NewPlayer(id=player, name=name, token=await new_session(self.accounts, player))

    async def keep(self, request: KeepAccount) -> Done:
        """Give a guest a name and a password. Giving the same ones again changes nothing."""
        name, password = checked_name(request.name), checked_password(request.password)
        accounts, player = self.accounts, request.player
        if (await accounts.account(player)).guest:
            hashed = await self.passwords.hash(password)
            if not await accounts.claim(name, player):
                raise name_taken()

            def kept(account: Account) -> None:
                if not account.guest:
                    raise _not_a_guest()
                account.name, account.password_hash = name, hashed

            with suppress(Refused):
                await accounts.change(player, kept)
                return Done()
            now = await accounts.get(player)  # another request won, or he deleted the account
            if not now or now.closed or fold(now.name) != fold(name):
                await accounts.release(name, player)
        with self._by_account.attempt(name_key(name)):
            if await accounts.bearer_of(name) != player:
                raise _not_a_guest()
            await self._opened(player, password)
        return Done()

    async def sign_in(self, request: SignIn) -> api.Session:
        key = name_key(request.name)
        with self._by_account.attempt(key), self._by_address.attempt(request.address):
            player = await self.accounts.bearer_of(request.name) or ""
            account = await self._opened(player, request.password)
        return api.Session(token=await new_session(self.accounts, player, account.epoch))

    async def _opened(self, player: str, password: str) -> Account:
        account = await self.accounts.get(player)
        if account and await self.passwords.matches(account.password_hash, password):
            return account
        raise Refused(401, "wrong_password", "No account has that name and password.")

    async def confirm(self, player: str, account: Account, password: str) -> None:
        """Check a signed-in player's password. Strangers' guesses do not count against this."""
        with self._by_account.attempt(player):
            if not await self.passwords.matches(account.password_hash, password):
                raise wrong_password()


def wrong_password() -> Refused:
    return Refused(401, "wrong_password", "That is not this account's password.")


def _not_a_guest() -> Refused:
    return Refused(409, "not_a_guest", "This account has a name and a password already.")
