"""The parser on 100 model-labelled lines that were written apart from it.

Aud types them to Njal. Never mend the parser by these lines, or the figure means nothing.
"""

import json
from decimal import Decimal
from pathlib import Path

from gothi_bots.understanding import understand

NAMES = ("Aud", "Egil", "Gudrun", "Hallgerd", "Njal", "Snorri", "Thord")
LINES = Path(__file__).with_name("unseen_lines.jsonl")


def comparable(field, value):
    if field == "allocation":
        return {name: Decimal(it) for name, it in (value or {}).items() if Decimal(it)}
    return set(value or ()) if field == "between" else value


def is_understood(text, **labels):
    """The main meaning has every labelled field right. Off the subject, there must be none."""
    found = understand(text, names=NAMES, speaker="Aud", listener="Njal")
    if not found or labels["intent"] is None:
        return not found and labels["intent"] is None
    return all(
        comparable(field, getattr(found[0], field)) == comparable(field, label)
        for field, label in labels.items()
        if label
    )


def test_bots_understand_at_least_85_of_them():
    lines = [json.loads(it) for it in LINES.read_text(encoding="utf-8").splitlines()]
    understood = sum(is_understood(**line) for line in lines)
    print(f"{understood} of {len(lines)}")
    assert len(lines) == 100 and understood >= 85
