"""Getting up a joint Assault, and keeping count of who is in it."""

from gothi_bots.negotiating import targets
from gothi_bots.negotiating.plan import Plan, Venture


def propose(plan: Plan, partner: str, *, instead: str | None = None) -> bool:
    """Start a venture with a partner, if there is a company and a target for it."""
    outlook = plan.outlook
    target = targets.best_target(plan, partner)
    if target is None or target == instead or plan.venture or plan.terms or plan.spare < 1:
        return False
    owed, behind = outlook.owed(partner), len(outlook.mine) - outlook.size(partner)
    generosity = outlook.temperament.generosity + 0.3 * plan.is_confidant(partner)
    yielding = instead or outlook.lot("lead", partner) < generosity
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


def offer_to_confidant(plan: Plan, partner: str) -> bool:
    """Propose a march to him, unless one has been spoken of between them this turn."""
    spoken_of = plan.has("invited", partner) or plan.has("spoke of war", partner)
    return plan.is_confidant(partner) and not spoken_of and propose(plan, partner)


def comrades(plan: Plan) -> list[str]:
    """The partners who are worth asking for a march, the best first."""
    outlook = plan.outlook

    def promise(name: str) -> float:
        liking = min(plan.trust(name), 3) + plan.is_ally(name) - 2 * outlook.ignores_me(name)
        return liking + 1.5 * (outlook.owed(name) > 0) + 3 * outlook.lot("comrade", name)

    unfit = (outlook.overlord, *outlook.holdouts)
    able = [it for it in outlook.partners if plan.trust(it) > -1.5 and it not in unfit]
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
    tell_his_part(plan, venture, partner)
    if venture.leader == partner:
        tell_my_part(plan, venture, partner)


def _whose(venture: Venture, speaker: str, listener: str) -> str:
    owners = {speaker: "my", listener: "your"} if venture.company == venture.leader else {}
    return owners.get(venture.company, f"{venture.company}'s")


def tell_his_part(plan: Plan, venture: Venture, partner: str) -> None:
    request = "ask_lead" if venture.leader == partner else "ask_support"
    whose = _whose(venture, plan.outlook.me, partner)
    plan.speech.say(partner, request, target=venture.target, whose=whose)


def tell_my_part(plan: Plan, venture: Venture, partner: str) -> None:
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
