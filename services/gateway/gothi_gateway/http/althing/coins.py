"""Routes of coins: a player's wallet, the supply and the developers' fund."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from gothi_events.api import Page, Person
from gothi_events.coins import requests
from gothi_events.coins.api import GameCoins, LedgerEntry, Stake, Supply, Wallet
from gothi_events.requests import GetGame
from gothi_gateway.http.althing.exports import all_of
from gothi_gateway.http.caller import Anyone, Caller, GameId, Who
from gothi_gateway.http.players import get_me
from gothi_gateway.http.roles import MemberFields
from gothi_gateway.http.typed import Cursor, Line
from gothi_rules.reading import Tidied
from gothi_rules.values import Amount

router = APIRouter(tags=["coins"])

_NAME_CHARS = 256


class NewTransfer(Tidied):
    """`recipient` is a player's name or id. Only he and you can read the `note`."""

    recipient: str = Field(max_length=_NAME_CHARS)
    amount: Amount
    note: Line | None = None


async def _paid_up(caller: Caller) -> dict[str, str]:
    """G5: the fields of a query, once every game that he may have seen end is paid."""
    return {"player": (await get_me(caller)).id, "request_id": caller.request_id}


@router.get("/players/me/wallet")
async def get_wallet(caller: Anyone) -> Wallet:
    """Your coins: those that you can spend, those that have yet to vest, and those at stake."""
    return await caller.backend.bus.ask(requests.GetWallet(**await _paid_up(caller)))


@router.get("/players/me/wallet/entries")
async def list_wallet_entries(caller: Anyone, after: Cursor = None) -> Page[LedgerEntry]:
    """Every coin that came or went, and why, newest first."""
    return await caller.backend.bus.ask(requests.ListEntries(**await _paid_up(caller), after=after))


@router.get("/players/me/wallet/stakes")
async def list_wallet_stakes(caller: Anyone, after: Cursor = None) -> Page[Stake]:
    """Your stakes, entries and bonds that are still in escrow."""
    return await caller.backend.bus.ask(requests.ListStakes(**await _paid_up(caller), after=after))


@router.get("/players/me/wallet/recipient")
async def find_recipient(
    caller: Who, name: Annotated[str, Query(max_length=_NAME_CHARS)]
) -> Person:
    """Who would get a transfer to this name. It is refused as the transfer would be."""
    return await caller.backend.bus.ask(
        requests.FindRecipient(
            player=caller.signed_in(), recipient=name, request_id=caller.request_id
        )
    )


@router.post("/players/me/wallet/transfers", status_code=201)
async def send_coins(command: MemberFields, caller: Anyone, body: NewTransfer) -> LedgerEntry:
    """Send vested coins to another player. It cannot be undone."""
    caller.in_full_control()
    return (await caller.backend.bus.ask(requests.SendCoins(**command, **dict(body)))).entry


@router.get("/supply")
async def get_supply(caller: Who) -> Supply:
    """All the coins that there are, and where."""
    return await caller.backend.bus.ask(requests.GetSupply(request_id=caller.request_id))


@router.get("/supply/fund")
async def list_fund_entries(caller: Who, after: Cursor = None) -> Page[LedgerEntry]:
    """What the developers' fund took in and paid out, newest first."""
    return await caller.backend.bus.ask(
        requests.ListEntries(player=None, after=after, request_id=caller.request_id)
    )


@router.get("/games/{id}/coins")
async def get_game_coins(caller: Who, game: GameId) -> GameCoins:
    """Whether this game's coins can be, or were, burned."""
    await caller.backend.ask_game_for_json(GetGame(**caller.query(game)))
    return await caller.backend.bus.ask(
        requests.GetGameCoins(game=game, request_id=caller.request_id)
    )


async def exported(caller: Caller) -> dict[str, object]:
    wallet, player = await get_wallet(caller), caller.signed_in()
    return {
        "wallet": wallet,
        "wallet_entries": await all_of(
            caller, lambda after: requests.ListEntries(player=player, after=after)
        ),
        "wallet_stakes": await all_of(
            caller, lambda after: requests.ListStakes(player=player, after=after)
        ),
    }
