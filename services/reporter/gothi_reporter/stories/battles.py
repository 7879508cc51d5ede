"""An article for each battle: the result first, then the sides, the odds and the past."""

from collections.abc import Iterator

from gothi_reporter import words
from gothi_reporter.grammar import Slots
from gothi_reporter.sides import rescuers
from gothi_reporter.stories.desk import Desk, Story
from gothi_reporter.stories.echoes import echoes
from gothi_rules.account import PublicBattle, PublicParty

_WEIGHTS = {"captured": 60, "vacated": 58, "compromised": 40, "held": 30}
_KICKERS = {"captured": "Captured", "vacated": "Laid waste", "compromised": "Breached"}
_VANQUISHING = 140


def battles(desk: Desk) -> Iterator[Story]:
    """The weightiest is written first, so that it has the pick of the past."""
    fought = desk.account.battles
    for house in sorted(fought, key=lambda it: (-_WEIGHTS[fought[it].result], -fought[it].attack)):
        yield _story(desk, house, fought[house])


def _story(desk: Desk, house: str, battle: PublicBattle) -> Story:
    slots, result = _slots(desk, house, battle), battle.result
    tenure = "vacant" if not battle.holder else "home" if battle.holder == house else "other"
    title = f"title.{result}.{tenure}" if result == "captured" else f"title.{result}"
    weight, kicker, moral = _WEIGHTS[result] + battle.attack, _KICKERS.get(result, "Held"), result
    lede = [desk.say(f"lede.{result}", slots)]
    course = [*_assault(desk, battle, slots), *_defense(desk, house, battle, slots)]
    course += _odds(desk, house, battle, slots)

    past: list[str] = []
    for echo in echoes(desk, house, battle):
        told = {**slots, **echo.slots}
        if echo.title and not past:
            title, slots, moral = f"title.{echo.title}", told, echo.moral or moral
            weight += echo.weight
        past.append(desk.say(f"echo.{echo.rule}", told))

    fallen = battle.holder
    if fallen in desk.account.vanquished and f"fall of {fallen}" not in desk.told:
        desk.told.add(f"fall of {fallen}")
        title, kicker, moral = "title.vanquished", "Vanquished", "vanquished"
        weight += _VANQUISHING
        lede.append(desk.say("fall.out", slots))
        past += _epitaph(desk, fallen, slots)
    return Story(
        weight=weight,
        kicker=kicker,
        title=title,
        slots=slots,
        paragraphs=[lede, course, past]
        if fallen in desk.account.vanquished
        else [lede + course, past],
        moral=moral,
    )


def _slots(desk: Desk, house: str, battle: PublicBattle) -> Slots:
    leaders = [it.leader for it in battle.parties if it.strength or battle.result == "held"]
    return {
        "house": house,
        "place": _place(desk, house, battle),
        "holder": battle.holder,
        "home": house if battle.holder == house else None,
        "tenant": battle.holder if battle.holder != house else None,
        "keeper": battle.holder if battle.holder == desk.account.longhouses[house].owner else None,
        "captor": battle.captor,
        "who": words.people(leaders),
        "leader": leaders[0] if len(leaders) == 1 else None,
        "attack": words.number(battle.attack),
        "defense": words.number(battle.defense),
    }


def _place(desk: Desk, house: str, battle: PublicBattle) -> str:
    """A Longhouse bears its first Gothi's name, so whose it is must be said with it."""
    if not battle.holder:
        return f"the vacant Longhouse {house}"
    fell = battle.result in ("captured", "vacated")
    if battle.holder != house:
        return f"Longhouse {house}, {'until now ' if fell else ''}held by {battle.holder},"
    has_others = desk.held[house] > (0 if fell else 1)
    return f"{house}'s home Longhouse" if has_others else f"{house}'s Longhouse"


def _assault(desk: Desk, battle: PublicBattle, slots: Slots) -> Iterator[str]:
    parties = battle.parties
    if not parties[0].companies:
        raiders = [party.leader for party in parties if party.leader]
        yield desk.say("party.berserk", skalds=words.skalds(raiders))
        return
    if battle.captor and not parties[0].leader:
        yield desk.say("party.unmasked", slots)
    singles = [party for party in parties if len(party.companies) == 1]
    for party in parties:
        if party not in singles or len(singles) == 1 < len(parties):
            rule = "backed" if party.supporters else "alone" if len(parties) == 1 else "apart"
            yield desk.say(
                f"party.{rule}",
                chief=_chief(battle, party),
                force=words.companies(len(party.companies)),
                helpers=words.people(party.supporters),
            )
    if len(singles) > 1:
        yield desk.say("party.singles", chiefs=words.people([it.leader for it in singles]))
    for party in parties:
        if not party.strength:
            yield desk.say("party.bound", slots, chief=_chief(battle, party))


def _chief(battle: PublicBattle, party: PublicParty) -> str:
    if battle.captor and party is battle.parties[0]:  # the strongest, whom the board unmasks
        return battle.captor
    masked = sum(not it.leader for it in battle.parties)
    return party.leader or ("the masked leader" if masked == 1 else "one masked leader")


def _defense(desk: Desk, house: str, battle: PublicBattle, slots: Slots) -> Iterator[str]:
    orders = [desk.account.kinsmen[company].order for company in battle.defenders if company]
    if not battle.defenders:
        away = _fought_at(desk, house)
        yield desk.say("defense.away" if away else "defense.none", slots, prize=away)
    elif friends := rescuers(desk.account, battle):
        yield desk.say("defense.helped", slots, friends=words.listed(friends))
    elif not battle.holder:
        yield desk.say("defense.masterless")
    if any(order.order == "support" and order.action == "assault" for order in orders):
        yield desk.say("defense.hedged", slots)


def _fought_at(desk: Desk, company: str) -> str | None:
    for house, battle in desk.account.battles.items():
        if company in battle.defenders or any(company in it.companies for it in battle.parties):
            return house
    return None


def _odds(desk: Desk, house: str, battle: PublicBattle, slots: Slots) -> Iterator[str]:
    margin = battle.attack - battle.defense
    if battle.result == "held":
        rule = "enjoined" if margin > 0 else "level" if margin == 0 < battle.attack else "short"
    elif battle.result == "compromised":
        rule = "breach"
    else:
        rule = "narrow" if margin == 1 else "wide"
    yield desk.say(f"odds.{rule}", slots, when=desk.when(desk.memory.breached.get(house)))
    if battle.result == "vacated":
        yield desk.say("odds.tied")


def _epitaph(desk: Desk, fallen: str, slots: Slots) -> Iterator[str]:
    memory = desk.memory
    if taken := memory.captures.get(fallen):
        yield desk.say("fall.conqueror", slots, taken=words.counted(taken, "Longhouse"))
    elif not any(key.startswith(f"{fallen}>") for key in (*memory.blows, *desk.blows)):
        yield desk.say("fall.harmless", slots)
    if len(desk.account.vanquished) == 1 and not desk.account.ending:
        nth, living = words.ordinal(len(memory.vanquished) + 1), words.number(len(desk.held))
        yield desk.say("fall.count", slots, nth=nth, living=living)
