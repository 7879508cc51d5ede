"""Bargaining for peace.

Peace needs every seat, and not all have Comms with one another, so a bot passes on whatever terms
it takes up. It takes up any terms but the fair ones only once, and so the table comes to rest.
"""

from decimal import ROUND_DOWN, Decimal

from gothi_bots.negotiating.outlook import Outlook, Terms
from gothi_bots.negotiating.plan import Plan
from gothi_bots.understanding import Meaning
from gothi_rules.endings import share_by_holdings
from gothi_rules.names import in_order
from gothi_rules.position import Longhouse
from gothi_rules.values import amount_text

_OPEN_TO_OFFERS = -4
"""The weariness from which it signs a peace that it would not yet propose."""
_MOST_TERMS_A_TURN = 6


def open_talks(plan: Plan) -> None:
    outlook = plan.outlook
    if outlook.weariness < 0 or outlook.holdouts or outlook.you.hidden_falls:
        return
    suers = outlook.suers(outlook.reports[0]) if outlook.reports else set()
    plan.terms = outlook.fair_terms if suers else _opening_terms(outlook)
    for partner in outlook.partners:
        if partner not in suers:
            reason = "not_signed" if outlook.me in suers else "weary"
            gloss = "fair" if plan.terms == outlook.fair_terms else "premium"
            _tell(plan, partner, reason, "ask_peace", gloss)
        elif outlook.me not in suers:
            _tell(plan, partner, "weary", "sign")


def _opening_terms(outlook: Outlook) -> Terms:
    """The strongest, if it is the grasping kind, first asks a tenth of everyone else's share."""
    terms = outlook.fair_terms
    strongest = all(outlook.size(it) < len(outlook.mine) for it in outlook.rivals)
    if not strongest or outlook.temperament.treachery < 0.1:
        return terms
    cent = Decimal("0.01")
    cut = {name: (part * 9 / 10).quantize(cent, ROUND_DOWN) for name, part in terms.items()}
    cut = {name: part for name, part in cut.items() if part and name != outlook.me}
    return cut | {outlook.me: outlook.view.options.pot - sum(cut.values())}


def answer(plan: Plan, partner: str, said: Meaning) -> None:
    outlook, say = plan.outlook, plan.speech.say
    fair, offered = outlook.fair_terms, _offered(plan, said)
    share, due = (offered or {}).get(outlook.me, Decimal(0)), fair.get(outlook.me, Decimal(0))
    bribe = min(float((share - due) / (due or 1)), 1) if offered and share > due else 0
    if outlook.you.hidden_falls:  # P4: the others would pay a puppet, and the peace would fail
        say(partner, "no", "next_turn")
    elif not plan.terms and outlook.weariness + 4 * bribe < _OPEN_TO_OFFERS:
        ahead = all(outlook.size(it) < len(outlook.mine) for it in outlook.rivals)
        say(partner, "no", "winning" if ahead else "no_peace")
    elif offered is None:
        say(partner, "bad_sum")
        _take_up(plan, plan.terms or fair, partner, "ask_peace")
    elif offered == plan.terms and plan.terms_told.get(partner) == offered and said.allocation:
        say(partner, "settled")
    elif offered in (plan.terms, fair):
        _take_up(
            plan, offered, partner, "yes", "sign", "settled" if said.allocation else "how_to_sign"
        )
    elif offered in plan.terms_dropped or len(plan.terms_dropped) >= _MOST_TERMS_A_TURN:
        _take_up(plan, fair, partner, "others_object", "ask_peace", "fair")
    elif share < due * (1 - outlook.temperament.concession):
        _take_up(plan, fair, partner, "too_little", "ask_peace", "fair")
    else:
        _take_up(plan, offered, partner, "yes", "sign", "settled")


def _offered(plan: Plan, said: Meaning) -> Terms | None:
    """The terms that he means, or None if no sheet could carry them."""
    outlook = plan.outlook
    pot = outlook.view.options.pot
    if said.allocation:
        terms = {name: part for name, part in said.allocation.items() if part}
        exact = all(part == round(part, 6) for part in terms.values())
        whole = terms.keys() <= outlook.holdings.keys() and sum(terms.values()) == pot
        return terms if exact and whole else None
    if said.evenly:
        return share_by_holdings(pot, {name: Longhouse(owner=name) for name in outlook.holdings})
    return plan.terms or outlook.fair_terms


def _take_up(plan: Plan, terms: Terms, partner: str, *reply: str) -> None:
    changed = terms != plan.terms
    if changed and plan.terms and plan.terms != plan.outlook.fair_terms:
        plan.terms_dropped.append(plan.terms)
    plan.terms = terms
    plan.call_off(but=partner)
    if plan.guard:
        plan.speech.say(plan.guard.friend, "at_peace")
    plan.guard = plan.leak = None
    _tell(plan, partner, *reply)
    for other in plan.outlook.partners if changed else ():
        if plan.terms_told.get(other) != terms:
            _tell(plan, other, "pass_terms", "passing")


def _tell(plan: Plan, partner: str, *occasions: str) -> None:
    terms = plan.terms_told[partner] = plan.terms or {}
    written = ", ".join(f"{name} {amount_text(terms[name])}" for name in in_order(terms))
    plan.speech.say(partner, *occasions, terms=written)


def restate(plan: Plan, partner: str) -> None:
    _tell(plan, partner, "weary", "ask_peace")
