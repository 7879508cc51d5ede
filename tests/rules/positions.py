"""Seeded, legal sandbox positions, dense in orders that meet each other.

Orders drawn one by one would almost never interlock, so a turn is planned as a few campaigns that
companies join, and each Skald aims at what the Kinsmen are doing. Nothing here asks the library
what is legal.
"""

import random
from decimal import Decimal
from itertools import combinations

GOTHI = ("Aud", "Egil", "Gudrid", "Gunnar", "Hallgerd", "Njal", "Thord")
LEVELS = ("contact", "allies", "defense_pact")
TREES = ("diplomat", "spy", "battlelord")
SKALD_ORDERS = (
    *("contact", "survey", "denounce", "leak", "sue_for_peace", "enjoin", "bind"),
    *("mask", "disrupt", "recon", "intercept", "harvest", "tap"),
    *("hedge", "stretch", "berserker", "puppeth"),
)
ELITE_TREE = {
    "enjoin": "diplomat",
    "bind": "diplomat",
    "tap": "spy",
    "berserker": "battlelord",
    "puppeth": "battlelord",
}
ELITE_POINTS = 3
POTS = ("7", "7", "70", "0.000007", "86.415069")
MILLION = 1_000_000


def random_position(rng: random.Random) -> dict:
    """A position and the orders for it, in the form that `gothi resolve` reads."""
    position = _random_state(rng)
    return position | {"orders": random_orders(rng, position)}


def random_orders(rng: random.Random, position: dict) -> dict:
    """Legal sheets for a sandbox position that lists all seven Longhouses."""
    return _Plan(rng, position).sheets()


def _random_state(rng):
    living = rng.sample(GOTHI, rng.choice((2, 2, 3, 4, 5, 6, 6, 7, 7, 7)))
    longhouses = {}
    for name in GOTHI:
        owner = name if name in living else rng.choice([*living, None])
        longhouses[name] = {"owner": owner, "compromised": owner is None or rng.random() < 0.4}

    fallen = [name for name in GOTHI if name not in living]
    strings = zip(fallen[:2], living, strict=False)
    puppets = {puppet: puppeteer for puppet, puppeteer in strings if rng.random() < 0.25}
    density = rng.choice((0.15, 0.5, 0.9))
    pairs = [p for p in combinations(sorted([*living, *puppets]), 2) if rng.random() < density]

    pledges = {}
    for a, b in pairs:
        levels = rng.choice((LEVELS, LEVELS[1:]))
        pledges.setdefault(a, {})[b] = rng.choice(levels)
        pledges.setdefault(b, {})[a] = rng.choice(levels)

    return {
        "seed": f"seed-{rng.randrange(MILLION)}",
        "turn": 60 if rng.random() < 0.06 else rng.randint(3, 59),
        "pot": rng.choice(POTS),
        "longhouses": longhouses,
        "comms": [
            {
                "between": list(pair),
                "lines": rng.choice((0, 1, 3, 7)),
                "earlier_lines": rng.choice((0, 0, 1, 5, 33)),
            }
            for pair in pairs
        ],
        "known": {
            name: [list(pair) for pair in pairs if name not in pair and rng.random() < 0.3]
            for name in living
        },
        "points": {name: {tree: rng.choice((0, 2, 3, 3, 5)) for tree in TREES} for name in living},
        "pledges": pledges,
        "puppets": puppets,
        "silent_turns": rng.choice((0, 1, 2)),
    }


class _Plan:
    """One turn's orders, made for all seats together so that they can match."""

    def __init__(self, rng, position):
        self.rng = rng
        self.position = position
        self.owner = {name: house["owner"] for name, house in position["longhouses"].items()}
        self.living = sorted({owner for owner in self.owner.values() if owner})
        self.nameable = sorted({*self.living, *position.get("puppets", {})})
        self.pairs = [sorted(comm["between"]) for comm in position.get("comms", [])]
        self.kinsmen = {}
        self.skalds = {}

    def sheets(self):
        mood = self.rng.random()
        if mood < 0.03:
            return {}
        if mood < 0.1:
            self._plan_peace()
        else:
            self._plan_war()
            for gothi in self.living:
                self._plan_skald(gothi)
        return {gothi: self._sheet(gothi) for gothi in self.living if self.rng.random() < 0.97}

    def _sheet(self, gothi):
        rng = self.rng
        held = self._held_by(gothi)
        sheet = {"kinsmen": {name: self.kinsmen[name] for name in held if name in self.kinsmen}}
        if gothi in self.skalds:
            sheet["skald"] = self.skalds[gothi]
        if self._others(gothi) and rng.random() < 0.4:
            given = rng.sample(held, rng.randrange(len(held)))
            sheet["gifts"] = {name: rng.choice(self._others(gothi)) for name in given}
        if rng.random() < 0.3:
            sheet["pledges"] = {
                name: rng.choice(LEVELS) for name in self._contacts(gothi) if rng.random() < 0.5
            }
        return sheet

    def _plan_peace(self):
        allocation = self._allocation()
        for gothi in self.living:
            terms = allocation if self.rng.random() < 0.95 else self._allocation()
            self.skalds[gothi] = {"order": "sue_for_peace", "allocation": terms}
        if self.rng.random() < 0.2:
            self._plan_stray(self.rng.choice([name for name in self.owner if self.owner[name]]))

    def _allocation(self):
        units = int(Decimal(self.position.get("pot", "7")) * MILLION)
        paid = self.rng.sample(self.nameable, self.rng.randint(1, len(self.nameable)))
        cuts = [0, *sorted(self.rng.randint(0, units) for _ in paid[1:]), units]
        return {
            name: f"{Decimal(cuts[i + 1] - cuts[i]) / MILLION:f}" for i, name in enumerate(paid)
        }

    def _plan_war(self):
        rng = self.rng
        fronts = rng.sample(sorted(self.owner), rng.choice((1, 1, 2, 2, 3)))
        companies = [name for name in sorted(self.owner) if self.owner[name]]
        rng.shuffle(companies)
        if rng.random() < 0.25:
            companies = self._plan_garrison(fronts[0], companies)
        for company in companies:
            foreign = [name for name in fronts if self.owner[name] != self.owner[company]]
            assaults = [
                (name, order["longhouse"])
                for name, order in self.kinsmen.items()
                if order["order"] == "assault" and order["longhouse"] in foreign
            ]
            roll = rng.random()
            if assaults and roll < 0.55:
                self._support(company, "assault", *rng.choice(assaults))
            elif foreign and roll < 0.8:
                self.kinsmen[company] = {"order": "assault", "longhouse": rng.choice(foreign)}
            elif roll < 0.87 and company not in fronts:
                front = rng.choice(fronts)
                self._support(company, "defend", front, front)
            elif rng.random() < 0.4:
                self._plan_stray(company)

    def _plan_garrison(self, front, companies):
        """Keep a front's company at home with some help, and return the companies left over."""
        free = [name for name in companies if name != front]
        guards = self.rng.randint(1, 2)
        for company in free[:guards]:
            self._support(company, "defend", front, front)
        return free[guards:]

    def _plan_stray(self, company):
        """Any legal order, most likely one that meets no other."""
        rng = self.rng
        gothi = self.owner[company]
        longhouse = rng.choice(sorted(self.owner))
        action = "defend" if self.owner[longhouse] == gothi else "assault"
        if rng.random() < 0.6:
            self.kinsmen[company] = {"order": action, "longhouse": longhouse}
        else:
            other = rng.choice([name for name in sorted(self.owner) if name != company])
            self._support(company, rng.choice((action, "defend")), other, longhouse)

    def _support(self, company, action, other, longhouse):
        self.kinsmen[company] = {
            "order": "support",
            "company": other,
            "action": action,
            "longhouse": longhouse,
        }

    def _plan_skald(self, gothi):
        rng = self.rng
        parties = self._parties()
        apt = ["mask", "leak"]
        if any(gothi in supporters for _, _, supporters in parties):
            apt += ["stretch", "stretch", "stretch", "puppeth", "puppeth", "hedge"]
        if any(gothi == leader for _, leader, _ in parties):
            apt += ["harvest", "berserker", "berserker"]
        if any(self.owner[longhouse] == gothi for longhouse, _, _ in parties):
            apt += ["bind", "bind", "enjoin", "enjoin", "denounce", "denounce", "hedge"]
        order = rng.choice(apt if rng.random() < 0.65 else SKALD_ORDERS)
        points = self.position.get("points", {}).get(gothi, {})
        if order in ELITE_TREE and points.get(ELITE_TREE[order], 0) < ELITE_POINTS:
            return
        suborders = self._suborders(gothi, order, parties)
        if suborders is not None:
            self.skalds[gothi] = {"order": order, **suborders}

    def _suborders(self, gothi, order, parties):
        """The blanks of an order, or None where he has no legal way to fill them."""
        rng = self.rng
        others = self._others(gothi)
        fronts = [longhouse for longhouse, _, _ in parties]
        match order:
            case "sue_for_peace":
                return {"allocation": self._allocation()}
            case "leak" | "disrupt" | "tap":
                leaked = [s["between"] for s in self.skalds.values() if s["order"] == "leak"]
                pairs = [list(pair) for pair in combinations(others, 2)]
                blanks = self._pick("between", pairs, leaked or self.pairs)
                if blanks and order == "tap":
                    truth = self._relationship(*blanks["between"])
                    blanks["relationship"] = rng.choice((truth, *LEVELS))
                return blanks
            case "enjoin" if parties:
                longhouse, leader, supporters = rng.choice(parties)
                named = [name for name in supporters if rng.random() < 0.9]
                return {"leader": leader, "supporters": named, "longhouse": longhouse}
            case "enjoin":
                return None
            case "bind":
                allies = [name for name in others if self._relationship(gothi, name) != "contact"]
                return self._pick("gothi", allies, [leader for _, leader, _ in parties])
            case "recon" | "puppeth":
                return self._pick("gothi", others, [self.owner[name] for name in fronts])
            case "hedge":
                return self._pick("longhouse", self._held_by(gothi), fronts)
            case "stretch":
                foreign = [name for name in sorted(self.owner) if self.owner[name] != gothi]
                action = rng.choice(("assault", "support"))
                blanks = self._pick("longhouse", foreign, fronts if action == "support" else [])
                return blanks and blanks | {"action": action}
        return {}

    def _pick(self, blank, legal, promising):
        apt = [choice for choice in legal if choice in promising]
        choices = apt if apt and self.rng.random() < 0.85 else legal
        return {blank: self.rng.choice(choices)} if choices else None

    def _parties(self):
        """Each (Longhouse, leader, supporters) as ordered."""
        parties = {}
        for company, order in self.kinsmen.items():
            if order["order"] == "assault":
                parties.setdefault((order["longhouse"], self.owner[company]), set())
        for company, order in self.kinsmen.items():
            if order.get("action") == "assault":
                party = (order["longhouse"], self.owner[order["company"]])
                parties.get(party, set()).add(self.owner[company])
        return [
            (longhouse, leader, sorted(members - {leader}))
            for (longhouse, leader), members in parties.items()
        ]

    def _held_by(self, gothi):
        return [name for name in sorted(self.owner) if self.owner[name] == gothi]

    def _others(self, gothi):
        return [name for name in self.nameable if name != gothi]

    def _contacts(self, gothi):
        return [name for name in self._others(gothi) if sorted((gothi, name)) in self.pairs]

    def _relationship(self, a, b):
        pledges = self.position.get("pledges", {})
        levels = (pledges.get(a, {}).get(b, "contact"), pledges.get(b, {}).get(a, "contact"))
        return min(levels, key=LEVELS.index)
