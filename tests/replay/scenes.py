"""A game full of secrets, and forged copies of a log."""

from gothi_cli.logs.reading import games_in
from tests.cli.logbook import KEPT, PEACE, parsed, rehashed, written
from tests.harness.table import Table, assault, conquest, skald

FEAR, CALM, PLOT = "I fear Njal.", "All is well here.", "Thord falls tonight."
MARKUP = '</script><!--<script>alert(1)</script><img src=x onerror="alert(2)">[bold red]&amp;:fire:'
CONTROLS = "\x1b[2J\x1b]0;owned\x07\x9b31m\u202eolleh\u2066\r"


async def up_to_the_puppet(stack):
    """Turn 3 is open. Gudrid wore a Mask, Aud speaks as Thord, and Gunnar taps him."""
    await stack.start(elite_points=0)
    table = await Table.open(stack)
    await table.play({gothi: skald("contact") for gothi in table.seats})
    await table.say("Thord", "Hallgerd", FEAR)
    await table.say("Egil", "Njal", PLOT)
    sheets = conquest("Thord", "Njal", "Aud", "Egil")
    sheets["Aud"] |= skald("puppeth", gothi="Thord")
    sheets["Njal"] |= skald("recon", gothi="Aud")
    sheets["Gunnar"] = skald("tap", between=["Hallgerd", "Thord"], relationship="contact")
    sheets["Gudrid"] = skald("mask") | {"kinsmen": {"Gudrid": assault("Hallgerd")}}
    await table.play(sheets)
    await table.say("Aud", "Hallgerd", CALM, sender="Thord")
    return table


def kept(name):
    return str(KEPT / f"{name}.jsonl.gz")


def game_in(file):
    (log,) = games_in(str(file))
    return log


def forged(folder, change):
    """The kept log with each line changed in place, and its hashes made to fit."""
    lines = parsed(PEACE.read_text(encoding="utf-8"))
    for line in lines[:-1]:
        change(line["type"].removeprefix("gothi.").removesuffix(".v1"), line["data"])
    (file := folder / "forged.jsonl").write_text(written(rehashed(lines)), encoding="utf-8")
    return str(file)


def with_every_text(folder, text):
    def change(kind, data):
        if kind == "message.sent":
            data["text"] = text
        if kind == "report.written":
            data["prose"]["headline"] = data["prose"]["articles"][0]["title"] = text

    return forged(folder, change)
