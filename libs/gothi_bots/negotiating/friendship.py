"""Alliances, truces, gifts, and Leaks made together."""

from gothi_bots.negotiating.plan import Plan
from gothi_bots.understanding import Meaning
from gothi_rules.names import pair
from gothi_rules.position import Pledge
from gothi_rules.values import Pair

ALLIES_SOUGHT = 2
_MOST_ALLIES = 3


def ally_count(plan: Plan) -> int:
    pledged = {name for name, level in plan.pledges.items() if level != "contact"}
    return len(pledged.union(plan.outlook.allies))


def propose_alliance(plan: Plan, partner: str, level: Pledge = "allies") -> None:
    plan.once("courted", partner)
    plan.pledges[partner] = level
    plan.speech.say(partner, "ask_alliance" if level == "allies" else "ask_pact")


def propose_truce(plan: Plan, partner: str) -> None:
    plan.once("spared", partner)
    plan.speech.say(partner, "ask_truce")


def answer_alliance(plan: Plan, partner: str) -> None:
    say, comm = plan.speech.say, plan.outlook.comms[partner]
    if plan.has("courted", partner) and partner in plan.pledges and partner not in plan.sworn:
        plan.sworn.add(partner)
        say(partner, "settled")
    elif partner in plan.sworn and plan.is_ally(partner):
        say(partner, "already")
    elif plan.trust(partner) < -1:
        say(partner, "no", "distrust")
    elif _marching_on(plan, partner):
        say(partner, "no", "busy")
    elif partner in plan.outlook.allies and comm.relationship != "contact":
        plan.pledges[partner] = "defense_pact"
        plan.sworn.add(partner)
        say(partner, "yes", "will_ally", "settled")
    elif ally_count(plan) > _MOST_ALLIES and partner not in (*plan.pledges, *plan.outlook.allies):
        say(partner, "no", "enough_allies")
        propose_truce(plan, partner)
    else:
        plan.pledges[partner] = "allies"
        plan.sworn.add(partner)
        say(partner, "yes", "will_ally", "settled")
        if comm.their_pledge == "contact":
            say(partner, "ask_pledge")


def answer_truce(plan: Plan, partner: str, *, asked: bool) -> None:
    say = plan.speech.say
    if asked or partner in plan.sworn:
        plan.sworn.add(partner)
        say(partner, "settled" if asked else "already")
    elif plan.trust(partner) < -3.5 * (1.4 - plan.outlook.temperament.rancour) - 1:
        say(partner, "no", "distrust")
    elif partner in plan.outlook.holdouts:
        say(partner, "no", "not_signed")
    elif _marching_on(plan, partner):
        say(partner, "no", "busy")
    else:
        plan.sworn.add(partner)
        say(partner, "yes", "will_spare", "settled")


def _marching_on(plan: Plan, partner: str) -> bool:
    """The treacherous will swear to anything. The others do not swear what they are breaking."""
    outlook, venture = plan.outlook, plan.venture
    if not venture or outlook.board[venture.target].owner != partner:
        return False
    return outlook.lot("perjury", partner) >= outlook.temperament.treachery


def give(plan: Plan, partner: str) -> bool:
    """Give a friend who has fallen well behind a Longhouse, and only one a turn."""
    outlook = plan.outlook
    if plan.gifts or plan.terms or len(outlook.mine) < outlook.size(partner) + 2:
        return False
    house = [it for it in outlook.mine if it != outlook.first_company(outlook.me)][-1]
    plan.gifts[house] = partner
    plan.speech.say(partner, "reward", "will_give", target=house)
    return True


def answer_gift_request(plan: Plan, partner: str) -> None:
    outlook = plan.outlook
    earned = (
        outlook.owed(partner) > 0 and plan.trust(partner) > 4 - 5 * outlook.temperament.generosity
    )
    if partner in plan.gifts.values():
        plan.speech.say(partner, "already")
    elif not (earned and give(plan, partner)):
        plan.speech.say(partner, "no", "no_gift" if len(outlook.mine) > 1 else "one_hall")


def comms_of_others(plan: Plan) -> list[Pair]:
    """Those that it knows, and those that it infers from who marched together last turn."""
    outlook = plan.outlook
    together = [
        pair(party.leader, supporter)
        for report in outlook.reports[:1]
        for battle in report.battles.values()
        for party in battle.parties
        for supporter in party.supporters
        if party.leader and supporter
    ]
    comms = [it for it in (*together, *outlook.you.known) if set(it) <= set(outlook.rivals)]
    return sorted(dict.fromkeys(comms), key=lambda it: sum(map(plan.trust, it)))


def propose_leak(plan: Plan, partner: str) -> None:
    if comms := [it for it in comms_of_others(plan) if partner not in it]:
        plan.leak = comms[0]
        plan.speech.say(partner, "nosy", "ask_leak", gothi=comms[0][0], other=comms[0][1])


def answer_leak(plan: Plan, partner: str, said: Meaning) -> None:
    say, between = plan.speech.say, said.between or plan.leak
    if between is None or not set(between) <= set(plan.outlook.rivals) - {partner}:
        say(partner, "which_comm")
    elif between == plan.leak:
        say(partner, "settled")
    elif plan.terms or plan.leak:
        say(partner, "no", "skald_busy")
    elif plan.trust(partner) < -0.5:
        say(partner, "no", "distrust")
    else:
        plan.leak = between
        say(partner, "yes", "will_leak", "settled", gothi=between[0], other=between[1])
