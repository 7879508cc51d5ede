"""Routes of the chain: its state, proofs, and a player's linked wallet."""

from typing import Annotated

from fastapi import APIRouter, Path, Request

from gothi_events.chain import requests
from gothi_events.chain.api import Chain, LinkMessage, Proofs
from gothi_events.chain.values import Address, Signature
from gothi_events.coins.api import LedgerEntry
from gothi_events.coins.requests import LedgerRequest
from gothi_events.rpc import Answer
from gothi_gateway.http.caller import Anyone, Caller, OwnCommandFields, site_of
from gothi_gateway.http.roles import MemberFields
from gothi_rules.reading import Tidied
from gothi_rules.values import Amount

router = APIRouter(tags=["chain"])


class WalletToLink(Tidied):
    address: Address


class LinkSignature(Tidied):
    """What `personal_sign` gives for your last link message."""

    signature: Signature


class Spending(Tidied):
    """`total` is the wallet's `spent` plus what it will spend, and `signature` is by EIP-712."""

    total: Amount
    signature: Signature


class NewWithdrawal(Tidied):
    amount: Amount


async def _ask_bridge(caller: Caller, request: LedgerRequest[Answer]) -> Answer:
    """A server with no chain has no bridge, and that is not an outage."""
    bus = caller.backend.bus
    if not (await bus.ask(requests.GetProgress(request_id=caller.request_id))).contract:
        raise requests.no_chain()
    return await bus.ask(request)


@router.get("/chain")
async def get_chain(caller: Anyone) -> Chain:
    """The contract, its terms, and how far its checkpoints have come."""
    return await _ask_bridge(caller, requests.GetChain(request_id=caller.request_id))


@router.get("/chain/proofs/{address}")
async def get_proofs(
    caller: Anyone, address: Annotated[Address, Path(description="A wallet's address.")]
) -> Proofs:
    """A wallet's leaves and their proofs. Saved, they get it its coins with no server."""
    return await _ask_bridge(
        caller, requests.GetProofs(address=address, request_id=caller.request_id)
    )


@router.post("/players/me/wallet/link-message", status_code=201)
async def compose_link_message(
    command: MemberFields, caller: Anyone, request: Request, body: WalletToLink
) -> LinkMessage:
    """Get the Sign-In with Ethereum message that links a wallet. It replaces any earlier one."""
    caller.in_full_control()
    site = site_of(request, caller.backend.settings)
    return await _ask_bridge(
        caller, requests.ComposeLinkMessage(**command, **dict(body), site=site)
    )


@router.put("/players/me/wallet/link", status_code=204)
async def link_wallet(command: MemberFields, caller: Anyone, body: LinkSignature) -> None:
    """Link the wallet that signed. From now on your vested coins are its leaf."""
    caller.in_full_control()
    await _ask_bridge(caller, requests.ProveWallet(**command, **dict(body)))


@router.delete("/players/me/wallet/link", status_code=204)
async def unlink_wallet(command: OwnCommandFields, caller: Anyone) -> None:
    """Let go of your wallet. Your vested coins stay with it."""
    caller.in_full_control()
    await caller.backend.bus.ask(requests.UnlinkWallet(**command))


@router.put("/players/me/wallet/spending", status_code=204)
async def sign_spending(command: OwnCommandFields, caller: Anyone, body: Spending) -> None:
    """Hand in your wallet's signature, which a stake, a transfer or a bond needs first."""
    await _ask_bridge(caller, requests.SignSpending(**command, **dict(body)))


@router.post("/players/me/wallet/withdrawals", status_code=201)
async def withdraw_coins(
    command: OwnCommandFields, caller: Anyone, body: NewWithdrawal
) -> LedgerEntry:
    """Send vested coins to your wallet. It can claim them once the next checkpoint is final."""
    caller.in_full_control()
    return await caller.backend.bus.ask(requests.WithdrawCoins(**command, **dict(body)))
