"""Finding a bot's policy by the name that a command is given."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from gothi_bots import NegotiatingPolicy, Policy, SimplePolicy
from gothi_cli.failure import Failure

BUILT_IN: dict[str, Callable[[], Policy]] = {
    "simple": SimplePolicy,
    "negotiating": NegotiatingPolicy,
}


def policy_named(name: str) -> Callable[[], Policy]:
    """What makes the policy `simple`, `negotiating`, `module:Class` or `path/to/file.py:Class`.

    It is tried once here, so that a mistake shows at once. It can be pickled, for another process.
    """
    if built_in := BUILT_IN.get(name.lower()):
        return built_in
    source, _, attribute = name.rpartition(":")
    if not source or not attribute.isidentifier():
        raise Failure(
            f"There is no policy {name!r}. "
            f"Give {', '.join(BUILT_IN)}, module:Class or path/to/file.py:Class."
        )
    maker = _Maker(source, attribute)
    maker()
    return maker


@dataclass(frozen=True)
class _Maker:
    source: str
    attribute: str

    def __call__(self) -> Policy:
        name = f"{self.source}:{self.attribute}"
        if (made := getattr(_module(self.source), self.attribute, None)) is None:
            raise Failure(f"{self.source} has no {self.attribute}.")
        try:
            policy: Policy = made()
        except (Exception, SystemExit) as error:
            raise Failure(f"{name} cannot be made with no arguments: {_cause(error)}") from None
        if not callable(getattr(policy, "play", None)):
            raise Failure(f"{name} is no policy: it has no method play(view).")
        return policy


@cache
def _module(source: str) -> ModuleType:
    """As Python itself would: a module is sought here first, and a file's imports beside it."""
    path = Path(source).expanduser() if source.lower().endswith(".py") else None
    if path and not path.is_file():
        raise Failure(f"There is no file {source}.")
    if (folder := str(path.resolve().parent if path else Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        return _run(path) if path else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
            raise Failure(f"There is no module {source}, here or installed.") from None
        raise Failure(f"{source} cannot be imported: {_cause(error)}") from None


def _run(path: Path) -> ModuleType:
    name = path.stem
    while name in sys.modules:  # a random.py must not take the place of Python's
        name += "_"
    spec = importlib.util.spec_from_loader(name, SourceFileLoader(name, str(path)))
    assert spec and spec.loader
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _cause(error: BaseException) -> str:
    frames = [
        it
        for it in traceback.extract_tb(error.__traceback__)
        if it.filename != __file__ and "importlib" not in it.filename
    ]
    place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
