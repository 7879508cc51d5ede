"""`gothi resolve`: the rules as a sandbox."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from gothi_cli.failure import Failure
from gothi_cli.files import json_values, read_text
from gothi_rules import Refusal, read_position, reconcile, write_outcome


def resolve_file(file: str) -> int:
    """Print an outcome or an error for each position, and return the exit status."""
    text, refused = read_text(file), False
    if not text.strip():
        raise Failure(f"{file} is empty. The shortest position is {{}}.")
    for answer in _answers(text):
        print(json.dumps(answer))
        refused = refused or "error" in answer
    return int(refused)


def _answers(text: str) -> Iterator[dict[str, Any]]:
    for parsed in json_values(text, parse_float=Decimal):
        if parsed.fault:
            yield _error("bad_json", f"The position on line {parsed.line}: {parsed.fault}.")
            continue
        for position in parsed.value if isinstance(parsed.value, list) else [parsed.value]:
            try:
                yield write_outcome(reconcile(*read_position(position)))
            except Refusal as refusal:
                yield _error(refusal.code, refusal.detail)


def _error(code: str, detail: str) -> dict[str, Any]:
    return {"error": {"code": code, "detail": detail}}
