"""All the checks, and what is printed of them."""

from collections import defaultdict
from pathlib import Path

from chaos.check import answers, commands, feeds, health, ledger, turns
from chaos.check.figures import figures
from chaos.check.record import Record, Violation
from chaos.check.recovery import served_again

TARGET_SECONDS = 10.0
_SHOWN_FOR_A_RULE = 5
_CHECKS = (
    health.whole_run,
    health.games_end,
    health.no_failures,
    commands.sheets_and_messages,
    commands.repeats,
    commands.places_at_tables,
    turns.once_each,
    turns.in_order,
    turns.sheets_used,
    feeds.feeds,
    answers.views,
    answers.refusals,
    ledger.books,
    ledger.overdrafts,
    ledger.told_balances,
)


def violations(record: Record, target: float = TARGET_SECONDS) -> list[Violation]:
    return [*(it for check in _CHECKS for it in check(record)), *served_again(record, target)]


def judge(folder: Path, target: float) -> int:
    """Print the figures and the verdict, and return the exit status."""
    record = Record.read(folder)
    print("", *figures(record), "", sep="\n")
    broken = defaultdict(list)
    for rule, detail in violations(record, target):
        broken[rule].append(detail)
    for rule, details in broken.items():
        print(f"{rule} ({len(details)})", *details[:_SHOWN_FOR_A_RULE], sep="\n    ")
    print(f"FAILED: {', '.join(broken)}" if broken else "PASSED")
    return 1 if broken else 0
