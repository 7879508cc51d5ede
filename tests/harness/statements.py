"""SQLAlchemy compiles a statement once for each engine, and every test has engines of its own."""

from cachetools import LRUCache
from sqlalchemy import Engine, event


class _ByDialectName:
    """A key begins with the engine's own dialect, and ours of one name are all alike."""

    def __init__(self):
        self._compiled = LRUCache(5000)

    def get(self, key):
        return self._compiled.get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        self._compiled[key[0].name, *key[1:]] = compiled


def share_compiled_statements():
    shared = _ByDialectName()
    event.listen(Engine, "engine_connect", lambda it: it.execution_options(compiled_cache=shared))
