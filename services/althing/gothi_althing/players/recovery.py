"""A new password: for the old one, for a code that was written down, or for a link."""

import asyncio
import secrets
from datetime import timedelta
from textwrap import wrap

from gothi_althing.players.account import Account
from gothi_althing.players.accounts import name_key
from gothi_althing.players.entry import Entry, wrong_password
from gothi_althing.players.passwords import checked_password
from gothi_althing.players.sessions import new_session
from gothi_althing.players.throttle import Throttle
from gothi_events.accounts import requests
from gothi_events.accounts.api import RecoveryCode
from gothi_events.api import NewPlayer
from gothi_events.notifications.requests import MailRecovery
from gothi_events.requests import token_hash
from gothi_events.rpc import Done, Refused
from gothi_runtime.tasks import cancel, utc_now
from gothi_runtime.telemetry import described, logger

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no two are alike on paper
_MISREAD = str.maketrans("OIL", "011")
_CODE_CHARS = 20  # 100 bits, which need no slow hash
_LINKS_KEPT = 10


class Recovery:
    def __init__(self, entry: Entry) -> None:
        settings = entry.accounts.settings
        self._entry = entry
        self._accounts = entry.accounts
        self._lasts = timedelta(seconds=settings.recovery_seconds)
        self._mails = Throttle(settings, "max_recovery_mails_per_hour", "too_many_recovery_mails")
        self._tries = Throttle(settings, "max_recoveries_per_minute", "too_many_recoveries")
        self._mailing: set[asyncio.Task[None]] = set()

    async def change_password(self, request: requests.ChangePassword) -> Done:
        player, password = request.player, checked_password(request.password)
        before, passwords = await self._accounts.account(player), self._entry.passwords
        try:
            await self._entry.confirm(player, before, request.old_password)
        except Refused as refusal:
            may_be_a_repeat = refusal.status == 401 and before.spared == request.session
            if not (may_be_a_repeat and await passwords.matches(before.password_hash, password)):
                raise
            return Done()
        self._entry.changes.count(player)
        hashed = await passwords.hash(password)

        def changed(account: Account) -> None:
            _same_password(account, before)
            account.set_password(hashed, sparing=request.session)

        await self._accounts.change_and_recall(player, changed, request.request_id)
        return Done()

    async def confirm_password(self, request: requests.ConfirmPassword) -> Done:
        account = await self._accounts.account(request.player)
        await self._entry.confirm(request.player, account, request.password)
        return Done()

    async def make_code(self, request: requests.MakeRecoveryCode) -> RecoveryCode:
        before = await self._accounts.account(request.player)
        await self._entry.confirm(request.player, before, request.password)
        self._entry.changes.count(request.player)
        code = "".join(secrets.choice(_ALPHABET) for _ in range(_CODE_CHARS))

        def made(account: Account) -> None:
            _same_password(account, before)
            account.recovery_code = token_hash(code)

        await self._accounts.change(request.player, made)
        return RecoveryCode(code="-".join(wrap(code, 4)))

    async def ask_for_mail(self, request: requests.AskForRecoveryMail) -> Done:
        """The answer comes first, so that neither it nor its delay tells of an address."""
        self._tries.count(request.address)
        self._mails.count(name_key(request.name))
        self._mailing.add(task := asyncio.create_task(self._mail(request)))
        task.add_done_callback(self._mailing.discard)
        return Done()

    async def _mail(self, request: requests.AskForRecoveryMail) -> None:
        try:
            player = await self._accounts.bearer_of(request.name)
            account = await self._accounts.get(player)
            if player and account and account.password_hash:
                link = await self._link(player, mailed=True)
                await self._accounts.bus.ask(
                    MailRecovery(
                        player=player,
                        code=link.code,
                        expires_at=link.expires_at,
                        request_id=request.request_id,
                    )
                )
        except Exception as error:
            logger.warning("recovery.unsent", correlation_id=request.request_id, **described(error))

    async def see_mails_off(self, _: object) -> None:
        """Runs beside the handlers, so that no mail is left under way when they stop."""
        try:
            await asyncio.Event().wait()
        finally:
            await cancel(self._mailing)

    async def issue_link(self, request: requests.IssueRecoveryLink) -> requests.RecoveryLink:
        return await self._link((await self._accounts.find(request.name)).id, mailed=False)

    async def end_links(self, request: requests.EndMailedLinks) -> Done:
        await self._accounts.change(request.player, lambda it: it.mailed_links.clear())
        return Done()

    async def _link(self, player: str, *, mailed: bool) -> requests.RecoveryLink:
        """Earlier links go on, or a stranger could spoil one by asking for another."""
        code, now = f"{player}-{secrets.token_hex(20)}", utc_now()

        def linked(account: Account) -> None:
            if not account.password_hash:
                raise Refused(409, "no_password", "A guest or a bot has no password to recover.")
            links = account.mailed_links if mailed else account.operators_links
            links[token_hash(code)] = now + self._lasts
            if len(links) > _LINKS_KEPT:
                del links[next(iter(links))]

        account = await self._accounts.change(player, linked)
        return requests.RecoveryLink(name=account.name, code=code, expires_at=now + self._lasts)

    async def recover(self, request: requests.Recover) -> NewPlayer:
        password, code = checked_password(request.password), request.code.strip()
        self._tries.count(request.address)
        if request.name is None:
            player = code.partition("-")[0]
        else:
            player = await self._accounts.bearer_of(request.name) or ""
            code = "".join(filter(str.isalnum, code.upper())).translate(_MISREAD)

        def check(account: Account | None) -> None:
            if not account or not account.is_recovered_by(token_hash(code), utc_now()):
                raise Refused(
                    401, "bad_recovery_code", "That code or link is wrong, used or out of date."
                )

        check(await self._accounts.get(player))
        hashed = await self._entry.passwords.hash(password)

        def recovered(account: Account) -> None:
            check(account)
            account.set_password(hashed, sparing=None)
            account.tokens = {}

        account = await self._accounts.change_and_recall(player, recovered, request.request_id)
        token = await new_session(self._accounts, player, account.epoch)
        return NewPlayer(id=player, name=account.name, token=token)


def _same_password(account: Account, checked: Account) -> None:
    if account.epoch != checked.epoch:
        raise wrong_password()
