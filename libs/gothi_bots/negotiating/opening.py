"""What a bot says unasked when Open Comms begins: at most one line to each partner."""

from gothi_bots.negotiating import defense, friendship, gossip, peace, ventures
from gothi_bots.negotiating.outlook import FIRST_RUTHLESS_TURN, FIRST_WAR_TURN
from gothi_bots.negotiating.plan import Plan
from gothi_bots.negotiating.temperament import lot


def open_turn(plan: Plan) -> None:
    outlook = plan.outlook
    for partner, comm in outlook.comms.items():
        lapsed = partner not in outlook.allies and not _awaits_pledge(plan, partner)
        if comm.your_pledge != "contact" and lapsed:
            plan.pledges[partner] = "contact"
    for partner in outlook.partners:
        _look_back(plan, partner)
    peace.open_talks(plan)
    if plan.terms:
        return
    _take_the_field(plan)
    for partner in sorted(outlook.partners, key=lambda it: outlook.lot("court", it)):
        if not plan.speech.is_asking(partner) and plan.trust(partner) > -0.5:
            _court(plan, partner)


def _awaits_pledge(plan: Plan, partner: str) -> bool:
    """He sees a pledge only after the turn in which it is made, so he has the next to return it."""
    sheets = [it.sheet for it in plan.outlook.view.results[-1:] if it.sheet]
    return plan.trust(partner) > -0.5 and any(partner in it.pledges for it in sheets)


def _look_back(plan: Plan, partner: str) -> None:
    outlook, say, last = plan.outlook, plan.speech.say, plan.outlook.last
    if partner in last.struck:
        if not any(
            partner in past.struck or partner in past.wronged for past in outlook.pasts[1:3]
        ):
            trusted = outlook.comms[partner].relationship != "contact" or partner in last.broke
            say(partner, "betrayed" if trusted else "struck", "wronged")
    elif partner in last.broke:
        say(partner, "broke", "wronged", target=last.broke[partner])
    elif partner in last.kept:
        say(partner, "led" if partner in last.led else "kept", target=last.kept[partner])
        generous = outlook.lot("gift", partner) < 1.5 * outlook.temperament.generosity
        if generous and outlook.owed(partner) > 0 and outlook.weariness < -2:
            friendship.give(plan, partner)
    elif partner == outlook.overlord and outlook.lot("defy") < 0.4:
        say(partner, "defy" if len(outlook.mine) > 1 else "plead")
    elif outlook.is_new(partner) and outlook.comms[partner].your_pledge == "contact":
        say(
            partner, "cold" if outlook.has_wronged(partner) or plan.trust(partner) < -1 else "greet"
        )


def _take_the_field(plan: Plan) -> None:
    outlook = plan.outlook
    if outlook.turn < FIRST_WAR_TURN:
        return
    foes = [it for it in outlook.rivals if it in outlook.last.struck]
    in_peril = len(outlook.mine) == 1 and outlook.board[outlook.mine[0]].compromised
    if in_peril and outlook.lot("brace") < (0.8 if foes else 0.3):
        defense.brace(plan, foes[0] if foes else None)
        return
    for ally in outlook.allies:
        if ally in outlook.partners and plan.is_confidant(ally) and _stand_by(plan, ally):
            return
    zeal = (
        outlook.temperament.boldness + 0.1 * (len(outlook.mine) - 1) + 0.3 * bool(outlook.holdouts)
    )
    if outlook.overlord:
        zeal += 0.4
    if any(outlook.owed(it) > 0 for it in outlook.partners):
        zeal += 0.2
    if outlook.turn < FIRST_RUTHLESS_TURN:
        zeal *= 0.5
    if outlook.lot("venture") >= zeal:
        return
    for partner in ventures.comrades(plan)[:2]:
        if not outlook.ignores_me(partner) and ventures.propose(plan, partner):
            return


def _stand_by(plan: Plan, confidant: str) -> bool:
    """More often than not, guard his last hall if it is breached, or else offer him a march."""
    outlook = plan.outlook
    if outlook.lot("stand by", confidant) > 0.65:
        return False
    house = outlook.weakest(confidant)
    if outlook.size(confidant) == 1 and outlook.board[house].compromised:
        defense.volunteer(plan, confidant, house)
    return plan.guard is not None or ventures.offer_to_confidant(plan, confidant)


def _speaks_first(plan: Plan, partner: str) -> bool:
    """Two bots draw this alike, so that they do not both ask the same question at once."""
    outlook = plan.outlook
    about = outlook.view.game.id, outlook.turn
    return lot(*about, outlook.me, partner) < lot(*about, partner, outlook.me)


def _court(plan: Plan, partner: str) -> None:
    outlook, say = plan.outlook, plan.speech.say
    whim, comm = outlook.lot("whim", partner), outlook.comms[partner]
    marching_on_him = plan.venture and outlook.board[plan.venture.target].owner == partner
    if marching_on_him or partner in (outlook.overlord, *outlook.last.wronged):
        return
    if partner not in outlook.allies:
        lonely = friendship.ally_count(plan) < friendship.ALLIES_SOUGHT
        if lonely and (outlook.is_new(partner) or whim < 0.25):
            friendship.propose_alliance(plan, partner)
        elif outlook.is_new(partner) and not _speaks_first(plan, partner):
            say(partner, "listening")
        elif outlook.is_new(partner) and whim < 0.3:
            friendship.propose_truce(plan, partner)
        elif outlook.is_new(partner):
            say(partner, "ask_plans")
    elif comm.your_pledge == "allies" and comm.relationship == "allies" and plan.trust(partner) > 4:
        friendship.propose_alliance(plan, partner, "defense_pact")
    elif not _speaks_first(plan, partner):
        return
    elif whim < 0.15 and outlook.temperament.tree != "battlelord" and not plan.leak:
        friendship.propose_leak(plan, partner)
    elif whim < 0.5 and partner not in outlook.last.addressed:
        gossip.pass_on_news(plan, partner)
    elif whim > 0.75 and not plan.venture:
        say(partner, "ask_news" if whim > 0.92 else "ask_plans")
