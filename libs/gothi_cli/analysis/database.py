"""DuckDB over a folder of tables."""

import glob
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from gothi_cli.analysis.tables import TABLES
from gothi_cli.failure import Failure

Database = duckdb.DuckDBPyConnection

# Who plays a seat, in words that mean the same in every game. Saga names do not.
_VIEWS = """
    CREATE MACRO played_by(policy, bot) AS coalesce(policy, if(bot, 'bots', 'people'));
    CREATE VIEW seat_turns AS
    SELECT standings.*, played_by(policy, standings.bot) AS who
    FROM standings JOIN seats USING (game, gothi);
"""


@contextmanager
def opened(folder: Path) -> Iterator[Database]:
    """Each table is a view of its own name. What does not fit in memory goes to the disk."""
    with TemporaryDirectory(prefix="gothi-") as spill:
        config = {"temp_directory": spill, "memory_limit": "1GB"}
        with duckdb.connect(config={**config, "autoinstall_known_extensions": False}) as db:
            try:
                db.execute("SET enable_progress_bar = false")
                for name in TABLES:
                    file = glob.escape(str(folder.resolve() / f"{name}.parquet"))
                    db.read_parquet(file, hive_partitioning=False).create_view(name)
                db.execute(_VIEWS)
                yield db
            except duckdb.Error as error:
                cause = str(error).partition("\n")[0]
                raise Failure(f"DuckDB cannot read the tables: {cause}") from None
            except RuntimeError as error:
                if str(error) == "Query interrupted":  # DuckDB's way with Ctrl-C
                    raise KeyboardInterrupt from None
                raise
