"""What a battle calls to mind: old friends, old blows, and the history of the house."""

from collections.abc import Iterator
from typing import NamedTuple

from gothi_reporter import words
from gothi_reporter.grammar import Slots
from gothi_reporter.memory import NEVER, towards
from gothi_reporter.sides import attackers, members, rescuers
from gothi_reporter.stories.desk import Desk
from gothi_rules.account import PublicBattle

_FRESH_TURNS = 4
_ECHOES_IN_A_STORY = 2
_ALIKE = ("siege", "again", "feud")


class Echo(NamedTuple):
    """`about` is the pair or the Longhouse that it concerns: a page has one echo about each."""

    weight: int
    rule: str
    about: str
    slots: Slots
    title: str | None = None
    moral: str | None = None


def echoes(desk: Desk, house: str, battle: PublicBattle) -> list[Echo]:
    """The most telling ones. A kind of echo fades with use, or a long game would have no other."""
    found = [*_of_the_house(desk, house, battle), *_of_the_party(desk, battle)]
    if battle.holder:
        leaders = {battle.captor, *(party.leader for party in battle.parties)}
        for gothi in attackers(battle):
            echo = _of_the_quarrel(desk, gothi, battle.holder)
            if echo and gothi in leaders:
                found.append(echo)
            elif echo and echo.rule != "mutual":  # of a mere supporter it reads as a riddle
                found.append(echo._replace(weight=echo.weight - 6, title=None))
    chosen: list[Echo] = []
    for echo in sorted(found, key=lambda it: desk.pen.wear(f"echo.{it.rule}") - it.weight):
        if len(chosen) == _ECHOES_IN_A_STORY:
            break
        stale = echo.rule in _ALIKE and any(it.rule in _ALIKE for it in chosen)
        if not stale and desk.told.isdisjoint((echo.rule, echo.about)):
            desk.told.update((echo.rule, echo.about))
            chosen.append(echo)
            if echo.moral == "betrayal" and (traitor := echo.slots["gothi"]) and battle.holder:
                desk.betrayal = desk.betrayal or (traitor, battle.holder)
    return chosen


def _of_the_quarrel(desk: Desk, gothi: str, holder: str) -> Echo | None:
    memory, there, back = desk.memory, towards(gothi, holder), towards(holder, gothi)
    given, taken = memory.blows.get(there, NEVER), memory.blows.get(back, NEVER)
    pair, last_blow = min(there, back), max(given.turn, taken.turn)

    def echo(weight: int, rule: str, title: str, turn: int = 0, **slots: str) -> Echo:
        told = {"gothi": gothi, "when": desk.when(turn), **slots}
        return Echo(weight, rule, pair, told, title, "betrayal" if title == "turncoat" else "feud")

    if back in desk.blows:
        return echo(15, "mutual", "mutual")
    if _is_helping(desk, holder, gothi):
        return echo(24, "stab", "turncoat")
    favor, favored = memory.favors.get(back, ("", 0))
    if favored > last_blow:
        return echo(20, favor, "turncoat", favored)
    marched = memory.marches.get(there, NEVER).turn
    if marched > last_blow and desk.turn - marched <= _FRESH_TURNS:
        return echo(16, "turncoat", "turncoat", marched)
    blows = given.count + desk.blows[there]
    if given.count and taken.count:
        return echo(14, "feud", "feud", blows=words.times(blows), answers=words.times(taken.count))
    if taken.count:
        return echo(13, "answer", "answer", taken.turn)
    if given.count:
        return echo(9, "again", "again", given.turn, blows=words.times(blows))
    return None


def _is_helping(desk: Desk, helper: str, gothi: str) -> bool:
    return any(
        (battle.holder == gothi and helper in rescuers(desk.account, battle))
        or any(party.leader == gothi and helper in party.supporters for party in battle.parties)
        for battle in desk.account.battles.values()
    )


def _of_the_party(desk: Desk, battle: PublicBattle) -> Iterator[Echo]:
    memory = desk.memory
    for party in battle.parties:
        leader, *others = members(party) if party.leader else [""]
        for other in others:
            pair = min(towards(leader, other), towards(other, leader))
            marches = memory.marches.get(pair, NEVER)
            for one, foe in ((leader, other), (other, leader)):
                struck = memory.blows.get(towards(one, foe), NEVER).turn
                if struck > marches.turn and desk.turn - struck <= _FRESH_TURNS:
                    slots = {"gothi": one, "other": foe, "when": desk.when(struck)}
                    yield Echo(12, "reconciled", pair, slots)
            if marches.count > 1:
                slots = {"gothi": leader, "other": other, "before": words.times(marches.count)}
                yield Echo(6, "partners", pair, slots)


def _of_the_house(desk: Desk, house: str, battle: PublicBattle) -> Iterator[Echo]:
    memory, calm = desk.memory, desk.turn - 1 - desk.memory.last_battle
    if not memory.last_battle:
        yield Echo(10, "first", "calm", {})
    elif calm > 1:
        yield Echo(10 + calm, "calm", "calm", {"calm": words.counted(calm, "turn")})
    if battle.captor and (lost := memory.lost.get(towards(battle.captor, house))):
        rule = "homecoming" if battle.captor == house else "retaken"
        yield Echo(30, rule, house, {"when": desk.when(lost)}, rule, "return")
    if battle.captor and (falls := memory.falls.get(house)):
        yield Echo(8, "hands", house, {"nth": words.ordinal(falls.count + 1)})
    if sieges := memory.sieges.get(house):
        slots = {"nth": words.ordinal(sieges.count + 1), "when": desk.when(sieges.turn)}
        yield Echo(7, "siege", house, slots, "siege" if battle.result == "held" else None)
    if battle.holder not in (None, house) and (gained := memory.gained.get(house)):
        yield Echo(8, "tenure", house, {"when": desk.when(gained)})
    fell = battle.result in ("captured", "vacated")
    if fell and battle.holder:
        for prize, other in desk.account.battles.items():
            if other.captor == battle.holder:
                yield Echo(18, "moved", f"move of {battle.holder}", {"prize": prize})
