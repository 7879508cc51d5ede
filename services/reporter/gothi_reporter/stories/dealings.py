"""What was done other than by force: ruses, printed Comms, gifts, suits and missed meetings."""

from collections.abc import Iterator

from gothi_reporter import words
from gothi_reporter.memory import NEVER, towards
from gothi_reporter.stories.desk import Desk, Story
from gothi_rules.kinsmen import Support
from gothi_rules.results import Gift


def ruses(desk: Desk) -> Iterator[Story]:
    for fall in desk.account.revealed:
        slots = {**dict(fall), "then": str(desk.turn - 1)}
        yield Story(
            weight=300,
            kicker="A correction",
            title="title.ruse",
            slots=slots,
            paragraphs=[
                [desk.say("ruse.truth", slots), desk.say("ruse.voice", slots)],
                [desk.say("aside.ruse")],
            ],
            moral="ruse",
        )


def publications(desk: Desk) -> Iterator[Story]:
    for it in desk.account.published:
        # With two Comms in print, the facts do not say which Skald brought which.
        masters = desk.ordered(it.order, succeeded=True) if len(desk.account.published) == 1 else []
        slots = {"ends": words.listed(it.between), "skalds": words.skalds(masters)}
        text = [desk.say(f"printed.{it.order}", slots)]
        if masters:
            text.append(desk.say("printed.source", slots))
        yield Story(
            weight=55,
            kicker="Denounced" if it.order == "denounce" else "Leaked",
            title=f"title.{it.order}",
            slots=slots,
            paragraphs=[text],
            moral="secret",
        )


def gifts(desk: Desk) -> Iterator[Story]:
    """One story for all that arrived, and one for all that lapsed."""
    for lapsed in (False, True):
        if offered := [gift for gift in desk.account.gifts if gift.lapsed == lapsed]:
            yield Story(
                weight=22 if lapsed else 50,
                kicker="Gifts",
                title="title.lapsed" if lapsed else "title.gift",
                slots=dict(offered[0]),
                paragraphs=[[line for gift in offered for line in _gift(desk, gift)]],
                moral="gift",
            )


def _gift(desk: Desk, gift: Gift) -> Iterator[str]:
    slots = dict(gift)
    yield desk.say("gift.lapsed" if gift.lapsed else "gift.given", slots)
    battle = desk.account.battles.get(gift.longhouse)
    if gift.lapsed:
        if battle and battle.result in ("captured", "vacated"):
            yield desk.say("gift.fallen")
    elif gift.receiver == gift.longhouse:
        yield desk.say("gift.home", slots)
    elif struck := desk.memory.blows.get(towards(gift.receiver, gift.giver), NEVER).turn:
        yield desk.say("gift.to_a_foe", slots, when=desk.when(struck))
    elif desk.account.longhouses[gift.longhouse].compromised:
        yield desk.say("gift.damaged")


def suits(desk: Desk) -> Iterator[Story]:
    suitors = desk.ordered("sue_for_peace")
    if not suitors or desk.account.ending:
        return
    absent = [it for it in desk.held if it not in suitors]
    slots = {
        "suitors": words.listed(suitors),
        "suitor": suitors[0] if len(suitors) == 1 else None,
        "holdout": absent[0] if len(absent) == 1 else None,
        "absent": words.listed(absent),
        "nth": words.ordinal(desk.memory.suits.count + 1) if desk.memory.suits.count else None,
    }
    why = "suit.absent" if absent else "suit.armed" if desk.account.battles else "suit.all"
    text = [desk.say("suit.failed", slots), desk.say(why, slots)]
    if slots["nth"]:
        text.append(desk.say("suit.again", slots))
    yield Story(
        weight=14 + 28 * len(suitors) // (len(suitors) + len(absent)),
        kicker="Peace talks",
        title="title.suit",
        slots=slots,
        paragraphs=[text],
        moral="peace",
    )


def missed_meetings(desk: Desk) -> Iterator[Story]:
    """Companies sent to support an assault that the readout shows was never ordered."""
    kinsmen = desk.account.kinsmen
    battles = desk.account.battles.values()
    # A Hedge or a Stretch may have found a company other work.
    fought = {name for it in battles for name in it.defenders}
    fought |= {name for it in battles for party in it.parties for name in party.companies}
    waiting: dict[tuple[str, str], dict[str, None]] = {}
    for company, it in kinsmen.items():
        order = it.order
        if not isinstance(order, Support) or order.action != "assault" or company in fought:
            continue
        led = kinsmen.get(order.company)
        came = led and (led.order.order, led.order.longhouse) == ("assault", order.longhouse)
        if it.gothi and led and led.gothi and led.gothi != it.gothi and not came:
            waiting.setdefault((led.gothi, order.longhouse), {})[it.gothi] = None
    meetings = [
        {"truant": truant, "house": house, "waiting": words.listed(names)}
        for (truant, house), names in waiting.items()
        if not _led_a_party(desk, truant, house)
    ]
    if meetings:
        yield Story(
            weight=26,
            kicker="Wasted journeys",
            title="title.missed",
            slots=meetings[0],
            paragraphs=[[desk.say("missed.support", it) for it in meetings]],
            moral="missed",
        )


def _led_a_party(desk: Desk, gothi: str, house: str) -> bool:
    battle = desk.account.battles.get(house)
    return battle is not None and any(party.leader == gothi for party in battle.parties)
