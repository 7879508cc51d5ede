"""The battlelord's tree. Its rank is Hero."""

from typing import ClassVar, Literal, Self

from gothi_rules.names import in_order
from gothi_rules.position import Ruse, Tree
from gothi_rules.seat import Choices, Horizon, Seat
from gothi_rules.skald.base import AgainstGothi, Skald
from gothi_rules.turn import Turn
from gothi_rules.values import Name


def _backing_an_assault(turn: Turn, gothi: str) -> list[str]:
    """His companies that were ordered to Support an Assault, validly or not."""
    return [
        company
        for company in turn.companies(gothi)
        if (order := turn.orders[company]).order == "support" and order.action == "assault"
    ]


class Hedge(Skald):
    """If this Longhouse of yours is assaulted, call home the companies you lent to Assaults."""

    tree: ClassVar[Tree] = "battlelord"
    points = 1
    order: Literal["hedge"] = "hedge"
    longhouse: Name

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {"longhouse": seat.held}

    def checked(self, seat: Seat) -> Self:
        return self.spelled(longhouse=seat.own(self.longhouse, "hedge"))

    def called_back(self, turn: Turn, gothi: str) -> list[str]:
        """R2."""
        assaulted = {order.longhouse for order in turn.orders.values() if order.order == "assault"}
        return _backing_an_assault(turn, gothi) if self.longhouse in assaulted else []


class Stretch(Skald):
    """If an Assault can win without your support, send that support to a second Longhouse."""

    tree: ClassVar[Tree] = "battlelord"
    points = 2
    order: Literal["stretch"] = "stretch"
    action: Literal["assault", "support"]
    longhouse: Name

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {
            "action": ("assault", "support"),
            "longhouse": seat.foreign,
        }

    def checked(self, seat: Seat) -> Self:
        return self.spelled(longhouse=seat.not_own(self.longhouse, "stretch to"))

    def able(self, turn: Turn, gothi: str) -> list[str]:
        """R4: his companies that can stretch."""
        return [
            company
            for company in _backing_an_assault(turn, gothi)
            if company in turn.posts and turn.posts[company].longhouse != self.longhouse
        ]


class Berserker(Skald):
    """If a company of yours wins a battle, strike two more Longhouses, drawn by lot."""

    tree: ClassVar[Tree] = "battlelord"
    needs_rank = True
    order: Literal["berserker"] = "berserker"

    def targets(self, turn: Turn, gothi: str) -> list[str]:
        """R6."""
        fought = {company for battle in turn.battles.values() for company in battle.companies()}
        if not any(c in fought and turn.company_succeeded(c) for c in turn.companies(gothi)):
            return []
        spared = {gothi, *turn.start.allies(gothi)}
        quiet = [
            n for n, held in turn.holder.items() if n not in turn.battles and held not in spared
        ]
        return turn.draw(self.order, gothi, quiet, 2)


class Puppeth(AgainstGothi):
    """If you help to vanquish this Gothi, hide his fall and speak as him for a turn."""

    tree: ClassVar[Tree] = "battlelord"
    needs_rank = True
    after_gifts = True
    order: Literal["puppeth"] = "puppeth"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        """P1."""
        homes = turn.start.holdings(self.gothi)
        if self.gothi not in turn.vanquished or len(homes) != 1:
            return False
        (home,) = homes
        battle = turn.battles[home]
        captor = battle.captor
        if captor is None or all(turn.board[n].owner != captor for n in turn.companies(captor)):
            return False
        party = next(party for party in battle.parties if party.leader == captor)
        senders = [
            sender
            for sender, order in turn.ordered(Puppeth)
            if order.gothi == self.gothi and sender in turn.living and sender in party.supporters
        ]
        if turn.draw(self.order, self.gothi, senders) != [gothi]:
            return False

        sent = {company for company, order in turn.orders.items() if order.longhouse == home}
        insiders = {turn.holder[company] or self.gothi for company in sent | battle.companies()}
        turn.puppets[self.gothi] = gothi
        turn.ruses[self.gothi] = Ruse(
            longhouse=home,
            was_compromised=turn.start.longhouses[home].compromised,
            captor=captor,
            insiders=in_order({self.gothi, *insiders}),
        )
        return True
