"""What a bot tells of its own plans and of others'."""

from gothi_bots.negotiating import friendship, peace, ventures
from gothi_bots.negotiating.outlook import FIRST_WAR_TURN
from gothi_bots.negotiating.plan import Plan


def tell_plans(plan: Plan, partner: str) -> None:
    outlook, say, venture = plan.outlook, plan.speech.say, plan.venture
    if plan.terms:
        peace.restate(plan, partner)
    elif plan.trust(partner) < -1:
        say(partner, "plan_secret")
    elif venture and partner in (*venture.waiting, *venture.sworn):
        agreed = partner in venture.sworn
        say(partner, "plan_agreed" if agreed else "plan_asked", target=venture.target)
    elif venture:
        at_stake = outlook.board[venture.target].owner
        if at_stake == partner or venture.feigned or plan.has("invited", partner):
            say(partner, "plan_secret")
        else:
            say(partner, "rally")
            ventures.invite(plan, venture, partner)
    elif plan.spare < 1:
        say(partner, "plan_stand" if plan.stand else "plan_guard")
    elif outlook.turn < FIRST_WAR_TURN and not plan.is_confidant(partner):
        say(partner, "plan_early")
    elif plan.has("invited", partner) or not ventures.propose(plan, partner):
        say(partner, "plan_home")


def tell_news(plan: Plan, partner: str, about: str | None) -> None:
    if plan.trust(partner) < -1:
        plan.speech.say(partner, "plan_secret")
    elif not pass_on_news(plan, partner, about):
        plan.speech.say(partner, "news_blank" if about else "news_none", gothi=about or "")


def pass_on_news(plan: Plan, partner: str, about: str | None = None) -> bool:
    """Tell him the best thing that it knows and has not told him this turn, if there is one."""
    outlook, say = plan.outlook, plan.speech.say
    others = [it for it in outlook.rivals if it != partner and about in (None, it)]
    news: list[tuple[str, dict[str, str]]] = []
    for gothi, target in plan.plots.items():
        if gothi in others and not (
            plan.is_ally(gothi) and plan.trust(gothi) > plan.trust(partner)
        ):
            victims = {partner: "warn", outlook.me: "afraid"}
            occasion = victims.get(outlook.board[target].owner or "", "news_plot")
            news.append((occasion, {"gothi": gothi, "target": target}))
    news.sort(key=lambda it: it[0] != "warn")
    news += [("news_false", {"gothi": it}) for it in others if _has_lied(plan, it)]
    for one, other in friendship.comms_of_others(plan):
        if partner not in (one, other) and about in (None, one, other):
            news.append(("news_comm", {"gothi": one, "other": other}))
    news += [("mighty", {"gothi": it}) for it in others if outlook.size(it) > 2]
    news += [("news_true", {"gothi": it}) for it in others if plan.trust(it) > 2]
    for occasion, blanks in news:
        if plan.once("told", partner, occasion, *blanks.values()):
            say(partner, occasion, **blanks)
            return True
    return False


def _has_lied(plan: Plan, gothi: str) -> bool:
    return any(gothi in past.broke for past in plan.outlook.pasts)
