"""The workbench of one reconciliation: what the stages read, and what they have settled so far."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from gothi_rules.draws import Candidate, draw
from gothi_rules.kinsmen import KinsmenOrder, at_home
from gothi_rules.position import Position, Ruse
from gothi_rules.results import Battle, Gift, Grant, Publication
from gothi_rules.values import Pair

if TYPE_CHECKING:
    from gothi_rules.sheet import Sheet
    from gothi_rules.skald.base import Skald

Order = TypeVar("Order", bound="Skald")


class Post(NamedTuple):
    """Where a company stands: in `leader`'s party or, with no leader, defending."""

    longhouse: str
    leader: str | None


class Turn:
    """Only `reconcile` makes one, and nothing of it but the outcome gets out."""

    def __init__(
        self, start: Position, sheets: Mapping[str, "Sheet"], stand_ins: Iterable[str] = ()
    ) -> None:
        self.start = start
        self.sheets = {gothi: sheets[gothi] for gothi in start.gothi if gothi in sheets}
        self.silent = not self.sheets.keys() - stand_ins
        self.holder = {name: house.owner for name, house in start.longhouses.items()}
        self.comms = {comm.between: comm for comm in start.comms}
        self.skalds = {gothi: sheet.skald for gothi, sheet in self.sheets.items() if sheet.skald}
        self.masked = {gothi for gothi, skald in self.skalds.items() if skald.order == "mask"}
        given = {name: o for sheet in self.sheets.values() for name, o in sheet.kinsmen.items()}
        self.orders: dict[str, KinsmenOrder] = {
            company: given.get(company) or at_home(company) for company in start.gothi
        }

        self.posts: dict[str, Post] = {}  # a wasted company has none
        self.battles: dict[str, Battle] = {}
        self.board = dict(start.longhouses)
        self.living: tuple[str, ...] = ()
        self.vanquished: tuple[str, ...] = ()
        self.gifts: list[Gift] = []

        self.succeeded: set[str] = set()  # the Gothi whose Skalds did
        self.opened: set[Pair] = set()
        self.disrupted: set[Pair] = set()
        self.published: dict[Pair, Publication] = {}
        self.learned: dict[str, Iterable[Pair]] = {}
        self.grants: dict[str, Grant] = {}
        self.taps: dict[str, Pair] = {}
        self.puppets: dict[str, str] = {}
        self.ruses: dict[str, Ruse] = {}

    def ordered(self, kind: type[Order]) -> list[tuple[str, Order]]:
        """Each Gothi who gave this Skald order, with the order."""
        return [(gothi, skald) for gothi, skald in self.skalds.items() if type(skald) is kind]

    def companies(self, gothi: str) -> list[str]:
        return [company for company, holder in self.holder.items() if holder == gothi]

    def company_succeeded(self, company: str) -> bool:
        """R8, on the battles fought so far."""
        post = self.posts.get(company)
        if post is None:
            return False
        battle = self.battles.get(post.longhouse)
        if battle is None or battle.result == "held":
            return post.leader is None
        return any(party.leader == post.leader and party.strength for party in battle.parties)

    def exposed(self, ends: Pair) -> bool:
        return ends in self.comms and self.masked.isdisjoint(ends)

    def active(self, ends: Pair) -> bool:
        return ends in self.comms and self.comms[ends].lines > 0

    def draw(
        self, purpose: str, gothi: str, candidates: Iterable[Candidate], count: int = 1
    ) -> list[Candidate]:
        return draw(self.start.seed, self.start.turn, purpose, gothi, candidates, count)
