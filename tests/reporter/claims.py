"""What must be so for each rule outside a battle's article to be true, and with which slots."""

from collections import Counter

from tests.reporter.battle_claims import only_if, skalds
from tests.reporter.reading import WORDINGS

_SPYING = ("recon", "intercept", "tap", "harvest", "survey", "disrupt")


def readings(game, rule, said):
    """Every way to fill the rule's slots truly. `said` has the slots of the sentences before."""
    now = game.now
    match rule.removeprefix("title.").split("."):
        case ["proverb"]:
            rules = [lines for name, lines in WORDINGS.items() if name.startswith("saying.")]
            return [{"saying": line} for lines in rules for line in lines]
        case ["aside", topic]:
            fits = {"ruse": now.revealed, "quiet": not now.battles, "primer": game.turn == 1}
            return only_if(fits.get(topic, now.ending))
        case ["ruse", *_]:
            return [dict(it) | {"then": game.turn - 1} for it in now.revealed]
        case ["printed", "source"]:
            (only, *others) = now.published
            return [] if others else skalds(game.ordered(only.order, True))
        case ["denounce" | "leak" as order] | ["printed", order]:
            return [{"ends": sorted(it.between)} for it in now.published if it.order == order]
        case ["gift" | "lapsed" as kind] | ["gift", kind]:
            return _gift(game, kind, said)
        case ["suit", *kind]:
            return _suit(game, *kind)
        case ["missed", *_]:
            return _missed(game)
        case ["quiet", kind]:
            return [] if now.battles else _quiet(game, kind)
        case ["errand", kind]:
            return _errand(game, kind)
        case ["autumn"] | ["land", "autumn"]:
            return only_if(not now.ending, left=game.turn_limit - game.turn)
        case ["land", kind]:
            return _land(game, kind)
        case ["end", kind]:
            return _end(game, kind) if now.ending else []
        case ["heading" | "scold" | "charge", vice]:
            return _charge(game, vice)
        case ["column", "farewell"]:
            return only_if(now.ending)
        case ["column", "debut"]:
            return only_if(game.turn == 1)
        case ["column", "heeded" | "recant"]:
            return [{"last": said["last_wish"]}]
    return []


def _gift(game, kind, said):
    lapsed = kind in ("lapsed", "fallen")
    gifts = [dict(it) for it in game.now.gifts if it.lapsed == lapsed]
    if kind in ("gift", "given", "lapsed"):
        return gifts
    house = said.get("longhouse")
    found = []
    for gift in (it for it in gifts if it["longhouse"] == house):
        blows = game.earlier(game.attacks(gift["receiver"], gift["giver"]))
        found += {
            "fallen": only_if(house in game.present and game.present[house].fell),
            "home": only_if(gift["receiver"] == house, **gift),
            "to_a_foe": [gift | {"when": turn} for turn in blows],
            "damaged": only_if(game.now.longhouses[house].compromised),
        }[kind]
    return found


def _suit(game, kind="failed"):
    suitors = game.ordered("sue_for_peace", False)
    absent = sorted(set(game.held) - set(suitors))
    nth = sum(any(it.order == "sue_for_peace" for it in a.skalds.values()) for a in game.accounts)
    fits = {"absent": absent, "armed": game.now.battles, "all": not absent, "again": nth > 1}
    return only_if(
        suitors and not game.now.ending and fits.get(kind, True),
        suitors=suitors,
        suitor=len(suitors) == 1 and suitors[0],
        absent=absent,
        holdout=len(absent) == 1 and absent[0],
        nth=nth,
    )


def _missed(game):
    kinsmen = game.now.kinsmen
    led = {(p.leader, house) for house, it in game.now.battles.items() for p in it.parties}
    fought = {company for it in game.now.battles.values() for company in it.defenders}
    wasted = [
        (kinsmen[it.order.company].gothi, it.order.longhouse, it.gothi)
        for company, it in kinsmen.items()
        if getattr(it.order, "action", "") == "assault"
        and it.order.company in kinsmen
        and not it.succeeded
        and company not in fought
    ]
    return [
        {
            "truant": truant,
            "house": house,
            "waiting": sorted({who for *at, who in wasted if at == [truant, house]} - {truant}),
        }
        for truant, house, _ in wasted
        if (truant, house) not in led
    ]


def _quiet(game, kind):
    board, run = game.now.longhouses, game.calm + 1
    breached = [{"house": name, "owner": it.owner} for name, it in board.items() if it.compromised]
    return {
        "opening": only_if(game.turn == 1, names=sorted(board)),
        "lull": only_if(game.past and run == 1),
        "long": only_if(run > 1, nth=run, calm=run),
        "breach": [it for it in breached if it["owner"]],
        "home": [it for it in breached if it["owner"] == it["house"]],
        "vacant": [it for it in breached if not it["owner"]],
    }[kind]


def _errand(game, kind):
    masked = sorted(game.now.masked)
    match kind:
        case "any":
            return only_if(game.now.skalds)
        case "mask":
            return only_if(masked, masked=masked)
        case "habit":
            nth = sum(masked[0] in it.masked for it in game.accounts)
            return only_if(len(masked) == 1, masked=masked, nth=nth)
        case "failed":
            orders = game.now.statistics.skalds
            return [it | {"order": o} for o in orders for it in skalds(game.ordered(o, False))]
    return skalds(game.ordered(kind, True))


def _land(game, kind):
    ranks = {n: sorted(g for g in game.held if game.held[g] == n) for n in game.held.values()}
    if kind in ("leader", "level"):
        first = ranks[max(ranks)]
        return only_if((len(first) == 1) == (kind == "leader"), first=first, most=max(ranks))
    return [
        {"peers": it, "each": n} for n, it in ranks.items() if (len(it) == 1) == (kind == "next")
    ]


def _end(game, kind):
    end, living = game.now.ending, sorted(game.held)
    sieges = Counter(it.house for it in game.fights)
    captures = Counter(it.captor for it in game.fights if it.captor)

    def outright(counts):
        return [(k, n) for k, n in counts.items() if sum(m >= n for m in counts.values()) == 1]

    unpaid = sorted(set(living) - set(end.payout))
    tally = {"turns": game.turn, "battles": sieges.total(), "captures": captures.total()}
    told = {
        "shares": [{"shares": end.payout}],
        "unpaid": [{"unpaid": unpaid}],
        "tally": [tally],
        "bloodless": only_if(not game.fights, turns=game.turn),
        "contested": [{"house": house, "battles": n} for house, n in outright(sieges)],
        "conqueror": [{"gothi": gothi, "taken": n} for gothi, n in outright(captures)],
        "fallen": [{"roll": game.fallen}],
    }
    fits = kind == (end.kind if living else "ruin")
    return told.get(kind, only_if(fits, survivors=living, few=living, turns=game.turn))


def _charge(game, vice):
    now, fights = game.now, list(game.present.values())
    orders = [it.order for it in now.skalds.values()]
    spies, suitors = sum(it in _SPYING for it in orders), game.ordered("sue_for_peace")
    harm = any(it.result != "held" for it in fights)
    truth = {
        "sloth": lambda: only_if(not fights),
        "bungling": lambda: only_if(fights and not harm),
        "brawling": lambda: only_if(harm, battles=len(fights)),
        "mobbing": lambda: [
            {"gang": sorted(p), "victim": it.holder}
            for it in fights
            for p in it.parties
            if len(p) > 2
        ],
        "greed": lambda: [
            {"gothi": it.captor, "held": game.held[it.captor]} for it in fights if it.captor
        ],
        "puppetry": lambda: [dict(it) for it in now.revealed],
        "ruin": lambda: only_if(now.vanquished, fallen=sorted(now.vanquished)),
        "treachery": lambda: [
            {"gothi": foe, "victim": it.holder}
            for it in fights
            for foe in it.foes
            if game.betrayed(foe, it.holder)
        ],
        "gossip": lambda: [{"ends": sorted(it.between)} for it in now.published],
        "giving": lambda: [dict(it) for it in now.gifts if not it.lapsed],
        "pleading": lambda: only_if(suitors, suitors=suitors),
        "hiding": lambda: only_if(now.masked, masked=sorted(now.masked)),
        "prying": lambda: only_if(spies, count=spies),
        "chatter": lambda: only_if("contact" in orders, count=orders.count("contact")),
    }
    return truth[vice]() if vice in truth else only_if(now.ending and now.ending.kind == vice)
