"""`gothi verify`: are these the whole, unedited logs of games that were played by the rules?"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from gothi_cli.analysis.manifest import MANIFEST, check_tables
from gothi_cli.failure import Failure, inert
from gothi_cli.logs.chains import Export, Log, parts_in
from gothi_cli.logs.faults import Broken, Differs
from gothi_cli.logs.parts import Changed
from gothi_cli.logs.payouts import check_ledger
from gothi_cli.logs.progress import shown
from gothi_cli.logs.referee import replayed
from gothi_cli.logs.summary import Summary
from gothi_cli.text import OnRead


def verify_file(file: str) -> int:
    """Print the verdict, and return the exit status."""
    if file != "-" and (Path(file) / MANIFEST).is_file():
        return _verify_tables(Path(file))
    try:
        with shown("Verifying", file) as on_read:
            summary = verified(file, on_read)
    except Changed as change:
        return _say([f"FAILED: {_in_detail(change)}"], 1)
    except Broken as fault:
        return _say([f"FAILED: {fault}"], 1)
    return _say(summary.lines(), 0)


def _in_detail(change: Changed) -> Broken:
    """If it is a fact that was changed, the replay can say which, and what it was."""
    try:
        replayed(change.log)
    except Broken as fault:
        return fault
    return change


def verified(file: str, on_read: OnRead | None = None) -> Summary:
    summary = Summary()
    # A database with no name is a temporary file, so the games' ids take no memory.
    with closing(sqlite3.connect("")) as met:
        met.execute("PRAGMA cache_size = 64")
        met.execute("CREATE TABLE met (game TEXT PRIMARY KEY, export INT, line INT) WITHOUT ROWID")
        for part in parts_in(file, on_read):
            if isinstance(part, Export):
                summary.add_export(part)
                continue
            summary.repeats += _is_repeat(met, part)
            replay = replayed(part)
            if part.export:
                try:
                    check_ledger(replay, part.ledger)
                except Differs as cause:
                    raise part.broken_seal(cause) from None
            summary.add_game(part, replay)
    return summary


def _is_repeat(met: sqlite3.Connection, log: Log) -> bool:
    """Files that were joined may share a game, but one export has it once."""
    export = log.export.number if log.export else None
    before = met.execute("SELECT export, line FROM met WHERE game = ?", [log.id]).fetchone()
    if before and export and before[0] == export:
        raise log.broken_at(0, f"the export has this game already, on line {before[1]}")
    met.execute("REPLACE INTO met VALUES (?, ?, ?)", [log.id, export, log.places[0]])
    return before is not None


def _verify_tables(folder: Path) -> int:
    try:
        manifest = check_tables(folder)
    except Failure as fault:
        return _say([f"FAILED: {fault}"], 1)
    lines = (
        f"OK: the {len(manifest.files)} Parquet tables are those that their manifest lists. "
        f"Games: {manifest.games:,}.",
        f"The manifest has the hash {manifest.hash}.",
        "Not checked: any seed, outcome or payout, since tables cannot be replayed. For that, "
        "verify the JSON Lines of the same games: run `gothi export` without --parquet.",
    )
    return _say(lines, 0)


def _say(lines: Iterable[str], status: int) -> int:
    print("\n".join(map(inert, lines)), flush=True)
    return status
