from typing import Any

from gothi_client.calls import Calls, json_in, path_of, read
from gothi_client.transport import RefusedOnRetry, was_repeated
from gothi_events.accounts import api
from gothi_events.api import NewPlayer, Page

_ME = "/players/me"


class AccountCalls(Calls):
    """`client.account`."""

    async def details(self) -> api.AccountDetails:
        return await self._call(api.AccountDetails, "GET", f"{_ME}/account")

    async def change_password(self, old_password: str, password: str) -> None:
        """This session goes on, and every other ends."""
        body = {"old_password": old_password, "password": password}
        await self._transport.send("PUT", f"{_ME}/password", body)

    async def make_recovery_code(self, password: str) -> str:
        body = {"password": password}
        return (await self._call(api.RecoveryCode, "POST", f"{_ME}/recovery-code", body)).code

    async def ask_for_recovery_mail(self, name: str) -> None:
        await self._transport.send("POST", "/recovery/mail", {"name": name})

    async def recover(self, code: str, password: str, *, name: str | None = None) -> NewPlayer:
        """Take a new password and be signed in: by a link, or by a recovery code and a name."""
        body = {"name": name, "code": code.rpartition("#")[2], "password": password}
        try:
            player = await self._call(NewPlayer, "POST", "/recovery", body)
        except RefusedOnRetry as refusal:
            if refusal.code != "bad_recovery_code" or name is None:
                raise
            return await self._enter_after(refusal, name, password)
        self._transport.token = player.token
        return player

    async def tokens(self) -> list[api.ApiToken]:
        return await self._all(Page[api.ApiToken], f"{_ME}/tokens", None)

    async def make_token(self, name: str, *, bot: str | None = None) -> api.NewApiToken:
        """The server never replays a token, so one whose answer was lost is revoked."""
        before = {it.id for it in await self.tokens()}
        response = await self._transport.send("POST", f"{_ME}/tokens", {"name": name, "bot": bot})
        made = read(api.NewApiToken, json_in(response))
        for it in await self.tokens() if was_repeated(response) else ():
            if it.id not in {*before, made.id} and (it.name, it.bot) == (made.name, made.bot):
                await self.revoke_token(it.id)
        return made

    async def revoke_token(self, token_id: str) -> None:
        await self._end("DELETE", f"{_ME}/tokens{path_of(token_id)}", "unknown_token")

    async def bots(self) -> list[api.BotAccount]:
        return await self._all(Page[api.BotAccount], f"{_ME}/bots", None)

    async def make_bot(self, name: str) -> NewPlayer:
        """A bot account and its first API token. This client stays signed in as its owner."""
        before = {it.id for it in await self.bots()}
        try:
            return await self._call(NewPlayer, "POST", f"{_ME}/bots", {"name": name})
        except RefusedOnRetry as refusal:
            for bot in await self.bots() if refusal.code == "name_taken" else ():
                if bot.id not in before and bot.name == name.strip():  # an earlier try made it
                    for lost in await self.tokens():
                        if lost.bot and lost.bot.id == bot.id:
                            await self.revoke_token(lost.id)
                    token = await self.make_token(bot.name, bot=bot.id)
                    return NewPlayer(id=bot.id, name=bot.name, token=token.token)
            raise

    async def delete_bot(self, bot: str) -> None:
        await self._end("DELETE", f"{_ME}/bots{path_of(bot)}", "unknown_bot")

    async def begin_verification(self) -> str:
        """The address at which the identity issuer asks who you are."""
        return (await self._call(api.VerificationStart, "POST", f"{_ME}/verification")).url

    async def finish_verification(self, state: str, code: str) -> None:
        """With the two values of the address to which the issuer sent you back."""
        await self._transport.send("PUT", f"{_ME}/verification", {"state": state, "code": code})

    async def export(self) -> dict[str, Any]:
        exported: dict[str, Any] = await self._json("GET", f"{_ME}/export")
        return exported

    async def delete(self, password: str | None = None) -> None:
        """Erase this account and its bots, for good. A guest needs no password."""
        await self._end("POST", f"{_ME}/deletion", "bad_token", {"password": password})
        self._transport.token = None

    async def _end(self, method: str, path: str, gone: str, body: object = None) -> None:
        """`gone` is the refusal that a later try gets if an earlier one got through."""
        try:
            await self._transport.send(method, path, body)
        except RefusedOnRetry as refusal:
            if refusal.code != gone:
                raise
