"""`gothi admin audit`: is every coin where the log says that it should be?"""

import asyncio
from collections import Counter
from typing import NamedTuple

from gothi_cli.admin.bars import Report, bar, unseen
from gothi_cli.admin.books import Books, Finding, coins
from gothi_cli.admin.cut import take_cut
from gothi_cli.admin.reaching import operate
from gothi_cli.admin.scanning import fact_of, records
from gothi_cli.failure import inert
from gothi_events.althing import EscrowRequested
from gothi_events.envelope import Stream
from gothi_events.game import GameEnded, GameStarted
from gothi_events.ledger import BURN, DEVELOPERS, MINT, EscrowHeld, EscrowSettled
from gothi_events.parking import Parked, Resumed
from gothi_events.requests import GetBalance
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.subjects import ALTHING, GAMES, LEDGER
from gothi_rules.values import to_millionths
from gothi_runtime.bus import Bus
from gothi_runtime.oversight import survey
from gothi_runtime.reader import Record
from gothi_runtime.tasks import utc_now

_AT_ONCE = 16


class Audit(NamedTuple):
    findings: list[Finding]
    balances: Counter[str]
    """Each account's millionths. The mint's is what it has minted, below zero."""
    service_checked: bool


async def audit(bus: Bus, report: Report = unseen) -> Audit:
    """It reads up to a cut, so it can run during play."""
    now, cut, books = utc_now(), await take_cut(bus), Books()
    done, total = 0, sum(cut.values())
    for stream in (ALTHING, *(it for it in cut if it.family == GAMES), LEDGER):
        topics = {ALTHING: [EscrowRequested.TOPIC], LEDGER: []}.get(
            stream, [GameStarted.TOPIC, GameEnded.TOPIC]
        )
        newest = stream.family == GAMES
        async for record in records(bus, stream, *topics, through=cut[stream], newest=newest):
            _enter(books, stream, record)
            report(done + record.seq, total)
        done += cut[stream]
    books.close(now)

    duties = [it for worker in await survey(bus) for it in worker.duties]
    if serving := any(
        it.live and (it.service, it.stream) == ("ledger", LEDGER.name) for it in duties
    ):
        books.findings += await _against_service(bus, books.balances, cut[LEDGER], report)
    return Audit(books.findings, books.balances, serving)


def _enter(books: Books, stream: Stream, record: Record) -> None:
    place, fact = f"{stream.name} #{record.seq}, game {record.key}", fact_of(record)
    if stream == LEDGER:
        if isinstance(fact, EscrowHeld | EscrowSettled):
            books.post(place, record.key, fact)
        elif not isinstance(fact, Parked | Resumed):
            books.findings.append(Finding(place, "it is no event of the ledger's"))
    elif isinstance(fact, EscrowRequested):
        books.requested(record.key)
    elif isinstance(fact, GameStarted):
        books.started(place, record.key, fact)
    elif isinstance(fact, GameEnded):
        books.ended(place, record.key, fact, record.event.time)


async def _against_service(
    bus: Bus, balances: Counter[str], cut: int, report: Report
) -> list[Finding]:
    """The service may be ahead of the cut, so any balance that the log has had since is right."""
    accounts, differing = sorted(balances.keys() - {MINT}), dict[str, int | None]()
    for start in range(0, len(accounts), _AT_ONCE):
        report(start, len(accounts))
        some = accounts[start : start + _AT_ONCE]
        said = zip(some, await asyncio.gather(*(_balance(bus, it) for it in some)), strict=True)
        differing |= {account: it for account, it in said if it != balances[account]}
    later = balances.copy()
    async for record in records(bus, LEDGER, after=cut):
        if isinstance(entry := fact_of(record), EscrowHeld | EscrowSettled):
            for transfer in entry.transfers:
                later[transfer.source] -= transfer.millionths
                later[transfer.destination] += transfer.millionths
            for account in {it for t in entry.transfers for it in (t.source, t.destination)}:
                if differing.get(account) == later[account]:
                    del differing[account]
    return [
        Finding(
            f"the account {account}",
            f"the log has {coins(balances[account])}, and the ledger service "
            + ("fails on it" if said is None else f"says {coins(said)}"),
        )
        for account, said in differing.items()
    ]


async def _balance(bus: Bus, account: str) -> int | None:
    try:
        balance = await bus.ask(GetBalance(account=account))
    except Refused as refusal:
        if refusal.status == 503:
            raise
        return None
    return to_millionths(balance.vested) + to_millionths(balance.unvested)


def run_audit(settings: Settings) -> int:
    with bar("Auditing") as report:
        found = operate(lambda bus: audit(bus, report), settings, stopped="open")
    held = Counter[str]()
    for account, millionths in found.balances.items():
        held[account.partition(":")[0]] += millionths
    print(
        f"Supply: {coins(-held[MINT] - held[BURN])} GTH, "
        f"of {coins(-held[MINT])} minted and {coins(held[BURN])} burned.\n"
        f"Players hold {coins(held['player'])}, escrows {coins(held['escrow'])}, "
        f"and the developers' fund {coins(held[DEVELOPERS])}."
    )
    if not found.service_checked:
        print("Not checked: the ledger service's own balances, since it is not serving.")
    for place, fault in found.findings:
        print(inert(f"FAULT: {place}: {fault}."))
    if not found.findings:
        print("OK: the ledger is sound.")
    return 1 if found.findings else 0
