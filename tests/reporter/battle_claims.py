"""What must be so for each rule of a battle's article to be true, and with which slots."""

from itertools import permutations

from tests.reporter.reading import MASKED


def _named(names):
    return sorted(name or MASKED for name in names)


def skalds(masters):
    """A list of Skalds is printed by name or as a count."""
    return [{"skalds": sorted(masters)}, {"skalds": len(masters)}] if masters else []


def only_if(condition, **slots):
    return [slots] if condition else []


def common_slots(game, house):
    battle, fight = game.now.battles[house], game.present[house]
    leaders = [it.leader for it in battle.parties if it.strength or battle.result == "held"]
    return {
        "house": house,
        "place": (house, battle.holder, fight.fell and battle.holder not in (None, house)),
        "holder": battle.holder,
        "home": battle.holder == house and house,
        "tenant": battle.holder != house and battle.holder,
        "keeper": game.now.longhouses[house].owner == battle.holder and battle.holder,
        "captor": battle.captor,
        "who": _named(leaders),
        "leader": len(leaders) == 1 and leaders[0],
        "attack": battle.attack,
        "defense": battle.defense,
    }


def readings(game, house, rule):
    """Every way to fill the rule's own slots truly; None if it is no rule about a battle."""
    battle = game.now.battles[house]
    holder, result = battle.holder, battle.result
    match rule.split("."):
        case ["title", "captured", tenure]:
            fits = {"home": holder == house, "vacant": not holder, "other": holder}[tenure]
            return only_if(result == "captured" and fits)
        case ["title" | "lede", "captured" | "vacated" | "compromised" | "held" as told]:
            return only_if(result == told)
        case ["party", kind]:
            return _party(game, battle, kind)
        case ["defense", kind]:
            return _defense(game, house, kind)
        case ["odds", kind]:
            return _odds(game, house, kind)
        case ["title", "vanquished"] | ["fall", _]:
            fell = holder in game.now.vanquished and game.present[house].fell
            return _epitaph(game, holder, rule) if fell else []
        case ["title", "turncoat"]:
            return [{"gothi": it} for it in game.present[house].foes if game.betrayed(it, holder)]
        case ["title", "siege"]:
            return _of_the_house(game, house, "siege") if result == "held" else []
        case ["title", "homecoming" | "retaken" as kind]:
            return _of_the_house(game, house, kind)
        case ["title", "mutual" | "feud" | "answer" | "again" as kind] | ["echo", kind]:
            foes = game.present[house].foes
            return [
                *(it | {"gothi": foe} for foe in foes for it in _quarrel(game, foe, holder, kind)),
                *_of_the_party(game, house, kind),
                *_of_the_house(game, house, kind),
            ]
    return None


def _party(game, battle, kind):
    def slots(party):
        strongest = all(party.strength > it.strength for it in parties if it is not party)
        return {
            "chief": party.leader or (strongest and battle.captor) or MASKED,
            "force": len(party.companies),
            "helpers": _named(party.supporters),
        }

    parties = battle.parties
    match kind:
        case "backed":
            return [slots(it) for it in parties if it.supporters]
        case "alone" | "apart":
            fits = (len(parties) == 1) == (kind == "alone")
            return [slots(it) for it in parties if fits and not it.supporters]
        case "singles":
            chiefs = _named(it.leader for it in parties if len(it.companies) == 1)
            return only_if(len(chiefs) > 1, chiefs=chiefs)
        case "berserk":
            raiders = [it.leader for it in parties]
            return [] if any(it.companies for it in parties) else skalds(raiders)
        case "unmasked":
            return only_if(battle.captor in game.now.masked)
        case "bound":
            bound = battle.holder in game.ordered("bind", True)
            return [slots(it) for it in parties if bound and not it.strength]


def _defense(game, house, kind):
    battle, friends = game.now.battles[house], sorted(game.present[house].rescuers)
    hedged = battle.holder in game.ordered("hedge", True) and any(
        getattr(game.now.kinsmen[it].order, "action", "") == "assault"
        for it in filter(None, battle.defenders)
    )
    if kind == "away" and not battle.defense:
        return [
            {"prize": name}
            for name, it in game.now.battles.items()
            if house in (*it.defenders, *(c for party in it.parties for c in party.companies))
        ]
    truth = {
        "none": battle.defense == 0,
        "helped": friends,
        "masterless": not battle.holder and house in battle.defenders,
        "hedged": hedged,
    }
    return only_if(truth.get(kind), friends=friends)


def _odds(game, house, kind):
    battle, fell = game.now.battles[house], game.present[house].fell
    margin, held = battle.attack - battle.defense, battle.result == "held"
    strengths = sorted((it.strength for it in battle.parties), reverse=True)
    truth = {
        "wide": fell and margin >= 2,
        "narrow": fell and margin == 1 and game.breached_in(house),
        "breach": battle.result == "compromised" and margin == 1,
        "level": held and margin == 0,
        "short": held and (margin < 0 or not battle.attack),
        "enjoined": held and margin == 1,
        "tied": battle.result == "vacated" and strengths[0] == strengths[1],
    }
    return only_if(truth[kind], when=game.breached_in(house))


def _epitaph(game, fallen, rule):
    match rule:
        case "fall.conqueror":
            taken = sum(it.captor == fallen for it in game.fights)
            return only_if(taken, taken=taken)
        case "fall.harmless":
            return only_if(not any(it.holder and fallen in it.foes for it in game.fights))
        case "fall.count":
            alone = len(game.now.vanquished) == 1
            return only_if(alone, nth=len(game.fallen), living=len(game.held))
    return [{}]


def _quarrel(game, gothi, holder, kind):
    given, taken = game.attacks(gothi, holder), game.attacks(holder, gothi)
    friendly = {
        "rescue": game.rescues(holder, gothi),
        "gift": game.presents(holder, gothi),
        "turncoat": game.marches(gothi, holder),
    }
    match kind:
        case "mutual":
            return only_if(game.turn in taken)
        case "stab":
            return only_if(game.backs(holder, gothi))
        case "rescue" | "gift" | "turncoat" if game.betrayed(gothi, holder):
            return [{"when": turn} for turn in game.earlier(friendly[kind])]
        case "feud":
            return only_if(len(given) > 1 and taken, blows=len(given), answers=len(taken))
        case "answer":
            return [{"when": turn} for turn in game.earlier(taken)]
        case "again":
            return [{"when": turn, "blows": len(given)} for turn in game.earlier(given)]
    return []


def _of_the_party(game, house, kind):
    for party in game.present[house].parties:
        for one, other in permutations(party, 2):
            pair = {"gothi": one, "other": other}
            if kind == "reconciled":
                yield from (pair | {"when": it} for it in game.earlier(game.attacks(one, other)))
            elif kind == "partners" and game.marches(one, other):
                yield pair | {"before": len(game.marches(one, other))}


def _of_the_house(game, house, kind):
    fight, handovers = game.present[house], game.handovers(house)
    before = [it for it in game.past if it.house == house]
    match kind:
        case "first":
            return only_if(not game.past)
        case "calm":
            return only_if(game.calm > 1, calm=game.calm)
        case "homecoming" | "retaken" if fight.captor:
            fits = kind == "retaken" or fight.captor == house
            return [
                {"when": turn} for turn, loser, _ in handovers if fits and loser == fight.captor
            ]
        case "hands":
            return only_if(fight.captor, nth=1 + sum(bool(it.captor) for it in before))
        case "siege" if before:
            return [{"nth": len(before) + 1, "when": max(it.turn for it in before)}]
        case "tenure" if handovers:
            turn, _, gainer = handovers[-1]
            return only_if(gainer == fight.holder != house, when=turn)
        case "moved" if fight.fell and fight.holder:
            return [
                {"prize": it.house} for it in game.present.values() if it.captor == fight.holder
            ]
    return []
