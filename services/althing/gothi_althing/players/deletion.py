"""Deleting an account is one event. Erasing it follows from that, whoever dies on the way."""

from contextlib import suppress

from gothi_althing.players.account import Account
from gothi_althing.players.accounts import Accounts, NoAccount
from gothi_althing.players.entry import Entry
from gothi_althing.players.identities import Identities
from gothi_althing.players.programs import unknown_bot
from gothi_althing.players.state import Player
from gothi_events.accounts.events import PlayerErased
from gothi_events.accounts.requests import AccountCommand, DeleteAccount, DeleteBot
from gothi_events.rpc import Done, Refused
from gothi_events.standing import STANDING, PlayerDeleted
from gothi_runtime.agenda import Moment
from gothi_runtime.owner import Owner
from gothi_runtime.personal import Personal


async def delete_account(entry: Entry, owner: Owner[Player], request: DeleteAccount) -> Done:
    account = await entry.accounts.account(request.player)
    if not account.guest:
        await entry.confirm(request.player, account, request.password or "")
    await _delete(owner, request, request.player)
    for bot in account.bots:
        await owner.until(bot, lambda it: it.erased_at)
    return Done()


async def delete_bot(accounts: Accounts, owner: Owner[Player], request: DeleteBot) -> Done:
    if request.bot not in (await accounts.account(request.player)).bots:
        raise unknown_bot()
    if (bot := await owner.state(request.bot)) and bot.standing.banned:
        raise Refused(409, "bot_banned", "A banned bot stays, and counts toward your limit.")
    await _delete(owner, request, request.bot)
    return Done()


async def _delete(owner: Owner[Player], request: AccountCommand[Done], player: str) -> None:
    def deleted(state: Player | None) -> PlayerDeleted | None:
        return None if state and state.standing.deleted else PlayerDeleted()

    await owner.command(request, player, deleted, fence=STANDING)
    await owner.until(player, lambda it: it.erased_at)


async def erase(accounts: Accounts, moment: Moment[Player]) -> None:
    """The account goes last, since it says what else there is."""
    player, bus = moment.key, moment.bus
    await (await Personal.open(bus)).erase(player)
    if moment.state.erased_at:
        return

    def close(account: Account) -> None:
        account.closed = True

    def disown(owner: Account) -> None:
        owner.bots.pop(player, None)
        owner.tokens = {hashed: it for hashed, it in owner.tokens.items() if it.bot != player}

    with suppress(NoAccount):  # another try has erased it already
        account = await accounts.change(player, close, even_closed=True)
        for bot in account.bots:
            last = await bus.log.last(moment.stream, bot, STANDING)
            if not last or not isinstance(last.event.data, PlayerDeleted):
                await accounts.record(bot, moment.correlation, PlayerDeleted())
        if account.owner:
            with suppress(NoAccount):  # he is going too
                await accounts.change(account.owner, disown)
        if account.person:
            await (await Identities.open(bus)).unlink(account.person, player)
        await accounts.release(account.name, player)
        await accounts.erase(player)
    await moment.emit(PlayerErased())
