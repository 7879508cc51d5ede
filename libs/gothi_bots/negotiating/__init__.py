"""The policy that the server's bots play."""

from collections import Counter, defaultdict

from gothi_bots.negotiating.answers import answer
from gothi_bots.negotiating.kinsmen import Orders, kinsmen_orders
from gothi_bots.negotiating.opening import open_turn
from gothi_bots.negotiating.outlook import Outlook
from gothi_bots.negotiating.plan import Plan
from gothi_bots.negotiating.puppetry import answer_as_puppet, raise_puppet
from gothi_bots.negotiating.skalds import skald_order
from gothi_bots.negotiating.speech import Speech
from gothi_bots.policy import Move, Remark, View
from gothi_bots.talk.dealings import MOST_LINES_FROM_ONE, Dealings, attended
from gothi_bots.talk.hearing import hear
from gothi_bots.understanding import Intent, Meaning
from gothi_events.api import Message
from gothi_rules import Sheet
from gothi_rules.skald import SkaldOrder


class NegotiatingPolicy:
    """Talks, remembers, and keeps or breaks its word according to its temperament.

    Play it when a turn opens, and again whenever a line arrives. It keeps nothing between calls:
    it goes through the turn's lines from the first, and so comes to the same words each time.
    Its remarks are those of them that the view does not show as sent.
    """

    def play(self, view: View) -> Move:
        outlook = Outlook(view)
        voice = outlook.temperament.name
        listeners = [it.partner for it in outlook.you.comms if not it.disrupted]
        plan = Plan(outlook, Speech(view.game.id, outlook.turn, outlook.me, voice, listeners))
        lines = [line for line in view.messages if line.turn == outlook.turn]
        remarks = _converse(plan, lines)
        orders = kinsmen_orders(plan)
        sheet = Sheet(
            kinsmen=orders,
            skald=self._skald_order(plan, orders),
            gifts={} if plan.terms else plan.gifts,
            pledges=plan.pledges,
        )
        return Move(sheet=sheet, remarks=_unsent(outlook.me, remarks, lines))

    def _skald_order(self, plan: Plan, orders: Orders) -> SkaldOrder | None:
        """The balance study overrides this."""
        return skald_order(plan, orders)


def _converse(plan: Plan, lines: list[Message]) -> list[Remark]:
    outlook, speech = plan.outlook, plan.speech
    open_turn(plan)
    speech.finish()
    puppet = raise_puppet(plan)
    comms: defaultdict[str, Dealings] = defaultdict(Dealings)
    counts: Counter[tuple[str, str]] = Counter()
    for line in attended(lines, {outlook.me, puppet.gothi} if puppet else {outlook.me}):
        sender, recipient = line.sender, line.recipient
        heard = hear(line.text, outlook.names, sender, recipient)
        meanings = heard.meanings
        counts[sender, recipient] += 1
        if heard.is_empty or (puppet and sender == puppet.gothi):
            continue
        if sender == outlook.me:
            comms[recipient].note(sender, recipient, meanings)
        elif puppet and recipient == puppet.gothi:
            answer_as_puppet(plan, puppet, sender, meanings)
        elif recipient != outlook.me:
            _overhear(plan, sender, meanings)
        elif sender not in outlook.rivals:
            speech.say(sender, "ghost")
        else:
            plan.spoke_freely |= {sender} if heard.in_own_words else set()
            answered = comms[sender].note(sender, recipient, meanings)
            on_the_way = speech.lines_to(sender) > counts[recipient, sender]
            crossed = on_the_way and not (answered or comms[sender].asked[recipient])
            answer(plan, sender, meanings, answered, crossed)
            if heard.rounded_off:
                speech.drop_mere_acknowledgement(sender)
            if counts[sender, recipient] == MOST_LINES_FROM_ONE:
                speech.say(sender, "enough")
        speech.finish()
    return speech.remarks + (puppet.remarks if puppet else [])


def _overhear(plan: Plan, speaker: str, meanings: tuple[Meaning, ...]) -> None:
    """A line in the Comm that it taps."""
    for said in meanings:
        if said.intent == Intent.ASSAULT and said.target and speaker in plan.outlook.rivals:
            plan.plots[speaker] = said.target
            if said.target in plan.outlook.mine and speaker not in plan.foes:
                plan.foes.append(speaker)


def _unsent(me: str, remarks: list[Remark], lines: list[Message]) -> tuple[Remark, ...]:
    sent = Counter((line.sender, line.recipient) for line in lines)
    unsent = []
    for remark in remarks:
        sent[comm := (remark.sender or me, remark.recipient)] -= 1
        if sent[comm] < 0:
            unsent.append(remark)
    return tuple(unsent)
