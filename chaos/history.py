"""The history: all that clients sent and were told, and all that was done to the deployment."""

import json
import time
from typing import TextIO


class History:
    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, entry: str, **fields: object) -> None:
        """One JSON line. `at` is on the clock that stamps the log's events."""
        line = {"entry": entry, "at": time.time(), **fields}
        self._file.write(json.dumps(line, separators=(",", ":")) + "\n")
