"""`gothi admin status`, laid out for a person."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.filesize import decimal
from rich.table import Table

from gothi_cli.admin.health import Health, Ownership, examine
from gothi_cli.admin.reaching import operate
from gothi_cli.bars import bar
from gothi_cli.failure import inert
from gothi_events.settings import Settings

_GAMES_LISTED = 20


def run_status(as_json: bool, settings: Settings) -> int:
    with bar("Looking"):
        health = operate(examine, settings)
    if as_json:
        print(health.model_dump_json())
    else:
        _show(health)
    return 1 if health.problems else 0


def _show(health: Health) -> None:
    _table(
        ("stream", "messages", "size", "copies", "leader"),
        (
            (it.name, it.messages, it.bytes and decimal(it.bytes), it.replicas, it.leader)
            for it in health.streams
        ),
    )
    _table(("worker", "services"), ((it.name, " ".join(it.services)) for it in health.workers))
    shares: defaultdict[tuple[str, str | None], list[Ownership]] = defaultdict(list)
    for it in health.owners:
        shares[it.service, it.worker].append(it)
    _table(
        ("service", "worker", "lag", "owns"),
        (
            (service, worker or "nobody", worker and sum(it.lag or 0 for it in its), _owned(its))
            for (service, worker), its in shares.items()
        ),
    )
    parked = health.parked[:_GAMES_LISTED]
    _table(("parked", "by", "error"), ((it.game, it.handler, it.error) for it in parked))
    _table(("paused",), ((it,) for it in health.paused[:_GAMES_LISTED]))
    if health.unfinished_games is not None:
        cut = max(len(health.paused), len(health.parked)) > _GAMES_LISTED
        print(
            f"Games: {health.unfinished_games:,} unfinished, {len(health.paused):,} paused, "
            f"{len(health.parked):,} parked.{' --json lists them all.' if cut else ''}"
        )
    for problem in health.problems:
        print(f"PROBLEM: {inert(problem)}")
    if not health.problems:
        print("OK: nothing is wrong.")


def _owned(owners: Sequence[Ownership]) -> str:
    """A shard goes by its number."""
    return " ".join(it.stream.rpartition("_")[2].lower() for it in owners)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str | int | None]]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        numeric = heading in ("messages", "size", "copies", "lag")
        table.add_column(heading, justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    if table.row_count:
        Console(markup=False, emoji=False, highlight=False).print(table, "")


def _cell(value: str | int | None) -> str:
    return "-" if value is None else f"{value:,}" if isinstance(value, int) else inert(value)
