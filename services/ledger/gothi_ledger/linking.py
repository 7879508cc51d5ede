"""What a player does with a wallet: link it, sign for its spending, withdraw to it, let it go."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import func, select

from gothi_events.chain import requests
from gothi_events.chain.events import CoinsWithdrawn, SpendingSigned, WalletLinked, WalletUnlinked
from gothi_events.coins.api import LedgerEntry
from gothi_events.envelope import Event, new_id
from gothi_events.ledger import ON_CHAIN, Purpose, Transfer, player_account, wallet_account
from gothi_events.requests import GetIdentity
from gothi_events.rpc import Command, Done, Refused
from gothi_events.settings import Settings
from gothi_ledger.debits import Linked, balance_of, link_of
from gothi_ledger.entries import of_account, shown
from gothi_ledger.purse import Purse
from gothi_ledger.queries import contract_of
from gothi_ledger.stamps import Decision, stamped
from gothi_ledger.state import Matter, entry_id
from gothi_ledger.sums import holdings
from gothi_ledger.tables import CHAINS, ENTRIES, MINTS, PURSES
from gothi_ledger.transfers import check_amount, check_funds
from gothi_rules.values import amount_text, from_millionths, to_millionths
from gothi_runtime.owner import Owner
from gothi_runtime.personal import Personal


async def purse_of(owner: Owner[Matter], address: str) -> Purse:
    return (await owner.state(address) or Matter()).purse or Purse()


async def all_vested(
    owner: Owner[Matter], name: str, purpose: Purpose, source: str, to: str, now: datetime
) -> tuple[Transfer, ...]:
    if not (coins := (await holdings(owner, source, now)).vested):
        return ()
    return (Transfer(id=name, purpose=purpose, source=source, destination=to, millionths=coins),)


@dataclass
class Linking:
    settings: Settings
    personal: Personal

    async def link(self, owner: Owner[Matter], request: requests.LinkWallet) -> Done:
        address, account = request.address, player_account(request.player)

        async def decision(now: datetime) -> Decision:
            await _check_open(owner)
            if await link_of(owner, account):
                raise Refused(409, "already_linked", "You have a wallet. Unlink that one first.")
            await _check_backed(owner)
            holder, own = (await purse_of(owner, address)).player, wallet_account(address)
            if holder and holder != gone:
                raise Refused(409, "wallet_taken", "That wallet is linked to another account.")
            source = player_account(holder) if holder else own
            coins = await all_vested(owner, f"{address}/{new_id()}", "link", source, account, now)
            return Decision(address, WalletLinked(player=request.player, transfers=coins))

        # A deleted account cannot let go of its wallet, so the wallet may leave it.
        gone = (await purse_of(owner, address)).player
        if gone and not (await owner.bus.ask(GetIdentity(player=gone))).standing.deleted:
            gone = None
        await self._once(owner, request, decision)
        return Done()

    async def unlink(self, owner: Owner[Matter], request: requests.UnlinkWallet) -> Done:
        async def decision(now: datetime) -> Decision:
            if not (link := await link_of(owner, account := player_account(request.player))):
                raise requests.no_wallet()
            name, own = f"{link.address}/{new_id()}", wallet_account(link.address)
            coins = await all_vested(owner, name, "link", account, own, now)
            return Decision(link.address, WalletUnlinked(player=request.player, transfers=coins))

        await self._once(owner, request, decision)
        return Done()

    async def sign(self, owner: Owner[Matter], request: requests.RecordSpending) -> Done:
        async def decision(_: datetime) -> Decision:
            link, total = await _own_link(owner, request.player), to_millionths(request.total)
            if link.address != request.address:
                raise requests.no_wallet()
            if total <= link.spent:
                spent = amount_text(from_millionths(link.spent))
                detail = f"This wallet has spent {spent} GTH. Sign that, plus what you would spend."
                raise Refused(409, "signature_spent", detail)
            return Decision(link.address, SpendingSigned(total=total, signature=request.signature))

        await self._once(owner, request, decision)
        return Done()

    async def withdraw(self, owner: Owner[Matter], request: requests.WithdrawCoins) -> LedgerEntry:
        """It needs no signature: the coins stay in the leaf, and only its wallet gets them."""
        account, millionths = player_account(request.player), to_millionths(request.amount)

        async def decision(now: datetime) -> Decision:
            link = await _own_link(owner, request.player)
            balance = await balance_of(owner, account, now)
            check_funds(balance, request.amount, "You can withdraw at most")
            transfer = Transfer(
                id=f"{link.address}/{new_id()}",
                purpose="withdrawal",
                source=account,
                destination=ON_CHAIN,
                millionths=millionths,
            )
            return Decision(link.address, CoinsWithdrawn(transfers=(transfer,)))

        check_amount(request.amount)
        event = await self._once(owner, request, decision)
        assert isinstance(event.data, CoinsWithdrawn)
        query = of_account(account).where(ENTRIES.c.id == entry_id(event, event.data.transfers[0]))
        return (await shown(owner.bus, self.personal, await owner.select(query)))[0]

    async def _once(
        self,
        owner: Owner[Matter],
        request: Command[Any],
        decide: Callable[[datetime], Awaitable[Decision]],
    ) -> Event:
        """The stored event: the first, if the request is a repeat.

        A command that changes nothing is stored or refused, or a late repeat could change much.
        """
        receipt, first = request.receipt(), None

        async def decision(now: datetime) -> Decision | None:
            nonlocal first
            if receipt and (first := await owner.recall(request, "*", *receipt)):
                return None
            decided = await decide(now)
            await self._check_rate(owner, request.player, now)
            return decided._replace(receipt=receipt)

        event = await stamped(owner, request.request_id, decision) or first
        assert event
        return event

    async def _check_rate(self, owner: Owner[Matter], player: str, now: datetime) -> None:
        most, since = self.settings.max_wallet_changes_per_day, now - timedelta(days=1)
        own = PURSES.c.actor == player, PURSES.c.time > since.timestamp()
        if (await owner.select(select(func.count()).where(*own)))[0][0] >= most:
            raise Refused(
                429,
                "too_many_wallet_changes",
                f"A player can link, sign or withdraw {most} times in 24 hours "
                "(GOTHI_MAX_WALLET_CHANGES_PER_DAY).",
            )


async def _own_link(owner: Owner[Matter], player: str) -> Linked:
    await _check_open(owner)
    if not (link := await link_of(owner, player_account(player))):
        raise requests.no_wallet()
    return link


async def _check_open(owner: Owner[Matter]) -> None:
    if not (contract := await contract_of(owner)):
        raise requests.no_chain()
    if contract.frozen:
        raise Refused(409, "chain_frozen", "The chain is frozen. Coins leave it only by escaping.")


async def _check_backed(owner: Owner[Matter]) -> None:
    """The coins of a game from before the chain could be spent uncounted, and so be in a leaf."""
    older = MINTS.c.seq < select(CHAINS.c.seq).scalar_subquery()
    if await owner.select(select(MINTS.c.game).where(MINTS.c.number == 0, older).limit(1)):
        raise Refused(
            409,
            "chain_not_ready",
            "Wallets can be linked once every game from before the chain has vested and counts.",
        )
