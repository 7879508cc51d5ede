"""The news that is no single event: a quiet turn, the Skalds' errands, how the land lies."""

from collections.abc import Iterator

from gothi_reporter import words
from gothi_reporter.memory import NEVER
from gothi_reporter.stories.desk import Desk, Story

# The most newsworthy first. The others have an article of their own when they succeed.
_ERRANDS = ("disrupt", "tap", "harvest", "stretch", "intercept", "recon", "survey", "contact")
_IN_VAIN = ("puppeth", "leak", "denounce", "enjoin", "bind", "berserker", "hedge")
_ERRANDS_IN_A_STORY = 3
_AUTUMN_TURNS = 5


def quiet(desk: Desk) -> Iterator[Story]:
    if desk.account.battles or desk.account.ending:
        return
    run = desk.turn - desk.memory.last_battle
    spell = "opening" if desk.turn == 1 else "lull" if run == 1 else "long"
    slots = {"nth": words.ordinal(run), "calm": words.counted(run, "turn")}
    text = [desk.say(f"quiet.{spell}", slots, names=words.listed(desk.account.longhouses))]
    if breached := [name for name, it in desk.account.longhouses.items() if it.compromised]:
        house = breached[desk.turn % len(breached)]
        owner = desk.account.longhouses[house].owner
        state = "vacant" if not owner else "home" if owner == house else "breach"
        text.append(desk.say(f"quiet.{state}", house=house, owner=owner))
    if desk.turn > 1:
        text.append(desk.say("aside.quiet"))
    yield Story(
        weight=25,
        kicker="No battle",
        title=f"title.quiet.{spell}",
        slots=slots,
        paragraphs=[text, [desk.say("aside.primer")]] if desk.turn == 1 else [text],
        moral="quiet" if desk.turn > 1 else None,
    )


def errands(desk: Desk) -> Iterator[Story]:
    if desk.account.ending:
        return
    found: list[tuple[str, dict[str, str | None]]] = []
    if masked := desk.account.masked:
        found.append(("mask", {"masked": words.listed(masked)}))
    for order in _ERRANDS:
        if masters := desk.ordered(order, succeeded=True):
            found.append((order, {"skalds": words.skalds(masters)}))
    for order in (*_IN_VAIN, *_ERRANDS):
        if masters := desk.ordered(order, succeeded=False):
            slots: dict[str, str | None] = {"skalds": words.skalds(masters)}
            found.append(("failed", slots | {"order": words.order_name(order)}))
            break
    if not found:
        return
    found.sort(key=lambda it: desk.pen.wear(f"errand.{it[0]}"))
    text = []
    for errand, slots in found[:_ERRANDS_IN_A_STORY]:
        text.append(desk.say(f"errand.{errand}", slots))
        if errand == "mask" and len(masked) == 1:
            worn = desk.memory.masks.get(masked[0], NEVER).count
            text += [desk.say("errand.habit", slots, nth=words.ordinal(worn + 1))] if worn else []
    title = found[0][0] if found[0][0] in ("mask", "contact", "disrupt", "failed") else "any"
    yield Story(
        weight=12,
        kicker="The Skalds",
        title=f"title.errand.{title}",
        slots=found[0][1],
        paragraphs=[text],
    )


def standing(desk: Desk) -> Iterator[Story]:
    """Who is ahead, when a Longhouse has changed hands; and winter, when it is near."""
    account = desk.account
    if account.ending:
        return
    if desk.turns_left <= _AUTUMN_TURNS:
        slots = {"left": words.counted(desk.turns_left, "turn")}
        text = [desk.say("land.autumn", slots)]
        yield Story(
            weight=27, kicker="The season", title="title.autumn", slots=slots, paragraphs=[text]
        )
    moved = any(it.captor for it in account.battles.values()) or account.revealed
    most = max(desk.held.values())
    if most < 2 or not (moved or any(not gift.lapsed for gift in account.gifts)):
        return
    first = [gothi for gothi, held in desk.held.items() if held == most]
    rest = [gothi for gothi in desk.held if gothi not in first]
    slots = {"first": words.listed(first), "most": words.number(most)}
    lead = "leader" if len(first) == 1 else "level"
    text = [desk.say(f"land.{lead}", slots)]
    for count in sorted({desk.held[gothi] for gothi in rest}, reverse=True):
        peers = [gothi for gothi in rest if desk.held[gothi] == count]
        rule = "land.next" if len(peers) == 1 else "land.peers"
        text.append(desk.say(rule, peers=words.listed(peers), each=words.number(count)))
    yield Story(
        weight=10, kicker="The land", title=f"title.land.{lead}", slots=slots, paragraphs=[text]
    )
