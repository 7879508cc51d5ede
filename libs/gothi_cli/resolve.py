"""`gothi resolve`: the rules as a sandbox."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from gothi_cli.files import json_values, read_text
from gothi_rules import Refusal, write_outcome
from gothi_rules.sandbox import Setup, is_of_a_log


def resolve_file(file: str) -> int:
    """Print an outcome or an error for each position, and return the exit status."""
    refused = False
    for answer in _answers(read_text(file)):
        print(json.dumps(answer), flush=True)  # so a closed pipe is met here, and not at exit
        refused = refused or "error" in answer
    return int(refused)


def _answers(text: str) -> Iterator[dict[str, Any]]:
    for parsed in json_values(text, parse_float=_exact):
        if parsed.fault:
            yield _error("bad_json", f"The position on line {parsed.line}: {parsed.fault}.")
            continue
        for position in parsed.value if isinstance(parsed.value, list) else [parsed.value]:
            try:
                yield write_outcome(Setup.read(position).resolve())
            except Refusal as refusal:
                yield _error(refusal.code, refusal.detail)
                if is_of_a_log(position):
                    return


def _exact(written: str) -> Decimal | int:
    """A number with no rounding. 2.0 is as good a count as 2."""
    number = Decimal(written)
    is_count = number.copy_abs() <= 10**9 and number == number.to_integral_value()
    return int(number) if is_count else number


def _error(code: str, detail: str) -> dict[str, Any]:
    return {"error": {"code": code, "detail": detail}}
