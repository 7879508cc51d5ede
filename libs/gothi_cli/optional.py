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
        # Without -e, a copy would take the clone's place, and `make run` would miss later changes.
        install = f"{shlex.quote(sys.executable)} -m pip install -e '.[{extra}]'"
        raise Failure(f"This needs {missing.name}. In a clone of Gothi, run `{install}`.") from None
