"""A stand-in for a person in his first game: he says yes to whatever he is asked first.

He proposes nothing, orders Contact until peace is offered, and stays at home if he is warned.
"""

from gothi_bots import Move, Remark, View
from gothi_bots.talk.hearing import hear
from gothi_bots.understanding import Intent, Meaning
from gothi_rules import Sheet
from gothi_rules.kinsmen import Assault, KinsmenOrder, Support
from gothi_rules.position import Pledge
from gothi_rules.skald import SkaldOrder
from gothi_rules.skald.diplomat import Contact, SueForPeace


class Newcomer:
    def play(self, view: View) -> Move:
        me, names = view.options.gothi, tuple(view.game.longhouses)
        lines = [it for it in view.messages if it.turn == view.options.turn]
        march: KinsmenOrder | None = None
        comrade, warned = None, False
        skald: SkaldOrder = Contact()
        pledges: dict[str, Pledge] = {}
        answers: list[Remark] = []
        for line in (it for it in lines if it.recipient == me):
            for said in hear(line.text, names, line.sender, me).meanings[:1]:
                agreed = True
                if said.intent == Intent.PEACE and said.allocation:
                    skald = SueForPeace(allocation=dict(said.allocation))
                    continue
                if said.intent == Intent.WARN:
                    warned = True
                    continue
                if said.intent == Intent.REFUSE and said.target and line.sender == comrade:
                    march = None
                    continue
                if said.intent == Intent.ALLIANCE and line.sender not in pledges:
                    pledges[line.sender] = "allies"
                elif order := _asked_for(view, line.sender, said):
                    if agreed := march is None:
                        march, comrade = order, line.sender
                elif said.intent != Intent.TRUCE:
                    continue
                answers.append(Remark(recipient=line.sender, text="Yes." if agreed else "No."))
        marching = skald.order == "contact" and not warned
        first = me if me in view.options.kinsmen else next(iter(view.options.kinsmen))
        sheet = Sheet(
            kinsmen={first: march} if march and marching else {}, skald=skald, pledges=pledges
        )
        return Move(sheet=sheet, remarks=tuple(answers[sum(it.sender == me for it in lines) :]))


def _asked_for(view: View, asker: str, said: Meaning) -> KinsmenOrder | None:
    mine, company = view.options.kinsmen, said.company or asker
    if not said.target or said.target in mine or (said.promised and said.leader == asker):
        return None
    if said.intent == Intent.ASSAULT and said.leader == view.options.gothi:
        return Assault(longhouse=said.target)
    if said.intent not in (Intent.ASSAULT, Intent.ASK_DEFENSE) or company in mine:
        return None
    action = "assault" if said.intent == Intent.ASSAULT else "defend"
    return Support.model_validate({"company": company, "action": action, "longhouse": said.target})
