"""What a command needs beyond the plain install."""

from collections.abc import Iterator
from contextlib import contextmanager

from gothi_cli.failure import Failure


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports of a command that needs an extra."""
    try:
        yield
    except ModuleNotFoundError as missing:
        raise Failure(
            f"This needs {missing.name}. In a clone of Gothi, run `pip install '.[{extra}]'`."
        ) from None
