"""V1, V2 and P2: the facts of a turn that everyone is told, and from which a Report is written."""

from functools import cache

from gothi_rules.kinsmen import Defend, KinsmenOrder
from gothi_rules.names import alphabetical
from gothi_rules.outcome import Outcome
from gothi_rules.position import Longhouse, Position
from gothi_rules.results import Battle, BattleResult, Ending, Gift, Publication
from gothi_rules.values import Value, assembled
from gothi_rules.views import HiddenFall, board_view, hidden_falls

_TELLTALE = frozenset({"puppeth", "harvest", "stretch", "berserker"})


class PublicParty(Value):
    """A party as the Report shows it. A masked Gothi or company is null, and comes last."""

    leader: str | None
    supporters: tuple[str | None, ...]
    companies: tuple[str | None, ...]
    strength: int


class PublicBattle(Value):
    """A battle as the Report shows it. `holder` is who held the Longhouse before."""

    holder: str | None
    attack: int
    defense: int
    result: BattleResult | str
    captor: str | None
    parties: tuple[PublicParty, ...]
    defenders: tuple[str | None, ...]


class KinsmenReadout(Value):
    """A company's order in full. `gothi` is null for the company of a vacant Longhouse."""

    gothi: str | None
    order: KinsmenOrder
    succeeded: bool


class SkaldReadout(Value):
    """A Skald's order by name, without its suborders."""

    order: str
    succeeded: bool


class Statistics(Value):
    """How often each printed order was given."""

    kinsmen: dict[str, int]
    skalds: dict[str, int]


class Account(Value):
    """The public facts of a turn. An idle Skald is not in `skalds`, nor is a masked one.

    `revealed` owns up to the falls that the Report before this one hid.
    """

    turn: int
    longhouses: dict[str, Longhouse]
    battles: dict[str, PublicBattle]
    vanquished: tuple[str, ...]
    revealed: tuple[HiddenFall, ...]
    gifts: tuple[Gift, ...]
    published: tuple[Publication, ...]
    masked: tuple[str, ...]
    kinsmen: dict[str, KinsmenReadout]
    skalds: dict[str, SkaldReadout]
    statistics: Statistics
    ending: Ending | None


def public_account(before: Position, outcome: Outcome) -> Account:
    """The outcome with Masks applied and Puppeth's cover story told."""
    ruses = outcome.position.ruses
    hidden = {ruse.longhouse for ruse in ruses.values()}
    masked = tuple(
        gothi
        for gothi, sheet in outcome.sheets.items()
        if sheet.skald and sheet.skald.order == "mask"
    )
    nameless = {company for company, it in outcome.kinsmen.items() if it.gothi in masked}
    kinsmen = {c: it for c, it in _kinsmen(outcome, hidden).items() if c not in nameless}
    skalds = {gothi: it for gothi, it in _skalds(outcome).items() if gothi not in masked}
    return assembled(
        Account,
        {
            "turn": outcome.turn,
            "longhouses": board_view(outcome.position),
            "battles": {
                longhouse: _battle(battle, set(masked), nameless)
                for longhouse, battle in outcome.battles.items()
                if longhouse not in hidden
            },
            "vanquished": tuple(gothi for gothi in outcome.vanquished if gothi not in ruses),
            "revealed": hidden_falls(before),
            # A gift that arrived shows on the board; one that lapsed is only an order.
            "gifts": tuple(
                gift for gift in outcome.gifts if not (gift.lapsed and gift.giver in masked)
            ),
            "published": outcome.published,
            "masked": masked,
            "kinsmen": kinsmen,
            "skalds": skalds,
            "statistics": Statistics(
                kinsmen=_tally([it.order.order for it in kinsmen.values() if it.gothi]),
                skalds=_tally([it.order for it in skalds.values()]),
            ),
            "ending": outcome.ending,
        },
    )


def _kinsmen(outcome: Outcome, hidden: set[str]) -> dict[str, KinsmenReadout]:
    """P2: a company that went to a hidden battle is said to have stayed at home."""
    battles = outcome.battles if hidden else {}
    fought_at = {c: name for name, battle in battles.items() for c in battle.companies()}
    readouts = {}
    for company, march in outcome.kinsmen.items():
        order, succeeded = march.order, march.succeeded
        if hidden and fought_at.get(company, order.longhouse) in hidden:
            at_home = None if company in hidden else outcome.battles.get(company)
            order, succeeded = Defend(longhouse=company), not at_home or at_home.result == "held"
        fields = {"gothi": march.gothi, "order": order, "succeeded": succeeded}
        readouts[company] = assembled(KinsmenReadout, fields)
    return readouts


def _skalds(outcome: Outcome) -> dict[str, SkaldReadout]:
    """P2: a Skald whose order would give the ruse away is said to have been idle."""
    ruses = outcome.position.ruses
    insiders = {gothi for ruse in ruses.values() for gothi in ruse.insiders}
    return {
        gothi: _skald_readout(skald.order, outcome.skalds[gothi])
        for gothi, sheet in outcome.sheets.items()
        if (skald := sheet.skald)
        and gothi not in ruses
        and not (gothi in insiders and skald.order in _TELLTALE)
    }


@cache
def _skald_readout(order: str, succeeded: bool) -> SkaldReadout:
    return SkaldReadout(order=order, succeeded=succeeded)


def _battle(battle: Battle, masked: set[str], nameless: set[str]) -> PublicBattle:
    """V2. Everything is sorted after it is masked, since a place in a list would tell a name."""
    parties = [
        PublicParty(
            leader=None if party.leader in masked else party.leader,
            supporters=_without(party.supporters, masked),
            companies=_without(party.companies, nameless),
            strength=party.strength,
        )
        for party in battle.parties
    ]
    if len(parties) > 1:
        parties.sort(key=lambda party: (-party.strength, party.model_dump_json()))
    return PublicBattle(
        holder=battle.holder,
        attack=battle.attack,
        defense=battle.defense,
        result=battle.result,
        captor=battle.captor,
        parties=tuple(parties),
        defenders=_without(battle.defenders, nameless),
    )


def _without(names: tuple[str, ...], secret: set[str]) -> tuple[str | None, ...]:
    shown = sorted(set(names) - secret, key=alphabetical)
    return *shown, *[None] * (len(names) - len(shown))


def _tally(orders: list[str]) -> dict[str, int]:
    """The commonest first, and equals by name."""
    counts = {order: orders.count(order) for order in sorted(orders)}
    return {order: counts[order] for order in sorted(counts, key=counts.__getitem__, reverse=True)}
