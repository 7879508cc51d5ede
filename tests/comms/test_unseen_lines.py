"""The filter on 300 model-labelled lines that were written apart from it.

Never mend the filter by these lines, or the figures mean nothing.
"""

import json
from pathlib import Path

from gothi_comms.contact import outside_contact

LINES = Path(__file__).with_name("unseen_lines.jsonl")


def test_it_stops_nine_offers_in_ten_and_under_one_line_of_talk_in_a_hundred():
    lines = [json.loads(it) for it in LINES.read_text(encoding="utf-8").split("\n") if it]
    offers, talk = (
        [bool(outside_contact(it["text"])) for it in lines if it["contact"] == is_offer]
        for is_offer in (True, False)
    )
    print(f"{sum(offers)} of {len(offers)} offers, {sum(talk)} of {len(talk)} lines of talk")
    assert len(lines) == 300
    assert sum(offers) >= 0.9 * len(offers) and sum(talk) < 0.01 * len(talk)
