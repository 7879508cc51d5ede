"""Coins for a test's players, and the books to judge them by."""

import secrets
from collections import Counter
from decimal import Decimal

from gothi_cli.admin.audit import audit
from gothi_events import (
    ALTHING,
    LEDGER,
    CoinsPaid,
    EscrowHeld,
    EscrowRequested,
    Event,
    GameCounted,
    GameEnded,
    GameStarted,
    stream_of,
)
from gothi_events.chain.events import WalletPosting
from gothi_events.envelope import new_id
from gothi_events.game import Occupant
from gothi_events.ledger import DEVELOPERS, EscrowSettled, Posting, Transfer, player_account
from gothi_events.requests import GetBalance
from gothi_events.terms import USUAL_TERMS
from gothi_rules import Ruleset
from gothi_rules.draws import seed_hash
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.results import Ending
from gothi_rules.values import to_millionths
from gothi_runtime.tasks import utc_now
from tests.harness.althing import id_of

_PATRON = "f" * 24
_SOURCE = "/gothi/test-fund"


def event(key, fact, time=None, source="/gothi/test"):
    return Event.of(fact, source=source, subject=key, time=time or utc_now())


def started(players, kind="standard", pot=7):
    """The start of a game in which the players have the classic names, in their order."""
    seats = {name: Occupant(player=it) for name, it in zip(CLASSIC_NAMES, players, strict=True)}
    return GameStarted(
        kind=kind,
        terms=USUAL_TERMS["immersion"],
        ruleset=Ruleset(),
        pot=pot,
        seats=seats,
        seed="0" * 64,
        seed_hash=seed_hash("0" * 64),
    )


async def account_of(stack, whom):
    """Of a client, of a player's id, or the account itself."""
    if not isinstance(whom, str):
        whom = await id_of(stack, whom)
    return whom if whom == DEVELOPERS or ":" in whom else player_account(whom)


async def fund(stack, whom, amount, *, counted=False):
    """Give vested coins to a client, a player's id or `DEVELOPERS`, and to nobody else of the test.

    A patron wins them in games that only the ledger hears of, and sends them on. Once a chain is
    open the audit wants them `counted` first, which takes a bridge and room under its cap.
    """
    account, patron = await account_of(stack, whom), player_account(_PATRON)
    owed, now = to_millionths(Decimal(amount)), utc_now()

    def move(name, purpose, source, destination, millionths, **more):
        ends = {"source": source, "destination": destination}
        return Transfer(id=name, purpose=purpose, millionths=millionths, **ends, **more)

    async def append(*facts):
        await stack.bus.log.append(LEDGER, [event(*it, now, _SOURCE) for it in facts])

    grants = []
    for _ in range(0, owed, 8_000_000):
        game, grant = f"0-{secrets.token_hex(10)}", new_id()
        escrow = f"escrow:{game}"
        minted = move(f"{game}/mint", "mint", "mint", escrow, 8_000_000)
        won = move(f"{game}/winnings", "winnings", escrow, patron, 7_000_000, vests_at=now)
        fee = move(f"{game}/developers", "developers", escrow, DEVELOPERS, 1_000_000)
        back = move(grant, "grant", DEVELOPERS, patron, 1_000_000)
        await append(
            (game, EscrowHeld(transfers=(minted,))),
            (game, EscrowSettled(transfers=(won, fee), ending="domination")),
        )
        grants.append((game, grant, back))
    for game, grant, back in grants:
        if counted:
            await stack.event(game, GameCounted, LEDGER)
        await append((grant, CoinsPaid(step="grant", transfers=(back,), memo="For the patron")))
    sent = move(new_id(), "transfer", patron, account, owed)
    await append((sent.id, CoinsPaid(step="send", transfers=(sent,))))


async def holds(stack, whom):
    """`(vested, unvested)`, as the ledger says."""
    balance = await stack.bus.ask(GetBalance(account=await account_of(stack, whom)))
    return balance.vested, balance.unvested


async def book(stack):
    """Every account's millionths, from the ledger's own events."""
    balances = Counter()
    for posting in await stack.events("*", Posting | WalletPosting, LEDGER):
        for transfer in posting.data.transfers:
            balances[transfer.source] -= transfer.millionths
            balances[transfer.destination] += transfer.millionths
    return dict(balances)


async def faults(stack):
    """What `gothi admin audit` finds. Call it last: it puts the games of `fund` in the log."""
    won = Ending(kind="domination", payout={CLASSIC_NAMES[0]: 7})
    for held in await stack.events("*", EscrowHeld, LEDGER):
        game = held.subject
        if held.source == _SOURCE and not await stack.bus.log.head(stream_of(game), game):
            story = (
                started([_PATRON, *(f"{n:024x}" for n in range(6))]),
                GameEnded(turn=1, ending=won),
            )
            await stack.bus.log.append(ALTHING, [event(game, EscrowRequested(), held.time)])
            await stack.bus.log.append(
                stream_of(game), [event(game, it, held.time) for it in story]
            )
    return (await audit(stack.bus)).findings
