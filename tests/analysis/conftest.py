from contextlib import ExitStack
from itertools import count

import pytest

from gothi_cli.analysis.database import opened
from gothi_cli.analysis.parquet import write_tables


@pytest.fixture(scope="module")
def tabled(tmp_path_factory):
    """Makes a database of games, by way of their Parquet."""
    folder, numbers = tmp_path_factory.mktemp("tabled"), count()
    with ExitStack() as databases:

        def tabled(*logs):
            write_tables(logs, tables := folder / str(next(numbers)))
            return databases.enter_context(opened(tables))

        yield tabled
