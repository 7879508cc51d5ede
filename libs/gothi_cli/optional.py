"""What a command needs beyond the plain install."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gothi_cli.failure import Failure


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports of a command that needs an extra."""
    try:
        yield
    except ModuleNotFoundError as missing:
        install = f"{shlex.quote(sys.executable)} -m pip install '.[{extra}]'"
        raise Failure(f"This needs {missing.name}. In a clone of Gothi, run `{install}`.") from None
