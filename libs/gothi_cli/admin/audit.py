"""`gothi admin audit`: is every coin where the log says that it should be?"""

import asyncio
from collections import Counter
from datetime import timedelta
from typing import NamedTuple

from gothi_cli.admin.books import Books, Finding, coins
from gothi_cli.admin.chain_books import ChainBooks
from gothi_cli.admin.cut import take_cut
from gothi_cli.admin.reaching import operate
from gothi_cli.admin.scanning import fact_of, records
from gothi_cli.bars import Report, bar, unseen
from gothi_cli.failure import inert
from gothi_events.althing import EscrowRequested
from gothi_events.chain.events import GameCounted, WalletPosting
from gothi_events.envelope import Stream
from gothi_events.game import GameEnded, GameStarted, TurnReconciled
from gothi_events.ledger import (
    BURN,
    DEVELOPERS,
    MINT,
    ON_CHAIN,
    EscrowHeld,
    Posting,
    WinningsHeld,
    holder_of,
)
from gothi_events.requests import Balance, GetBalance
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES, LEDGER, is_game_id, stream_of
from gothi_rules.position import SEATS
from gothi_rules.values import to_millionths
from gothi_runtime.bus import Bus
from gothi_runtime.oversight import survey
from gothi_runtime.reader import Record
from gothi_runtime.tasks import utc_now

_AT_ONCE = 16
_CLOCKS_DIFFER = timedelta(minutes=1)


class Audit(NamedTuple):
    findings: list[Finding]
    balances: Counter[str]
    """Each account's millionths. The mint's is what it has minted, below zero."""
    service_checked: bool
    chain: str | None
    """What is on the chain, if there is one, in words."""


async def audit(bus: Bus, report: Report = unseen) -> Audit:
    """It reads up to a cut, so it can run during play."""
    now, cut, books = utc_now(), await take_cut(bus), ChainBooks()
    done, total = 0, sum(cut.values())
    for stream in (ALTHING, *(it for it in cut if it.family == GAMES), LEDGER):
        topics = {ALTHING: [EscrowRequested.TOPIC], LEDGER: []}.get(
            stream, [GameStarted.TOPIC, GameEnded.TOPIC]
        )
        async for record in records(bus, stream, *topics, through=cut[stream]):
            if (
                stream.family != GAMES
                or record.topic == GameStarted.TOPIC
                or record.key in books.games
            ):
                await _enter(bus, books, stream, record)
            report(done + record.seq, total)
        done += cut[stream]
    books.close(now)
    books.findings += [it async for it in books.checkpoints.wrong_hashes(bus)]

    duties = [it for worker in await survey(bus) for it in worker.duties]
    if serving := any(
        it.live and (it.service, it.stream) == ("ledger", LEDGER.name) for it in duties
    ):
        books.findings += await _against_service(bus, books, cut[LEDGER], report)
    return Audit(books.findings, books.balances, serving, _of_chain(books))


def _of_chain(books: ChainBooks) -> str | None:
    if not (opened := books.opened):
        return None
    unlinked = sum(it for account, it in books.balances.items() if holder_of(account) == "wallet")
    return (
        f"On chain are {coins(books.balances[ON_CHAIN])}, and unlinked wallets hold "
        f"{coins(unlinked)}. Games that count: {books.totals.games:,}.\n"
        f"The contract is {opened.contract} on chain {opened.chain_id}"
        + (", and is frozen." if books.frozen else ".")
    )


async def _enter(bus: Bus, books: Books, stream: Stream, record: Record) -> None:
    key, fact = record.key, fact_of(record)
    place = f"{stream.name} #{record.seq}, {'game' if is_game_id(key) else 'key'} {key}"
    if stream == LEDGER and not fact:
        books.note(place, "it is no event of the ledger's")
    elif stream == LEDGER:
        books.post(place, record.event)
        if isinstance(fact, EscrowHeld) and fact.burns_bloodless_peace:
            game = books.games[key]
            peace = game.ending is not None and game.ending.kind == "peace"
            game.bloodless = peace and await _nobody_fell(bus, key)
    elif isinstance(fact, EscrowRequested):
        books.requested(key)
    elif fact and stream.family == GAMES:
        books.played(place, record.event)


async def _nobody_fell(bus: Bus, game: str) -> bool:
    last = fact_of(await bus.log.last(stream_of(game), game, TurnReconciled.TOPIC))
    return not isinstance(last, TurnReconciled) or len(last.outcome.position.living()) == SEATS


async def _against_service(bus: Bus, books: Books, cut: int, report: Report) -> list[Finding]:
    """The service may be ahead of the cut, so any balance that the log has had since is right."""
    balances, began = books.balances, utc_now()
    accounts, said = sorted(balances.keys() - {MINT}), dict[str, Balance | None]()
    for start in range(0, len(accounts), _AT_ONCE):
        report(start, len(accounts))
        some = accounts[start : start + _AT_ONCE]
        said |= zip(some, await asyncio.gather(*(_balance(bus, it) for it in some)), strict=True)
    whole = {
        name: to_millionths(it.vested + it.unvested) if it else None for name, it in said.items()
    }
    differing = {account: it for account, it in whole.items() if it != balances[account]}
    unvested = {name: to_millionths(it.unvested) for name, it in said.items() if it}
    later = balances.copy()
    async for record in records(bus, LEDGER, after=cut):
        if isinstance(entry := fact_of(record), Posting | WalletPosting):
            for transfer in entry.transfers:
                later[transfer.source] -= transfer.millionths
                later[transfer.destination] += transfer.millionths
            for account in {it for t in entry.transfers for it in (t.source, t.destination)}:
                unvested.pop(account, None)
                if differing.get(account) == later[account]:
                    del differing[account]
        elif record.topic in (WinningsHeld.TOPIC, GameCounted.TOPIC):
            unvested.clear()
    findings = [
        Finding(
            f"the account {account}",
            f"the log has {coins(balances[account])}, and the ledger service "
            + ("fails on it" if it is None else f"says {coins(it)}"),
        )
        for account, it in differing.items()
    ]
    times = utc_now() + _CLOCKS_DIFFER, began - _CLOCKS_DIFFER
    for account in sorted(unvested.keys() - differing.keys()):
        least, most = (books.locks.unvested(account, it) for it in times)
        if not least <= (it := unvested[account]) <= most:
            fault = f"the log has {coins(most)} unvested, and the ledger service says {coins(it)}"
            findings.append(Finding(f"the account {account}", fault))
    return findings


async def _balance(bus: Bus, account: str) -> Balance | None:
    try:
        return await bus.ask(GetBalance(account=account))
    except Refused as refusal:
        if refusal.status == 503:
            raise
        return None


def run_audit(settings: Settings) -> int:
    with bar("Auditing") as report:
        found = operate(lambda bus: audit(bus, report), settings, stopped="open")
    held = Counter[str]()
    for account, millionths in found.balances.items():
        held[holder_of(account)] += millionths
    print(
        f"Supply: {coins(-held[MINT] - held[BURN])} GTH, "
        f"of {coins(-held[MINT])} minted and {coins(held[BURN])} burned.\n"
        f"Players hold {coins(held['player'])}, escrows {coins(held['escrow'])}, "
        f"and the developers' fund {coins(held[DEVELOPERS])}."
    )
    if found.chain:
        print(found.chain)
    if not found.service_checked:
        print("Not checked: the ledger service's own balances, since it is not serving.")
    for place, fault in found.findings:
        print(inert(f"FAULT: {place}: {fault}."))
    if not found.findings:
        print("OK: the ledger is sound.")
    return 1 if found.findings else 0
