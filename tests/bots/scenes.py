"""A table at which a test is Aud, and every other seat is a negotiating bot."""

from itertools import combinations, count

from gothi_bots import NegotiatingPolicy, Remark
from gothi_bots.negotiating.temperament import temperament_of
from gothi_bots.table import Table
from gothi_bots.talk.hearing import hear
from gothi_rules import Position, read_sheet
from gothi_rules.names import CLASSIC_NAMES, pair
from gothi_rules.position import Comm, Longhouse


def seed_where(**temperaments):
    """The first seed that gives these Gothi these temperaments."""
    for seed in map(str, count()):
        dealt = {it: temperament_of(f"game-{seed}", CLASSIC_NAMES, it).name for it in temperaments}
        if dealt == temperaments:
            return seed
    raise AssertionError


class Scene(Table):
    def __init__(self, comms="Aud-Njal", *, turn=2, seed="saga", owners=None, allies=True, **more):
        ends = [pair(*it.split("-")) for it in comms.split() if it != "all"]
        if comms == "all":
            ends = list(combinations(CLASSIC_NAMES, 2))
        position = Position.opening(seed=seed)
        board = position.longhouses | {n: Longhouse(owner=it) for n, it in (owners or {}).items()}
        pledges = {"Aud": {"Njal": "allies"}, "Njal": {"Aud": "allies"}} if allies else {}
        changes = {"comms": tuple(Comm(between=it) for it in ends), "pledges": pledges}
        changes |= {"turn": turn, "longhouses": board} | more
        bots = dict.fromkeys(CLASSIC_NAMES[1:], NegotiatingPolicy())
        super().__init__(position.model_copy(update=changes), bots)
        self.talk()

    def tell(self, recipient, text):
        """Aud's line, and all that he then hears from its recipient."""
        self.talk()
        before = len(self.lines)
        self.say("Aud", Remark(recipient=recipient, text=text))
        self.talk()
        return self.told(recipient, since=before)

    def told(self, sender, recipient="Aud", since=0):
        lines = [
            it for it in self.lines[since:] if (it.sender, it.recipient) == (sender, recipient)
        ]
        return " ".join(it.text for it in lines)

    def end_turn(self, **sheet):
        self.sheets["Aud"] = read_sheet(sheet)
        outcome = self.play_turn().outcome
        self.talk()
        return outcome


def meant(text, speaker="Njal", listener="Aud"):
    """By intent, what a bot's words mean."""
    return {it.intent: it for it in hear(text, CLASSIC_NAMES, speaker, listener).meanings}
