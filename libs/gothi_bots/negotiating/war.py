"""Answering the Assaults that others propose."""

from gothi_bots.negotiating import defense, targets, ventures
from gothi_bots.negotiating.outlook import FIRST_RUTHLESS_TURN
from gothi_bots.negotiating.plan import Plan, Venture
from gothi_bots.understanding import Meaning

_NEGOTIABLE = ("friend", "no_gain", "too_strong")
"""The excuses after which it offers an ally another target."""


def answer(plan: Plan, partner: str, said: Meaning, *, crossed: bool) -> None:
    outlook, say, current = plan.outlook, plan.speech.say, plan.venture
    plan.once("spoke of war", partner)
    if said.target is None and current and partner in (*current.waiting, *current.sworn):
        if not ventures.accepted(plan, partner):
            say(partner, "plan_agreed", target=current.target)
        return
    if said.target is None:
        if not ventures.propose(plan, partner):
            say(partner, "which_target", gothi=targets.best_target(plan, partner) or partner)
        return
    venture = _as_proposed(plan, partner, said, said.target)
    holder = outlook.board[venture.target].owner
    if holder == partner:
        say(partner, "your_own", target=venture.target)
        return
    if holder == outlook.me:
        plan.foes += [it for it in (venture.leader, partner) if it not in (*plan.foes, outlook.me)]
        say(partner, "my_own", target=venture.target)
        return
    if current and current.target == venture.target:
        same = current.leader == venture.leader or said.leader is None
        if same or current.sworn not in ([], [partner]):
            _confirm(plan, current, partner, explain=not same or said.leader is None)
            return
    if crossed and current and partner in current.waiting:
        return  # the later request is the one to be answered

    excuse = _objection(plan, partner, venture)
    if not excuse and current and not plan.once("swapped", partner, venture.target, venture.leader):
        excuse = "busy"  # or two bots would take up each other's plans for ever
    if excuse:
        _refuse(plan, partner, venture, excuse, marching=said.promised or said.leader == partner)
        return
    if current and partner in current.waiting:
        say(partner, "crossed")
    plan.call_off(but=partner)
    plan.venture = venture
    venture.feigned = venture.leader == partner and _betrayal_pays(plan, partner)
    if venture.feigned:
        plan.plots[partner] = venture.target
    say(partner, "yes")
    ventures.tell_my_part(plan, venture, partner)
    if said.leader is None and venture.leader == partner:
        say(partner, "do_lead", target=venture.target)
    elif said.leader is None or (venture.leader == outlook.me and not said.promised):
        ventures.tell_his_part(plan, venture, partner)
    else:
        say(partner, "settled")


def _as_proposed(plan: Plan, partner: str, said: Meaning, target: str) -> Venture:
    outlook = plan.outlook
    if outlook.board[target].owner in (outlook.me, partner) and target in outlook.rivals:
        target = outlook.weakest(target)  # the Gothi is meant, who has lost the hall of his name
    leader = said.leader
    if leader is None:
        my_turn = outlook.owed(partner) < 0 or outlook.size(partner) > len(outlook.mine) + 1
        leader = outlook.me if my_turn else partner
    if (said.company or leader not in outlook.holdings) and (owner := outlook.board[leader].owner):
        return Venture(target, owner, leader, sworn=[partner])
    leader = leader if leader in outlook.holdings else partner
    return Venture(target, leader, outlook.first_company(leader), sworn=[partner])


def _confirm(plan: Plan, venture: Venture, partner: str, *, explain: bool) -> None:
    """He speaks of the very Assault that this bot is in."""
    if explain and plan.once("explained", partner):
        if partner not in (*venture.waiting, *venture.sworn):
            venture.waiting.append(partner)
        plan.speech.say(partner, "afoot", target=venture.target)
        ventures.tell_his_part(plan, venture, partner)
    elif partner in venture.sworn:
        plan.speech.say(partner, "already")
    elif not ventures.accepted(plan, partner):
        venture.sworn.append(partner)
        plan.speech.say(partner, "yes")
        ventures.tell_my_part(plan, venture, partner)
        plan.speech.say(partner, "settled")


def _objection(plan: Plan, partner: str, venture: Venture) -> str | None:
    outlook, current = plan.outlook, plan.venture
    holder, leading = outlook.board[venture.target].owner, venture.leader == outlook.me
    again = not plan.once("asked for", partner, venture.target)
    insists = (again or plan.is_confidant(partner)) and plan.is_ally(partner)
    if plan.terms:
        return "at_peace"
    if plan.trust(partner) < -1.5 or holder == venture.leader:
        return "distrust"
    if (
        holder
        and plan.is_friend(holder)
        and not _is_tempted(plan, partner, venture.target, insists)
    ):
        return "friend"
    if targets.is_spared(plan, venture.target) and not (leading or plan.is_ally(partner)):
        return "too_soon"
    if venture.company == plan.stand or (not current and plan.spare < 1):
        return "needed_home" if plan.stand else "busy"
    if current and set(current.sworn) - {partner}:
        dearer = all(plan.trust(partner) > plan.trust(it) - 1 for it in current.sworn)
        if not (insists and dearer and plan.once("changed sides")):
            return "busy"
    waits = current and current.waiting and partner not in current.waiting
    if current and waits and not insists and any(map(plan.is_confidant, current.waiting)):
        return "busy"
    if leading:
        return None
    if waits and not insists and outlook.lot("waits") < 0.6:
        return "busy"  # whoever it asked may only be slow to answer
    ahead = outlook.size(venture.leader) - len(outlook.mine) - outlook.owed(venture.leader)
    appeal = 0.4 * min(plan.trust(partner), 3) + 0.3 * targets.worth(plan, venture.target)
    appeal += plan.is_ally(partner) + insists + outlook.temperament.boldness
    appeal += outlook.lot("join", partner) - 0.9 * max(ahead, 0) - 2 * outlook.ignores_me(partner)
    if appeal > 1.2:
        return None
    if outlook.size(venture.leader) > len(outlook.mine):
        return "too_strong" if venture.leader == partner else "mighty"
    return "no_gain" if plan.is_ally(partner) else "stranger"


def _is_tempted(plan: Plan, partner: str, target: str, insists: bool) -> bool:
    """Whether he can talk it into assaulting a friend."""
    outlook, house = plan.outlook, plan.outlook.board[target]
    assert house.owner
    if targets.would_betray(plan, house.owner):
        return True
    treachery = outlook.temperament.treachery
    if not treachery or outlook.turn < FIRST_RUTHLESS_TURN or house.owner in plan.sworn:
        return False
    lure = plan.trust(partner) + 1.5 * insists + house.compromised + 2 * treachery
    return lure > plan.trust(house.owner) + 1


def _betrayal_pays(plan: Plan, partner: str) -> bool:
    """His hall will stand empty, and this bot has the strength to take it."""
    outlook = plan.outlook
    able = plan.spare > 0 or outlook.board[outlook.first_company(partner)].compromised
    return able and targets.would_betray(plan, partner)


def _refuse(plan: Plan, partner: str, venture: Venture, excuse: str, *, marching: bool) -> None:
    outlook, say, current = plan.outlook, plan.speech.say, plan.venture
    holder = outlook.board[venture.target].owner
    say(partner, "no", excuse, gothi=holder if holder and excuse == "friend" else venture.leader)
    if marching and not (excuse in _NEGOTIABLE and plan.is_ally(partner)):
        plan.plots |= {it: venture.target for it in (partner, venture.leader) if it != outlook.me}
    if holder and plan.is_friend(holder) and plan.once("warned", holder, partner):
        fondness = plan.trust(holder) + 3 * outlook.lot("warn", holder) - plan.trust(partner)
        if fondness > 1.5 or outlook.turn < FIRST_RUTHLESS_TURN:
            say(holder, "warn", gothi=partner if venture.leader == outlook.me else venture.leader)
            defense.volunteer(plan, holder, venture.target)
    if excuse in _NEGOTIABLE and plan.is_ally(partner) and not plan.has("invited", partner):
        if not ventures.propose(plan, partner, instead=venture.target) and excuse == "friend":
            say(partner, "name_another")
    elif excuse == "busy" and current and plan.is_ally(partner) and not current.feigned:
        at_stake = outlook.board[current.target].owner
        if partner not in (at_stake, *current.sworn) and not plan.has("invited", partner):
            ventures.invite(plan, current, partner)
