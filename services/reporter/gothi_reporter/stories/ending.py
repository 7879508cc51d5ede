"""The last Report's lead: how the game ended, who is paid, and a look back."""

from collections.abc import Iterator

from gothi_reporter import words
from gothi_reporter.stories.desk import Desk, Story
from gothi_rules.values import amount_text


def ending(desk: Desk) -> Iterator[Story]:
    end = desk.account.ending
    if not end:
        return
    kind = "ruin" if not desk.held else end.kind
    slots = {
        "survivors": words.listed(desk.held),
        "few": words.listed(desk.held) if len(desk.held) <= 3 else None,
        "turns": words.counted(desk.turn, "turn"),
        "shares": words.listed(f"{it} gets {amount_text(n)}" for it, n in end.payout.items()),
        "unpaid": words.listed(gothi for gothi in desk.held if gothi not in end.payout),
    }
    terms = [desk.say(f"end.{kind}", slots)]
    if end.payout:
        terms.append(desk.say("end.shares", slots))
        terms += [desk.say("end.unpaid", slots)] if slots["unpaid"] else []
    yield Story(
        weight=1000,
        kicker="The end",
        title=f"title.end.{kind}",
        slots=slots,
        paragraphs=[terms, list(_look_back(desk)), [desk.say("aside.farewell")]],
    )


def _look_back(desk: Desk) -> Iterator[str]:
    memory, account = desk.memory, desk.account
    sieges = {house: tally.count for house, tally in memory.sieges.items()}
    sieges |= {house: sieges.get(house, 0) + 1 for house in account.battles}
    captures = memory.captures_with(account)
    yield desk.say(
        "end.tally" if sieges else "end.bloodless",
        turns=words.counted(desk.turn, "turn"),
        battles=words.counted(sum(sieges.values()), "battle"),
        captures=words.counted(captures.total(), "capture"),
    )
    if house := _outright(sieges):
        yield desk.say("end.contested", house=house, battles=words.counted(sieges[house], "battle"))
    if gothi := _outright(captures):
        yield desk.say("end.conqueror", gothi=gothi, taken=words.number(captures[gothi]))
    if fallen := memory.vanquished | dict.fromkeys(account.vanquished, desk.turn):
        roll = words.listed(f"{gothi} in turn {turn}" for gothi, turn in fallen.items())
        yield desk.say("end.fallen", roll=roll)


def _outright(counts: dict[str, int]) -> str | None:
    """Who has the most, if that is more than one and nobody else has as many."""
    most = max(counts.values(), default=0)
    first = [name for name, count in counts.items() if count == most]
    return first[0] if most > 1 and len(first) == 1 else None
