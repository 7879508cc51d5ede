"""Every line that is not mere manners gets one answer."""

from gothi_bots.negotiating import defense, friendship, gossip, peace, targets, ventures, war
from gothi_bots.negotiating.plan import Plan
from gothi_bots.talk.dealings import subject
from gothi_bots.understanding import Intent, Meaning

_COURTESIES = (Intent.AGREE, Intent.REFUSE, Intent.THANK, Intent.GREET)
_CORDIAL = {
    Intent.AGREE,
    Intent.THANK,
    Intent.GREET,
    Intent.ALLIANCE,
    Intent.TRUCE,
    Intent.ASK_NEWS,
}
_MOST_MATTERS = 3
_MOST_REPEATS = 4
"""Past this a matter gets only manners, so that no two bots can argue it for ever."""


def answer(
    plan: Plan, partner: str, meanings: tuple[Meaning, ...], answered: list[Meaning], crossed: bool
) -> None:
    """`answered` has this bot's requests that the line answers.

    `crossed` says that he wrote before this bot's own request had reached him.
    """
    say, intents = plan.speech.say, {it.intent: it for it in meanings}
    matters = [it for it in meanings if it.intent not in _COURTESIES][:_MOST_MATTERS]
    asked = {it.intent for it in answered}
    if not meanings:
        say(partner, "puzzled", "hint", gothi=targets.best_target(plan, partner) or partner)
    if Intent.GREET in intents and not matters:
        say(partner, "greet")
    if refusal := intents.get(Intent.REFUSE):
        _refused(plan, partner, asked, refusal, countered=bool(matters))
        asked = set()
    elif Intent.AGREE in intents:
        for intent in sorted(asked - set(map(subject, matters))):
            _agreed(plan, partner, intent)
    for said in matters:
        if not any(plan.once(partner, repr(said), str(it)) for it in range(_MOST_REPEATS)):
            say(partner, "stale")
            continue
        _take_up(plan, partner, said, asked=subject(said) in asked, crossed=crossed)
    if intents and intents.keys() <= _CORDIAL and not plan.speech.is_asking(partner):
        ventures.offer_to_confidant(plan, partner)
    if not plan.speech.has_words_for(partner) and not matters:
        say(partner, "welcome" if Intent.THANK in intents else _idle_word(plan, partner))


def _idle_word(plan: Plan, partner: str) -> str:
    guarded = plan.guard and plan.guard.friend == partner
    marching = plan.venture and partner in plan.venture.sworn
    agreed = marching or guarded or partner in plan.sworn or partner in plan.terms_told
    return "settled" if agreed else "to_what"


def _agreed(plan: Plan, partner: str, intent: Intent) -> None:
    if intent == Intent.ASSAULT:
        if not ventures.accepted(plan, partner):
            plan.speech.say(partner, "already" if plan.venture else "dropped")
        return
    if intent in (Intent.ALLIANCE, Intent.TRUCE):
        plan.sworn.add(partner)
    plan.speech.say(partner, "how_to_sign" if intent == Intent.PEACE else "settled")


def _refused(
    plan: Plan, partner: str, asked: set[Intent], refusal: Meaning, *, countered: bool
) -> None:
    had = plan.venture, plan.guard
    if Intent.ASSAULT in asked or refusal.target or not asked:
        ventures.declined(plan, partner, ask_another=not countered)
    if not asked and plan.guard and plan.guard.friend == partner:
        plan.guard = None
    if Intent.ALLIANCE in asked and partner not in plan.sworn:
        plan.pledges.pop(partner, None)
    if Intent.LEAK in asked:
        plan.leak = None
    if not countered:
        called_off = not asked and had != (plan.venture, plan.guard)
        plan.speech.say(partner, "dropped" if called_off else "spurned")


def _take_up(plan: Plan, partner: str, said: Meaning, *, asked: bool, crossed: bool) -> None:
    say = plan.speech.say
    match said.intent:
        case Intent.ASSAULT:
            war.answer(plan, partner, said, crossed=crossed)
        case Intent.ASK_DEFENSE:
            defense.answer_request(plan, partner, said)
        case Intent.OFFER_DEFENSE:
            defense.answer_offer(plan, partner, said, asked=asked)
        case Intent.WARN:
            defense.answer_warning(plan, partner, said)
        case Intent.THREATEN:
            defense.answer_threat(plan, partner)
        case Intent.ALLIANCE:
            friendship.answer_alliance(plan, partner)
        case Intent.TRUCE:
            friendship.answer_truce(plan, partner, asked=asked)
        case Intent.LEAK:
            friendship.answer_leak(plan, partner, said)
        case Intent.ASK_GIFT:
            friendship.answer_gift_request(plan, partner)
        case Intent.OFFER_GIFT:
            say(partner, "gift_thanks")
        case Intent.PEACE:
            peace.answer(plan, partner, said)
        case Intent.ASK_PLANS:
            gossip.tell_plans(plan, partner)
        case Intent.ASK_NEWS:
            gossip.tell_news(plan, partner, said.target)
        case Intent.ACCUSE:
            say(partner, "guilty" if plan.outlook.has_wronged(partner) else "innocent")
        case Intent.APOLOGIZE:
            say(partner, "pardon" if plan.trust(partner) > -3 else "unforgiven")
        case Intent.ASK_HELP:
            say(partner, "manual")
        case Intent.STAY_HOME:
            ventures.declined(plan, partner, ask_another=True)
            say(partner, "home_noted")
        case Intent.HESITATE:
            say(partner, "take_time")
