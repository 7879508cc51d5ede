"""A short game with chat, an Intercept, a Leak and a puppet, and ways to edit its log."""

import json
from pathlib import Path

from gothi_events.game_log import link, log_trailer
from tests.harness.table import UNHURRIED, Table, conquest, skald

KEPT = Path(__file__).with_name("logs")
PEACE = KEPT / "peace.jsonl"
"""A player's log of `play`. Every later version must verify it, so it is never written again."""

LEAKED = "Thord falls tonight. Þögn er gull \u2028 🐉"
PRIVATE = ("Hold to the plan, Njál.", "I am quite well, Gudrid.", "Who told them?")


async def play(stack, **terms):
    """Start the services and play the game to its peace."""
    await stack.start(elite_points=0)
    table = await Table.open(stack, phases=UNHURRIED | {"order_entry": 0}, **terms)
    await table.play({name: skald("contact") for name in table.seats})

    await table.say("Aud", "Gunnar", LEAKED)
    await table.say("Egil", "Njal", PRIVATE[0])
    sheets = conquest("Thord", "Njal", "Aud", "Egil")
    sheets["Aud"] |= skald("puppeth", gothi="Thord")
    sheets["Gunnar"] = skald("intercept")
    sheets["Gudrid"] = sheets["Hallgerd"] = skald("leak", between=["Aud", "Gunnar"])
    await table.play(sheets)

    await table.say("Aud", "Gudrid", PRIVATE[1], sender="Thord")
    await table.say("Gunnar", "Aud", PRIVATE[2])
    peace = skald("sue_for_peace", allocation={"Njal": "3.5", "Aud": "2.5", "Egil": 1})
    await table.play({name: peace for name in table.seats if name != "Thord"})
    return table


def parsed(log):
    return [json.loads(line) for line in log.split("\n") if line]


def written(lines):
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def of_kind(lines, kind):
    return [line for line in lines if line["type"].startswith(f"gothi.{kind}.v")]


def rehashed(lines):
    """The log as a careful forger would leave it: every number and hash fits again."""
    *events, trailer = lines
    forged, last = [], ""
    for number, event in enumerate(events, 1):
        line = event | {"number": number}
        last = line["hash"] = link(last, line)
        forged.append(line)
    return [*forged, log_trailer(trailer["subject"], len(forged), last)]
