"""The spy's tree. Its rank is Ghost."""

from typing import ClassVar, Literal

from gothi_rules.names import alphabetical, other_end
from gothi_rules.position import PLEDGES, Pledge, Tree
from gothi_rules.results import Grant, Share
from gothi_rules.seat import Choices, Horizon
from gothi_rules.skald.base import AgainstComm, AgainstGothi, Skald
from gothi_rules.turn import Turn
from gothi_rules.values import Pair


class Mask(Skald):
    """Keep your orders out of the Report, and your Comms out of this turn's Intel."""

    tree: ClassVar[Tree] = "spy"
    points = 1
    order: Literal["mask"] = "mask"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        return True


class Disrupt(AgainstComm):
    """Silence the Comm between two others for the next turn."""

    tree: ClassVar[Tree] = "spy"
    points = 2
    order: Literal["disrupt"] = "disrupt"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        if self.between not in turn.comms:
            return False
        turn.disrupted.add(self.between)
        turn.learned[gothi] = [self.between]
        return True


class Recon(AgainstGothi):
    """Learn how a Gothi's talk is shared among his Comms."""

    tree: ClassVar[Tree] = "spy"
    points = 1
    order: Literal["recon"] = "recon"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        """K1."""
        if self.gothi in turn.masked:
            return False
        lines = {e: c.lines + c.earlier_lines for e, c in turn.comms.items() if self.gothi in e}
        total = sum(lines.values())
        shares = []
        for ends, count in lines.items():
            named = turn.start.knows(gothi, ends) and turn.exposed(ends)
            percent = (200 * count + total) // (2 * total) if total else 0  # halves round up
            shares.append(
                Share(gothi=other_end(ends, self.gothi) if named else None, share=percent)
            )
        shares.sort(key=lambda it: (-it.share, it.gothi is None, alphabetical(it.gothi or "")))
        turn.grants[gothi] = Grant(order=self.order, target=self.gothi, shares=tuple(shares))
        return True


class Intercept(Skald):
    """Read this turn's lines of a Comm drawn by lot: redacted, unless you are a Ghost."""

    tree: ClassVar[Tree] = "spy"
    points = 1
    order: Literal["intercept"] = "intercept"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        redacted = not turn.start.has_rank(gothi, "spy")
        return _steal(turn, gothi, self.order, list(turn.comms), redacted=redacted)


class Harvest(Skald):
    """If you vanquish a Gothi, read this turn's lines of one of his Comms."""

    tree: ClassVar[Tree] = "spy"
    order: Literal["harvest"] = "harvest"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        robbed = {battle.holder for battle in turn.battles.values() if battle.captor == gothi}
        victims = robbed.intersection(turn.vanquished)
        theirs = [ends for ends in turn.comms if not victims.isdisjoint(ends)]
        return _steal(turn, gothi, self.order, theirs, redacted=False)


class Tap(AgainstComm):
    """Read a Comm live through the next turn, if you guess its ends' relationship."""

    tree: ClassVar[Tree] = "spy"
    needs_rank = True
    order: Literal["tap"] = "tap"
    relationship: Pledge

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {**super().choices(seat), "relationship": PLEDGES}

    def resolve(self, turn: Turn, gothi: str) -> bool:
        ends = self.between
        if not turn.exposed(ends) or turn.start.relationship(*ends) != self.relationship:
            return False
        turn.taps[gothi] = ends
        turn.grants[gothi] = Grant(order=self.order, comms=(ends,))
        turn.learned[gothi] = [ends]
        return True


def _steal(turn: Turn, gothi: str, order: str, comms: list[Pair], *, redacted: bool) -> bool:
    """Grant this turn's lines of one of `comms`: exposed, active, and not his own."""
    worth_it = [c for c in comms if gothi not in c and turn.exposed(c) and turn.active(c)]
    if drawn := tuple(turn.draw(order, gothi, worth_it)):
        turn.grants[gothi] = Grant(order=order, comms=drawn, transcript=True, redacted=redacted)
        if not redacted:
            turn.learned[gothi] = drawn
    return bool(drawn)
