"""Warnings and threats, and asking for or lending a defense."""

from gothi_bots.negotiating import ventures
from gothi_bots.negotiating.plan import Guard, Plan
from gothi_bots.understanding import Meaning


def brace(plan: Plan, foe: str | None = None) -> None:
    """Stay at the hall that is in danger, if its company is free, and call for a friend."""
    outlook, venture = plan.outlook, plan.venture
    if foe and foe not in plan.foes:
        plan.foes.append(foe)
    if venture and not venture.sworn and len(outlook.mine) == 1:
        plan.call_off()
    if plan.terms or not _take_stand(plan) or not plan.once("called for help"):
        return
    friends = [it for it in ventures.comrades(plan) if it not in plan.foes and plan.trust(it) > 0]
    if friends and plan.stand:
        whose = "my" if plan.stand == outlook.me else f"{plan.stand}'s"
        plan.speech.say(friends[0], "afraid" if foe else "walls", gothi=foe or "")
        plan.speech.say(friends[0], "ask_defense", whose=whose, target=plan.stand)


def _take_stand(plan: Plan) -> bool:
    house = plan.outlook.weakest(plan.outlook.me)
    if not plan.stand and plan.spare > 0 and not (plan.venture and plan.venture.company == house):
        plan.stand = house
    return plan.stand is not None


def volunteer(plan: Plan, friend: str, house: str) -> None:
    """Offer a defense unasked to an ally whom it has just warned."""
    outlook = plan.outlook
    able = plan.spare > 0 and not plan.guard and not plan.terms and friend in outlook.partners
    willing = outlook.lot("volunteer", friend) < outlook.temperament.generosity
    if able and plan.is_ally(friend) and (willing or outlook.owed(friend) > 0):
        plan.guard = Guard(friend, house, house)
        plan.speech.say(friend, "will_defend", "stay_put", target=house)


def answer_request(plan: Plan, partner: str, said: Meaning) -> None:
    outlook, say = plan.outlook, plan.speech.say
    his = outlook.holdings[partner]
    house = said.target if said.target in his else outlook.weakest(partner)
    assert house
    if excuse := _objection(plan, partner, said.foe):
        say(partner, "no", excuse, gothi=partner)
        return
    if plan.spare < 1 and not plan.guard:
        plan.call_off()
    plan.guard = Guard(partner, house, said.company if said.company in his else house)
    say(partner, "yes", "will_defend", target=house)
    say(partner, "stay_put", target=plan.guard.company)


def _objection(plan: Plan, partner: str, foe: str | None) -> str | None:
    outlook, venture = plan.outlook, plan.venture
    insists = not plan.once("asked for defense", partner) or plan.is_confidant(partner)
    if plan.terms:
        return "at_peace"
    if plan.guard:
        return None if plan.guard.friend == partner else "busy"
    if plan.trust(partner) < -0.5:
        return "distrust"
    if venture and outlook.board[venture.target].owner == partner:
        return "busy"
    if plan.spare < 1 and not venture:
        return "needed_home"
    if plan.spare < 1 and venture and venture.sworn and not (insists and plan.is_ally(partner)):
        return "busy"
    if plan.is_ally(partner) or (foe and plan.trust(foe) < -1):
        return None
    if outlook.size(partner) > len(outlook.mine) + 1:
        return "too_strong"
    return None if plan.trust(partner) + 2 * outlook.lot("guard", partner) > 0.8 else "stranger"


def answer_offer(plan: Plan, partner: str, said: Meaning, *, asked: bool) -> None:
    if asked:
        plan.speech.say(partner, "settled")
    elif plan.stand and said.target == plan.stand:
        plan.speech.say(partner, "welcome_help")
    elif _take_stand(plan) and plan.stand:
        whose = "my" if plan.stand == plan.outlook.me else f"{plan.stand}'s"
        plan.speech.say(partner, "welcome_help")
        if plan.once("told where", partner):
            plan.speech.say(partner, "ask_defense", whose=whose, target=plan.stand)
    else:
        plan.speech.say(partner, "no_need")


def answer_warning(plan: Plan, partner: str, said: Meaning) -> None:
    outlook, foe = plan.outlook, said.target
    if foe is None or foe not in outlook.rivals:
        plan.speech.say(partner, "which_gothi")
    elif plan.trust(partner) < min(plan.trust(foe) - 2, 1) or plan.trust(partner) < -1.5:
        plan.speech.say(partner, "doubted")
    else:
        plan.speech.say(partner, "noted", gothi=foe)
        if said.victim:
            plan.plots[foe] = said.victim
        if said.victim in (outlook.me, *outlook.mine):
            brace(plan, foe)


def answer_threat(plan: Plan, partner: str) -> None:
    plan.speech.say(partner, "threatened")
    brace(plan, partner)
