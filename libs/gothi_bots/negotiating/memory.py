"""What a bot makes of the last few turns: who kept his word, who struck it, and who is owed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from gothi_bots.policy import View
from gothi_bots.talk.dealings import Dealings, attended
from gothi_bots.talk.hearing import hear
from gothi_bots.understanding import Intent, Meaning
from gothi_events.api import Message
from gothi_rules import Account, Sheet
from gothi_rules.kinsmen import KinsmenOrder, Support

TURNS_REMEMBERED = 6
TRUCE_TURNS = 2

_WORTH_OF_WORDS = {
    Intent.THREATEN: -1.0,
    Intent.APOLOGIZE: 0.7,
    Intent.THANK: 0.2,
    Intent.WARN: 0.4,
}
_WORTH_OF_DEEDS = {"spoke": 0.2, "swore": 0.8, "helped": 1.5, "kept": 0.8, "gave": 3.0}
_WORTH_OF_DEEDS |= {"slandered": -0.6, "plotted": -1.0, "broke": -1.6, "struck": -3.0}


@dataclass
class Past:
    """One turn, as it touched this bot. `kept` and `broke` give the Longhouse in question."""

    regard: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    spoke: set[str] = field(default_factory=set)
    spoke_freely: set[str] = field(default_factory=set)
    addressed: set[str] = field(default_factory=set)
    sworn: dict[str, Intent] = field(default_factory=dict)
    kept: dict[str, str] = field(default_factory=dict)
    broke: dict[str, str] = field(default_factory=dict)
    led: set[str] = field(default_factory=set)
    struck: set[str] = field(default_factory=set)
    wronged: set[str] = field(default_factory=set)
    """Those whom this bot itself struck or let down."""
    favours: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    """Marches that each made for this bot, less those that it made for him."""
    peace_talk: bool = False

    def count(self, gothi: str, deed: str) -> None:
        self.regard[gothi] += _WORTH_OF_DEEDS[deed]


def recall(view: View) -> list[Past]:
    """The turns that are remembered, the last one first."""
    lines = defaultdict(list)
    for line in view.messages:
        lines[line.turn].append(line)
    first = view.options.turn - TURNS_REMEMBERED
    return [_past(view, it, lines[it.turn]) for it in reversed(view.reports) if it.turn >= first]


def _past(view: View, report: Account, lines: list[Message]) -> Past:
    me, past = view.options.gothi, Past()
    sheet = next((it.sheet for it in view.results if it.turn == report.turn), None) or Sheet()
    _note_deeds(past, me, report, sheet)
    for partner, dealings in _note_words(past, me, tuple(view.game.longhouses), lines).items():
        for (giver, intent), promise in dealings.promised.items():
            if intent in (Intent.ALLIANCE, Intent.TRUCE) and giver == partner:
                past.sworn[partner] = intent
                past.count(partner, "swore")
            elif intent in (Intent.ASSAULT, Intent.ASK_DEFENSE):
                _judge(past, me, partner, giver, promise, report, sheet)
    for intel in view.intel:
        for line in intel.lines[:20] if intel.turn == report.turn else ():
            if line.sender and line.recipient and line.text:
                said = hear(line.text, tuple(view.game.longhouses), line.sender, line.recipient)
                if any(it.intent == Intent.ASSAULT and it.target == me for it in said.meanings):
                    past.count(line.sender, "plotted")
    return past


def _note_words(
    past: Past, me: str, names: tuple[str, ...], lines: list[Message]
) -> dict[str, Dealings]:
    comms: defaultdict[str, Dealings] = defaultdict(Dealings)
    tones: dict[tuple[str, Intent], Meaning] = {}  # saying a thing twice adds nothing
    for line in attended(lines, {me}):
        if me not in (line.sender, line.recipient):
            continue
        heard = hear(line.text, names, line.sender, line.recipient)
        meanings = heard.meanings
        partner = line.recipient if line.sender == me else line.sender
        comms[partner].note(line.sender, line.recipient, meanings)
        (past.addressed if line.sender == me else past.spoke).add(partner)
        if line.sender != me:
            tones |= {(partner, it.intent): it for it in meanings}
            past.spoke_freely |= {partner} if heard.in_own_words else set()
    for partner in past.spoke:
        past.count(partner, "spoke")
    for (partner, intent), meaning in tones.items():
        past.regard[partner] += _WORTH_OF_WORDS.get(intent, 0)
        past.peace_talk |= intent == Intent.PEACE
        if intent == Intent.WARN and meaning.target:
            past.count(meaning.target, "slandered")
    return comms


def _note_deeds(past: Past, me: str, report: Account, sheet: Sheet) -> None:
    sent_against = {it.longhouse for it in sheet.kinsmen.values() if _is_hostile(it)}
    for house, battle in report.battles.items():
        for party in battle.parties:
            members = [name for name in (party.leader, *party.supporters) if name]
            if battle.holder == me:
                past.struck.update(members)
            elif battle.holder and (me in members or house in sent_against):  # masked or not
                past.wronged.add(battle.holder)
    for gothi in past.struck:
        past.count(gothi, "struck")
    marches = {
        (it.gothi, backed.gothi)
        for it in report.kinsmen.values()
        if isinstance(it.order, Support) and (backed := report.kinsmen.get(it.order.company))
    }
    for helper, helped in marches:
        if helper and helped == me != helper:
            past.favours[helper] += 1
            past.count(helper, "helped")
        elif helped and helper == me != helped:
            past.favours[helped] -= 1
    for gift in report.gifts:
        if gift.receiver == me and not gift.lapsed:
            past.count(gift.giver, "gave")


def _judge(
    past: Past, me: str, partner: str, giver: str, promise: Meaning, report: Account, sheet: Sheet
) -> None:
    """Hold a promise to march against the Report."""
    assault = promise.intent == Intent.ASSAULT
    target = promise.target or (None if assault else partner if giver == me else me)
    if target is None:
        return
    did_my_part = any(order.longhouse == target for order in sheet.kinsmen.values())
    if giver == me:
        if not did_my_part:
            past.wronged.add(partner)
        return
    shown = [order.longhouse for order in _orders_of(me, report)]
    if not did_my_part or (shown and target not in shown):  # the second is Puppeth's cover story
        return
    there = [order for order in _orders_of(partner, report) if order.longhouse == target]
    led = any(order.order == "assault" for order in there)
    came = bool(there) and not (led and promise.leader == me)  # a rival party is no support
    if partner in report.masked:
        battle = report.battles.get(target)
        if battle is None and not assault:
            return
        sides = [it.companies for it in battle.parties] if battle else []
        came = any(
            None in side for side in (sides if assault or not battle else [battle.defenders])
        )
    (past.kept if came else past.broke)[partner] = target
    past.count(partner, "kept" if came else "broke")
    past.led |= {partner} if led else set()


def _is_hostile(order: KinsmenOrder) -> bool:
    return (order.action if isinstance(order, Support) else order.order) == "assault"


def _orders_of(gothi: str, report: Account) -> Iterator[KinsmenOrder]:
    return (it.order for it in report.kinsmen.values() if it.gothi == gothi)
