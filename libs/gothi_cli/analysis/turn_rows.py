"""The rows that one reconciled turn makes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gothi_cli.analysis import tables
from gothi_events.game import Occupant
from gothi_events.progress import comm_name
from gothi_rules import Outcome, Position, Sheet
from gothi_rules.kinsmen import Support
from gothi_rules.names import in_order
from gothi_rules.position import PLEDGES
from gothi_rules.skald.battlelord import Stretch

_NO_SHEET = Sheet()


@dataclass(frozen=True, slots=True)
class Played:
    """`before` is the start of the turn. `lines` counts this turn's, by Comm."""

    game: str
    before: Position
    outcome: Outcome
    occupants: Mapping[str, Occupant]
    first_occupants: Mapping[str, Occupant]
    lines: Mapping[str, int]

    def rows(self) -> Iterator[tables.Row]:
        key = self.game, self.outcome.turn
        holders = {name: house.owner for name, house in self.before.longhouses.items()}
        held = Counter(holders.values())
        living = [gothi for gothi in self.before.gothi if gothi in held]
        for gothi in living:
            yield self._standing(gothi, held[gothi])
        yield from self._kinsmen(holders)
        for gothi in living:
            yield self._skald(gothi, holders)
        for gift in self.outcome.gifts:
            yield tables.Gift(*key, gift.longhouse, gift.giver, gift.receiver, gift.lapsed)
        yield from self._pledges(holders)
        yield from self._battles()
        yield from self._intel()

    def _standing(self, gothi: str, longhouses: int) -> tables.Standing:
        occupant, points = self.occupants[gothi], self.before.points[gothi]
        return tables.Standing(
            self.game,
            self.outcome.turn,
            gothi,
            player=occupant.player,
            bot=occupant.bot,
            substitute=occupant.player != self.first_occupants[gothi].player,
            sent_sheet=gothi in self.outcome.sheets,
            longhouses=longhouses,
            diplomat_points=points.diplomat,
            spy_points=points.spy,
            battlelord_points=points.battlelord,
        )

    def _kinsmen(self, holders: Mapping[str, str | None]) -> Iterator[tables.Order]:
        for company in self.before.gothi:
            march = self.outcome.kinsmen[company]
            order = march.order
            support = order if type(order) is Support else None
            yield tables.Order(
                self.game,
                self.outcome.turn,
                march.gothi,
                unit="kinsmen",
                company=company,
                kind=order.order,
                given=company in self.outcome.sheets.get(march.gothi or "", _NO_SHEET).kinsmen,
                succeeded=march.succeeded,
                longhouse=order.longhouse,
                holder=holders[order.longhouse],
                action=support.action if support else None,
                supported_company=support.company if support else None,
            )

    def _skald(self, gothi: str, holders: Mapping[str, str | None]) -> tables.Order:
        key = self.game, self.outcome.turn, gothi, "skald", None
        order = self.outcome.sheets.get(gothi, _NO_SHEET).skald
        if order is None:
            return tables.Order(*key, kind="idle", given=False, succeeded=None)
        suborder = vars(order).get
        longhouse, between, split = map(suborder, ("longhouse", "between", "allocation"))
        return tables.Order(
            *key,
            kind=order.order,
            given=True,
            succeeded=self.outcome.skalds[gothi],
            longhouse=longhouse,
            holder=holders[longhouse] if longhouse else None,
            action=suborder("action"),
            target=suborder("gothi") or suborder("leader"),
            supporters=suborder("supporters"),
            comm=comm_name(*between) if between else None,
            relationship=suborder("relationship"),
            allocation=None
            if split is None
            else [tables.Allotment(name, split[name]) for name in in_order(split) if split[name]],
        )

    def _pledges(self, holders: Mapping[str, str | None]) -> Iterator[tables.Pledge]:
        before, sheets = self.before, self.outcome.sheets
        attacks, help_ = _deeds(sheets, holders)
        for comm in before.comms:
            one, other = comm.between
            if one in before.puppets or other in before.puppets:
                continue  # a puppet has no sheet to break a pledge with, and nothing to attack
            name, disrupted = comm_name(one, other), comm.between in before.disrupted
            there, back = before.pledge(one, other), before.pledge(other, one)
            relationship = min(there, back, key=PLEDGES.index)
            for gothi, partner, pledge in ((one, other, there), (other, one, back)):
                wanted = sheets.get(gothi, _NO_SHEET).pledges.get(partner)
                attacked = (gothi, partner) in attacks
                yield tables.Pledge(
                    self.game,
                    self.outcome.turn,
                    gothi,
                    partner,
                    comm=name,
                    disrupted=disrupted,
                    pledge=pledge,
                    relationship=relationship,
                    changed_to=None if wanted == pledge else wanted,
                    helped=(gothi, partner) in help_,
                    attacked=attacked,
                    broken=attacked and pledge != "contact",
                )

    def _battles(self) -> Iterator[tables.Row]:
        hidden = {ruse.longhouse for ruse in self.outcome.position.ruses.values()}
        for longhouse in in_order(self.outcome.battles):
            key, battle = (self.game, self.outcome.turn, longhouse), self.outcome.battles[longhouse]
            yield tables.Battle(
                *key,
                holder=battle.holder,
                was_compromised=self.before.longhouses[longhouse].compromised,
                attack=battle.attack,
                defense=battle.defense,
                defenders=battle.defenders,
                result=battle.result,
                captor=battle.captor,
                hidden=longhouse in hidden,
            )
            for it in battle.parties:
                yield tables.Party(*key, it.leader, it.supporters, it.companies, it.strength)

    def _intel(self) -> Iterator[tables.Intel]:
        for gothi in in_order(self.outcome.grants):
            grant = self.outcome.grants[gothi]
            comms = [comm_name(*ends) for ends in grant.comms]
            yield tables.Intel(
                self.game,
                self.outcome.turn,
                gothi,
                kind=grant.order,
                comms=comms,
                lines=sum(self.lines.get(it, 0) for it in comms) if grant.transcript else None,
                redacted=grant.redacted,
                target=grant.target,
                shares=[tables.Share(it.gothi, it.share) for it in grant.shares],
            )


_Deeds = set[tuple[str, str | None]]


def _deeds(sheets: Mapping[str, Sheet], holders: Mapping[str, str | None]) -> tuple[_Deeds, _Deeds]:
    """Whom each sheet attacks, and whom it helps. What came of the orders does not matter."""
    attacks: _Deeds = set()
    help_: _Deeds = set()
    for gothi, sheet in sheets.items():
        for order in sheet.kinsmen.values():
            if type(order) is Support:
                help_.add((gothi, holders[order.company]))
            if (order.action if type(order) is Support else order.order) == "assault":
                attacks.add((gothi, holders[order.longhouse]))
        if type(sheet.skald) is Stretch:
            attacks.add((gothi, holders[sheet.skald.longhouse]))
    return attacks, help_
