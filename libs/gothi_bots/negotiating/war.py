"""Proposing joint Assaults, and answering those that others propose."""

from gothi_bots.negotiating import targets
from gothi_bots.negotiating.outlook import FIRST_RUTHLESS_TURN
from gothi_bots.negotiating.plan import Plan, Venture
from gothi_bots.understanding import Meaning


_NEGOTIABLE = ("friend", "no_gain", "too_strong")


def propose(plan: Plan, partner: str, *, instead: str | None = None) -> bool:
    """Start a venture with a partner, if there is a company and a target for it."""
    outlook = plan.outlook
    target = targets.best_target(plan, partner)
    if target is None or target == instead or plan.venture or plan.terms or plan.spare < 1:
        return False
    owed, behind = outlook.owed(partner), len(outlook.mine) - outlook.size(partner)
    yielding = instead or outlook.lot("lead", partner) < outlook.temperament.generosity
    generous = behind >= 0 and bool(yielding)
    his_turn = (owed > 0 and behind >= -1) or (owed == 0 and generous)
    holder = outlook.board[target].owner or target
    his_turn |= "hero" in outlook.you.ranks and outlook.size(holder) == 1  # for Puppeth
    leader = partner if his_turn and not outlook.ignores_me(partner) else outlook.me
    if outlook.first_company(leader) == plan.stand:
        return False
    plan.venture = Venture(target, leader, outlook.first_company(leader))
    motive = targets.motive(plan, target)
    reason = "instead" if instead and motive == "rally" else motive
    plan.speech.say(partner, reason, target=target, gothi=holder)
    if owed and (owed > 0) == (leader == partner):
        plan.speech.say(partner, "owing" if owed > 0 else "owed")
    invite(plan, plan.venture, partner)
    return True


def comrades(plan: Plan) -> list[str]:
    """The partners who are worth asking for a march, the best first."""
    outlook = plan.outlook

    def promise(name: str) -> float:
        liking = min(plan.trust(name), 3) + plan.is_ally(name) - 2 * outlook.ignores_me(name)
        return liking + 3 * outlook.lot("comrade", name)

    able = [it for it in outlook.partners if plan.trust(it) > -1.5 and it not in outlook.holdouts]
    return sorted(able, key=promise, reverse=True)


def recruit(plan: Plan, venture: Venture) -> None:
    """Ask one more partner to support."""
    unfit = (plan.outlook.board[venture.target].owner, venture.leader, *venture.sworn)
    for partner in comrades(plan)[:3]:
        if partner not in (*unfit, *plan.plots) and not plan.has("invited", partner):
            plan.speech.say(partner, "rally")
            invite(plan, venture, partner)
            return


def invite(plan: Plan, venture: Venture, partner: str) -> None:
    plan.once("invited", partner)
    venture.waiting.append(partner)
    _tell_his_part(plan, venture, partner)
    if venture.leader == partner:
        _tell_my_part(plan, venture, partner)


def _whose(venture: Venture, speaker: str, listener: str) -> str:
    owners = {speaker: "my", listener: "your"} if venture.company == venture.leader else {}
    return owners.get(venture.company, f"{venture.company}'s")


def _tell_his_part(plan: Plan, venture: Venture, partner: str) -> None:
    request = "ask_lead" if venture.leader == partner else "ask_support"
    whose = _whose(venture, plan.outlook.me, partner)
    plan.speech.say(partner, request, target=venture.target, whose=whose)


def _tell_my_part(plan: Plan, venture: Venture, partner: str) -> None:
    promise = "will_lead" if venture.leader == plan.outlook.me else "will_support"
    whose = _whose(venture, plan.outlook.me, partner)
    plan.speech.say(partner, promise, target=venture.target, whose=whose)


def accepted(plan: Plan, partner: str) -> bool:
    venture = plan.venture
    if venture is None or partner not in venture.waiting:
        return False
    venture.waiting.remove(partner)
    venture.sworn.append(partner)
    plan.speech.say(partner, "settled")
    return True


def declined(plan: Plan, partner: str, *, ask_another: bool) -> None:
    """He will not come, whether he was only asked or had said that he would."""
    plan.plots.pop(partner, None)
    venture = plan.venture
    if venture is None or partner not in (*venture.waiting, *venture.sworn):
        return
    venture.waiting = [it for it in venture.waiting if it != partner]
    venture.sworn = [it for it in venture.sworn if it != partner]
    if venture.leader == partner:
        plan.call_off()
    elif venture.leader == plan.outlook.me and not venture.sworn:
        if ask_another:
            recruit(plan, venture)
        if not venture.waiting:
            plan.venture = None


def answer(plan: Plan, partner: str, said: Meaning, *, crossed: bool) -> None:
    """`crossed` says that he wrote before this bot's own request had reached him."""
    outlook, say, current = plan.outlook, plan.speech.say, plan.venture
    if said.target is None and current and partner in (*current.waiting, *current.sworn):
        if not accepted(plan, partner):
            say(partner, "plan_agreed", target=current.target)
        return
    if said.target is None:
        if not propose(plan, partner):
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

    if excuse := _objection(plan, partner, venture):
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
    _tell_my_part(plan, venture, partner)
    if said.leader is None or (venture.leader == outlook.me and not said.promised):
        _tell_his_part(plan, venture, partner)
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
        _tell_his_part(plan, venture, partner)
    elif partner in venture.sworn:
        plan.speech.say(partner, "already")
    elif not accepted(plan, partner):
        venture.sworn.append(partner)
        plan.speech.say(partner, "yes")
        _tell_my_part(plan, venture, partner)
        plan.speech.say(partner, "settled")


def _objection(plan: Plan, partner: str, venture: Venture) -> str | None:
    outlook, current = plan.outlook, plan.venture
    holder, leading = outlook.board[venture.target].owner, venture.leader == outlook.me
    insists = not plan.once("asked for", partner, venture.target) and plan.is_ally(partner)
    if plan.terms:
        return "at_peace"
    if plan.trust(partner) < -1.5 or holder == venture.leader:
        return "distrust"
    if holder and plan.is_friend(holder) and not targets.would_betray(plan, holder):
        fonder = plan.trust(partner) > plan.trust(holder) + 1.5 and holder not in plan.sworn
        if not (fonder and outlook.temperament.treachery and outlook.turn >= FIRST_RUTHLESS_TURN):
            return "friend"
    if targets.is_spared(plan, venture.target) and not (leading or plan.is_ally(partner)):
        return "too_soon"
    if venture.company == plan.stand or (not current and plan.spare < 1):
        return "needed_home" if plan.stand else "busy"
    if current and set(current.sworn) - {partner}:
        dearer = all(plan.trust(partner) > plan.trust(it) - 1 for it in current.sworn)
        if not (insists and dearer and plan.once("changed sides")):
            return "busy"
    if leading:
        return None
    ahead = outlook.size(venture.leader) - len(outlook.mine) - outlook.owed(venture.leader)
    appeal = 0.4 * min(plan.trust(partner), 3) + 0.3 * targets.worth(plan, venture.target)
    appeal += plan.is_ally(partner) + insists + outlook.temperament.boldness
    appeal += outlook.lot("join", partner) - 0.9 * max(ahead, 0) - 2 * outlook.ignores_me(partner)
    if appeal > 1.2:
        return None
    if outlook.size(venture.leader) > len(outlook.mine):
        return "too_strong" if venture.leader == partner else "mighty"
    return "no_gain" if plan.is_ally(partner) else "stranger"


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
        plan.plots |= dict.fromkeys({partner, venture.leader} - {outlook.me}, venture.target)
    if holder and plan.is_friend(holder) and plan.once("warned", holder, partner):
        fondness = plan.trust(holder) + 3 * outlook.lot("warn", holder) - plan.trust(partner)
        if fondness > 1.5 or outlook.turn < FIRST_RUTHLESS_TURN:
            say(holder, "warn", gothi=partner if venture.leader == outlook.me else venture.leader)
    if excuse in _NEGOTIABLE and plan.is_ally(partner) and not plan.has("invited", partner):
        propose(plan, partner, instead=venture.target)
    elif excuse == "busy" and current and plan.is_ally(partner) and not current.feigned:
        at_stake = outlook.board[current.target].owner
        if partner not in (at_stake, *current.sworn) and not plan.has("invited", partner):
            invite(plan, current, partner)
