"""Write the schema of each event type that has none yet into a folder: `make schemas`."""

import json
import sys
from pathlib import Path
from typing import Any

from gothi_events.envelope import FACTS, Event
from gothi_events.shapes import shape


def current_schemas() -> dict[str, Any]:
    return {"envelope": shape(Event)} | {name: shape(fact) for name, fact in FACTS.items()}


def write_new(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, schema in current_schemas().items():
        if not (path := folder / f"{name}.json").exists():
            path.write_text(json.dumps(schema, indent=1, sort_keys=True) + "\n")
            print(path)


if __name__ == "__main__":
    write_new(Path(sys.argv[1]))
