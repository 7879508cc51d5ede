"""SQLAlchemy compiles a statement once for each engine, and every test has engines of its own."""

from threading import Lock

from cachetools import LRUCache
from sqlalchemy import Engine, event


class _ByDialectName:
    """A key begins with the engine's own dialect, and ours of one name are all alike."""

    def __init__(self):
        self._compiled = LRUCache(5000)
        self._lock = Lock()  # SQLite is read in threads

    def get(self, key):
        with self._lock:
            return self._compiled.get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        with self._lock:
            self._compiled[key[0].name, *key[1:]] = compiled


def share_compiled_statements():
    shared = _ByDialectName()
    event.listen(Engine, "engine_connect", lambda it: it.execution_options(compiled_cache=shared))
