"""The diplomat's tree. Its rank is Peacemaker."""

from collections.abc import Iterable
from decimal import Decimal
from typing import ClassVar, Literal, Self

from gothi_rules.names import identify_all, in_order, pair, pairs_in_order
from gothi_rules.position import Tree
from gothi_rules.results import Grant, Party, Publication
from gothi_rules.seat import Choices, Horizon, Seat
from gothi_rules.skald.base import AgainstComm, AgainstGothi, Skald
from gothi_rules.turn import Turn
from gothi_rules.values import Amount, Name, Refusal, amount_text


class Contact(Skald):
    """Open a Comm with a stranger, drawn by lot."""

    tree: ClassVar[Tree] = "diplomat"
    points = 1
    order: Literal["contact"] = "contact"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        strangers = [n for n in turn.living if n != gothi and pair(gothi, n) not in turn.comms]
        if gothi not in turn.living or not strangers:
            return False
        turn.opened.add(pair(gothi, *turn.draw(self.order, gothi, strangers)))
        return True


class Survey(Skald):
    """Learn the ends of two Comms that you do not know."""

    tree: ClassVar[Tree] = "diplomat"
    points = 1
    order: Literal["survey"] = "survey"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        unknown = [c for c in turn.comms if turn.exposed(c) and not turn.start.knows(gothi, c)]
        if found := pairs_in_order(turn.draw(self.order, gothi, unknown, 2)):
            turn.grants[gothi] = Grant(order=self.order, comms=found)
            turn.learned[gothi] = found
        return bool(found)


class Denounce(Skald):
    """If you hold off a supported Assault, the Report prints the plotters' whole Comm."""

    tree: ClassVar[Tree] = "diplomat"
    points = 2
    order: Literal["denounce"] = "denounce"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        plots = turn.comms.keys() & {
            pair(party.leader, supporter)
            for battle in turn.battles.values()
            if battle.holder == gothi and battle.result == "held"
            for party in battle.parties
            for supporter in party.supporters
        }
        for ends in plots:
            turn.published[ends] = Publication(between=ends, order=self.order, first_turn=1)
        return bool(plots)


class Leak(AgainstComm):
    """With a second Skald, have the Report print this turn's lines of a Comm."""

    tree: ClassVar[Tree] = "diplomat"
    points = 3
    order: Literal["leak"] = "leak"

    def resolve(self, turn: Turn, gothi: str) -> bool:
        leakers = sum(leak.between == self.between for _, leak in turn.ordered(Leak))
        if leakers < 2 or not turn.active(self.between):
            return False
        # A Denounce of the same Comm prints these lines and more.
        lines = Publication(between=self.between, order=self.order, first_turn=turn.start.turn)
        turn.published.setdefault(self.between, lines)
        return True


class SueForPeace(Skald):
    """End the game, if all the living name the same split and every company Defends."""

    tree: ClassVar[Tree] = "diplomat"
    picks = {"allocation": "amounts"}
    order: Literal["sue_for_peace"] = "sue_for_peace"
    allocation: dict[Name, Amount]

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {"allocation": seat.nameable}

    def checked(self, seat: Seat) -> Self:
        names = map(seat.living, identify_all(self.allocation, seat.names))
        allocation = dict(zip(names, self.allocation.values(), strict=True))
        total = sum(allocation.values(), Decimal(0))
        if total != seat.pot:
            raise Refusal(
                "not_the_pot",
                f"The allocation adds up to {amount_text(total)}, "
                f"and the pot is {amount_text(seat.pot)}.",
            )
        return self.spelled(allocation=allocation)

    def payout(self) -> dict[str, Decimal]:
        shares = self.allocation
        return {name: shares[name] for name in in_order(shares) if shares[name]}

    def resolve(self, turn: Turn, gothi: str) -> bool:
        """E1."""
        suits = dict(turn.ordered(SueForPeace))
        if not all(order.order == "defend" for order in turn.orders.values()):
            return False
        payout = self.payout()
        return payout.keys() <= set(turn.living) and all(
            name in suits
            and (suits[name].allocation == self.allocation or suits[name].payout() == payout)
            for name in turn.living
        )


class Enjoin(Skald):
    """Foil an Assault that would win by one, by naming exactly who makes it and where."""

    tree: ClassVar[Tree] = "diplomat"
    needs_rank = True
    picks = {"supporters": "any"}
    order: Literal["enjoin"] = "enjoin"
    leader: Name
    supporters: tuple[Name, ...] = ()
    longhouse: Name

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {
            "leader": seat.nameable,
            "supporters": seat.nameable,
            "longhouse": seat.names,
        }

    def checked(self, seat: Seat) -> Self:
        leader = seat.living(self.leader)
        supporters = in_order({seat.living(name) for name in self.supporters})
        if leader in supporters:
            raise Refusal("named_twice", f"{leader} cannot be both the leader and a supporter.")
        longhouse = seat.name(self.longhouse)
        return self.spelled(leader=leader, supporters=supporters, longhouse=longhouse)

    def foils(self, longhouse: str, parties: Iterable[Party], margin: int) -> bool:
        """R5."""
        return (longhouse, margin) == (self.longhouse, 1) and any(
            party.strength and (party.leader, party.supporters) == (self.leader, self.supporters)
            for party in parties
        )


class Bind(AgainstGothi):
    """Any party that this ally joins against your Longhouses has no strength."""

    tree: ClassVar[Tree] = "diplomat"
    needs_rank = True
    order: Literal["bind"] = "bind"

    @classmethod
    def choices(cls, seat: Horizon) -> Choices:
        return {"gothi": seat.allies}

    def checked(self, seat: Seat) -> Self:
        order = super().checked(seat)
        if order.gothi not in seat.allies:
            raise Refusal("not_an_ally", f"{seat.gothi} cannot bind {order.gothi}: he is no ally.")
        return order

    def binds(self, leader: str, supporters: Iterable[str]) -> bool:
        """R3."""
        return self.gothi == leader or self.gothi in supporters

    def resolve(self, turn: Turn, gothi: str) -> bool:
        return any(
            party.strength == 0
            for battle in turn.battles.values()
            if battle.holder == gothi
            for party in battle.parties
        )
