"""A stand-in for a person in his first game, who does what the guide and the suggestions say.

Like a person he is slow: the bots have done talking to one another before he says a word. He takes
every alliance and any peace. He joins a march that he is asked on, and else asks two partners to
back one of his. He stays in and asks for help if warned, and half the time if his hall is breached.
"""

from random import Random

from gothi_bots import Remark
from gothi_bots.table import Table
from gothi_bots.talk.hearing import hear
from gothi_bots.understanding import Intent, Meaning
from gothi_rules import Sheet
from gothi_rules.kinsmen import Assault, KinsmenOrder, Support
from gothi_rules.position import Pledge
from gothi_rules.skald.diplomat import Contact, SueForPeace


class Newcomer:
    """One turn of his. `invited` is whether a bot asked him on a march before he asked for one."""

    def __init__(self, table: Table, me: str) -> None:
        table.talk()
        view = table.view(me)
        assert view.game.you
        self._table, self._me, self._board = table, me, view.game.longhouses
        self._mine = list(view.options.kinsmen)
        comms = [it for it in view.game.you.comms if not it.disrupted]
        self._partners = [
            it.partner for it in sorted(comms, key=lambda it: it.your_pledge == "contact")
        ]
        self._allies = {it.partner for it in comms if it.your_pledge != "contact"}
        self._chance = Random(f"{table.position.seed}|{table.position.turn}")
        self.invited = False

    def play(self) -> Sheet:
        pledges: dict[str, Pledge] = {}
        for partner, _ in self._heard(Intent.ALLIANCE):
            if partner not in (*self._allies, *pledges):
                pledges[partner] = "allies"
                self._say(partner, "Yes, agreed.")
        self._allies |= pledges.keys()
        if terms := [it.allocation for _, it in self._heard(Intent.PEACE) if it.allocation]:
            return Sheet(skald=SueForPeace(allocation=dict(terms[-1])))
        self.invited = self._invitation() is not None
        march = self._march()
        kinsmen: dict[str, KinsmenOrder] = {}
        if march:
            first = self._me if self._me in self._mine else self._mine[0]
            kinsmen[first] = march
        return Sheet(kinsmen=kinsmen, skald=Contact(), pledges=pledges)

    def _march(self) -> KinsmenOrder | None:
        breached = len(self._mine) == 1 and self._board[self._mine[0]].compromised
        if self._heard(Intent.WARN) or (breached and self._chance.random() < 0.5):
            for partner in self._partners[:1]:
                self._say(partner, "Help me defend this turn.")
            return None
        for partner in self._partners[:2]:
            if self._invitation():
                break
            spared = {self._me, partner, *self._allies}
            targets = [name for name, it in self._board.items() if it.owner not in spared]
            if targets:
                target = max(
                    targets, key=lambda it: self._board[it].compromised + self._chance.random()
                )
                self._say(partner, f"Support my assault on {target}.")
                if any(
                    who == partner and it.promised
                    for who, it in self._heard(Intent.ASSAULT)
                    if it.target == target
                ):
                    return Assault(longhouse=target)
        if invitation := self._invitation():
            self._say(invitation[0], "Yes, agreed.")
            return invitation[1]
        return None

    def _invitation(self) -> tuple[str, KinsmenOrder] | None:
        """The first march that he is asked on and that stands, but one of his own leading first."""
        called_off = {(who, it.target) for who, it in self._heard(Intent.REFUSE)}
        found: list[tuple[str, KinsmenOrder]] = []
        for asker, said in self._heard(Intent.ASSAULT):
            target, company = said.target, said.company or asker
            if not target or target in self._mine or (asker, target) in called_off:
                continue
            if said.leader == self._me:
                found.append((asker, Assault(longhouse=target)))
            elif company not in self._mine:
                found.append((asker, Support(company=company, action="assault", longhouse=target)))
        return min(found, key=lambda it: it[1].order != "assault", default=None)

    def _heard(self, intent: Intent) -> list[tuple[str, Meaning]]:
        return [
            (line.sender, said)
            for line in self._table.lines
            if line.recipient == self._me
            for said in hear(line.text, tuple(self._board), line.sender, self._me).meanings
            if said.intent == intent
        ]

    def _say(self, partner: str, text: str) -> None:
        self._table.say(self._me, Remark(recipient=partner, text=text))
        self._table.talk()
