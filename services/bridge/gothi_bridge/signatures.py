"""What a wallet signs: a message that links it, and its spending. The ledger records both."""

from asyncio import to_thread
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlsplit

from eth_utils.address import to_checksum_address
from pydantic import ValidationError
from siwe.siwe import (
    ExpiredMessage,
    ISO8601Datetime,
    SiweMessage,
    VerificationError,
    generate_nonce,
)

from gothi_bridge.state import Built
from gothi_chain.spending import Domain
from gothi_events.chain import requests
from gothi_events.chain.api import Contract, Link, LinkMessage
from gothi_events.coins.requests import GetWallet
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_rules.values import to_millionths
from gothi_runtime.owner import Owner
from gothi_runtime.personal import Personal
from gothi_runtime.tasks import utc_now

_MESSAGE = "bridge.link"
_STATEMENT = "Link this wallet to my Gothi account. My vested coins will belong to the wallet."


@dataclass
class Signatures:
    settings: Settings
    personal: Personal

    async def compose(
        self, owner: Owner[Built], request: requests.ComposeLinkMessage
    ) -> LinkMessage:
        contract, _ = await _wallet_of(owner, request.player)
        now, site = utc_now(), urlsplit(request.site)
        expires_at = now + timedelta(seconds=self.settings.link_message_seconds)
        try:
            message = SiweMessage(
                scheme=None if site.scheme == "https" else site.scheme,
                domain=site.netloc,
                address=to_checksum_address(request.address),
                statement=_STATEMENT,
                uri=f"{request.site}/wallet",
                version="1",
                chain_id=contract.chain_id,
                nonce=generate_nonce(),
                issued_at=ISO8601Datetime.from_datetime(now),
                expiration_time=ISO8601Datetime.from_datetime(expires_at),
            )
        except ValidationError:
            raise Refused(422, "malformed", "Host: this is not the name of a site.") from None
        await self.personal.put(request.player, _MESSAGE, message.model_dump_json())
        return LinkMessage(message=message.prepare_message(), expires_at=expires_at)

    async def link(self, owner: Owner[Built], request: requests.ProveWallet) -> Done:
        """We made the message, for this player, so only its signature is in doubt."""
        if not (kept := await self.personal.get(request.player, _MESSAGE)):
            raise _stale()
        message = SiweMessage.model_validate_json(kept)
        try:
            await to_thread(message.verify, request.signature)
        except ExpiredMessage:
            raise _stale() from None
        except VerificationError:
            raise _not_signed("your last link message") from None
        link = requests.LinkWallet(
            player=request.player,
            address=message.address,
            idempotency_key=f"link/{message.nonce}",
            attempt=request.idempotency_key or request.request_id,
            request_id=request.request_id,
        )
        try:
            return await owner.bus.ask(link)
        except Refused as refusal:
            raise _stale() if refusal.code == "idempotency_key_reused" else refusal from None

    async def sign(self, owner: Owner[Built], request: requests.SignSpending) -> Done:
        contract, link = await _wallet_of(owner, request.player)
        if not link:
            raise requests.no_wallet()
        domain, total = Domain(contract.chain_id, contract.address), to_millionths(request.total)
        signature = await to_thread(domain.checked, link.address, total, request.signature)
        if not signature:
            raise _not_signed("this total")
        fields = dict(request) | {"address": link.address, "signature": signature}
        return await owner.bus.ask(requests.RecordSpending(**fields))


async def _wallet_of(owner: Owner[Built], player: str) -> tuple[Contract, Link | None]:
    wallet = await owner.bus.ask(GetWallet(player=player))
    if not wallet.contract:
        raise requests.no_chain()
    return wallet.contract, wallet.link


def _stale() -> Refused:
    return Refused(409, "stale_message", "Ask for a new link message, and sign that.")


def _not_signed(what: str) -> Refused:
    detail = f"That is not the wallet's signature of {what}. A contract's wallet cannot sign here."
    return Refused(422, "bad_signature", detail)
