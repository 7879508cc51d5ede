"""The columnist, who scolds whatever the table just did and disowns the last column."""

from collections.abc import Iterator
from typing import NamedTuple

from gothi_events.game import Article
from gothi_reporter import words
from gothi_reporter.grammar import Slots
from gothi_reporter.sides import members
from gothi_reporter.stories.desk import Desk

COLUMNIST = "Ulfhild Sour-Whey"

_SPYING = ("recon", "intercept", "tap", "harvest", "survey", "disrupt")


class Vice(NamedTuple):
    """`was` is the virtue that this would have been if asked for; `cures` are its opposites."""

    weight: int
    was: str
    cures: tuple[str, str]


VICES = {
    "puppetry": Vice(40, "cunning", ("plain dealing", "loyalty")),
    "ruin": Vice(17, "ruthlessness", ("mercy", "restraint")),
    "treachery": Vice(14, "cunning", ("loyalty", "plain dealing")),
    "gossip": Vice(16, "plain dealing", ("discretion", "cunning")),
    "giving": Vice(13, "generosity", ("ambition", "ruthlessness")),
    "mobbing": Vice(11, "teamwork", ("self-reliance", "mercy")),
    "greed": Vice(9, "ambition", ("generosity", "restraint")),
    "bungling": Vice(11, "self-reliance", ("teamwork", "cunning")),
    "brawling": Vice(8, "boldness", ("restraint", "compromise")),
    "pleading": Vice(11, "compromise", ("ambition", "boldness")),
    "hiding": Vice(8, "discretion", ("plain dealing", "boldness")),
    "prying": Vice(7, "cunning", ("discretion", "boldness")),
    "chatter": Vice(8, "teamwork", ("boldness", "self-reliance")),
    "sloth": Vice(10, "restraint", ("boldness", "ruthlessness")),
}


def column(desk: Desk) -> tuple[Article, str | None]:
    """The op-ed, and what it wishes for. It is written last, when the page's news is known."""
    say, last = desk.say, desk.memory.wish
    if ending := desk.account.ending:
        text = [say(f"scold.{ending.kind}"), say("column.farewell")]
        return _signed(say(f"heading.{ending.kind}"), text), None

    def appeal(name: str) -> int:
        vice = VICES[name]
        return vice.weight + 6 * (vice.was == last) - 4 * desk.pen.wear(f"scold.{name}")

    charges = dict(_charges(desk))
    name = max(charges, key=appeal)
    vice = VICES[name]
    cures = [cure for cure in vice.cures if cure != last]
    wish = cures[desk.pen.wear(f"scold.{name}") % len(cures)]
    about_face = "debut" if not last else "heeded" if vice.was == last else "recant"
    scolding = f"{say(f'charge.{name}', charges[name])} {say(f'scold.{name}')}"
    # The joke wears thin, so she mostly changes her mind without owning to it.
    owns_up = about_face != "recant" or desk.account.turn % 3 == 2
    aside = [say(f"column.{about_face}", last=last)] if owns_up else []
    text = [scolding, " ".join([*aside, say("column.wish", wish=wish)])]
    return _signed(say(f"heading.{name}"), text), wish


def _signed(title: str, paragraphs: list[str]) -> Article:
    return Article(title=title, text="\n\n".join(paragraphs), kicker="Opinion", byline=COLUMNIST)


def _charges(desk: Desk) -> Iterator[tuple[str, Slots]]:
    """Every vice that the turn shows, with the evidence. There is a battle or there is none."""
    account = desk.account
    battles = account.battles.values()
    if not battles:
        yield "sloth", {}
    elif all(battle.result == "held" for battle in battles):
        yield "bungling", {}
    else:
        yield "brawling", {"battles": words.counted(len(battles), "battle")}
    for battle in battles:
        gang = max(map(members, battle.parties), key=len)
        if battle.holder and len(gang) > 2:
            yield "mobbing", {"gang": words.listed(gang), "victim": battle.holder}
        if battle.captor and (held := desk.held[battle.captor]) > 1:
            yield "greed", {"gothi": battle.captor, "held": words.number(held)}
    for fall in account.revealed:
        yield "puppetry", dict(fall)
    if account.vanquished:
        yield "ruin", {"fallen": words.listed(account.vanquished)}
    if desk.betrayal:
        yield "treachery", dict(zip(("gothi", "victim"), desk.betrayal, strict=True))
    for it in account.published:
        yield "gossip", {"ends": words.listed(it.between)}
    for gift in account.gifts:
        if not gift.lapsed:
            yield "giving", dict(gift)
    if suitors := desk.ordered("sue_for_peace"):
        yield "pleading", {"suitors": words.listed(suitors)}
    if account.masked:
        yield "hiding", {"masked": words.listed(account.masked)}
    tally = account.statistics.skalds
    if (spies := sum(tally.get(order, 0) for order in _SPYING)) > 1:
        yield "prying", {"count": words.number(spies)}
    if tally.get("contact", 0) > 1:
        yield "chatter", {"count": words.number(tally["contact"])}
