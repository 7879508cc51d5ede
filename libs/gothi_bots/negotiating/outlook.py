"""How things stand for a bot when a turn opens. Nothing here changes until the next Report."""

from decimal import Decimal
from functools import cached_property
from itertools import pairwise

from gothi_bots.negotiating.memory import TRUCE_TURNS, Past, recall
from gothi_bots.negotiating.temperament import lot, temperament_of
from gothi_bots.policy import View
from gothi_bots.understanding import Intent
from gothi_rules import Account
from gothi_rules.endings import share_by_holdings

FIRST_WAR_TURN = 3
FIRST_RUTHLESS_TURN = 5
"""Until then a bot betrays nobody, and finishes off only those who have wronged it."""

Terms = dict[str, Decimal]


class Outlook:
    def __init__(self, view: View) -> None:
        assert view.game.you
        self.view, self.you, self.board = view, view.game.you, view.game.longhouses
        self.me, self.turn = view.options.gothi, view.options.turn
        self.names = tuple(self.board)
        self.temperament = temperament_of(view.game.id, self.names, self.me)
        self.holdings: dict[str, list[str]] = {}
        for name, house in self.board.items():
            if house.owner:
                self.holdings.setdefault(house.owner, []).append(name)
        self.mine = self.holdings[self.me]
        self.rivals = [name for name in self.holdings if name != self.me]
        self.comms = {it.partner: it for it in self.you.comms if it.partner in self.holdings}
        self.partners = [name for name, it in self.comms.items() if not it.disrupted]
        self.pasts = recall(view)
        self.last = self.pasts[0] if self.pasts else Past()
        self.reports = view.reports[::-1][: len(self.pasts)]
        self.trust = {name: self._trust(name) for name in self.names}

    def lot(self, *about: object) -> float:
        return lot(self.view.game.id, self.turn, self.me, *about)

    def size(self, gothi: str) -> int:
        return len(self.holdings.get(gothi, ()))

    def first_company(self, gothi: str) -> str:
        """The company that "my assault" means: the one of his own name, if he has it still."""
        held = self.holdings[gothi]
        return gothi if gothi in held else held[0]

    def weakest(self, gothi: str) -> str:
        breached = [name for name in self.holdings[gothi] if self.board[name].compromised]
        return breached[0] if breached else self.first_company(gothi)

    def owed(self, gothi: str) -> int:
        """How many marches this bot owes him."""
        return sum(past.favours.get(gothi, 0) for past in self.pasts)

    def has_wronged(self, gothi: str) -> bool:
        return any(gothi in past.wronged for past in self.pasts[:3])

    def is_new(self, gothi: str) -> bool:
        return not any(gothi in past.spoke or gothi in past.addressed for past in self.pasts)

    def ignores_me(self, gothi: str) -> bool:
        asked = [past for past in self.pasts if gothi in past.addressed][:2]
        return len(asked) == 2 and not any(past.regard.get(gothi, 0) > 0.5 for past in asked)

    def _trust(self, gothi: str) -> float:
        fading = self.temperament.rancour
        felt = sum(past.regard.get(gothi, 0) * fading**age for age, past in enumerate(self.pasts))
        comm = self.comms.get(gothi)
        return felt + (0.7 if comm and comm.relationship != "contact" else 0)

    def _sworn(self, gothi: str, oath: Intent, turns: int | None = None) -> bool:
        for past in self.pasts[:turns]:
            if gothi in past.struck or gothi in past.wronged:
                return False
            if past.sworn.get(gothi) == oath:
                return True
        return False

    @cached_property
    def allies(self) -> list[str]:
        """A yes in the Comm is as good as a pledge, which a newcomer may not know to give."""
        return [
            name
            for name, comm in self.comms.items()
            if self.trust[name] > -1
            and name not in self.last.struck
            and (comm.relationship != "contact" or self._sworn(name, Intent.ALLIANCE))
        ]

    @cached_property
    def overlord(self) -> str | None:
        """The rival who is running away with the game: three Longhouses or more, and the most."""
        first, *others = sorted(self.holdings, key=self.size, reverse=True)
        ahead = self.size(first) > max([2, *map(self.size, others)])
        return first if ahead and first != self.me else None

    @cached_property
    def truces(self) -> list[str]:
        return [name for name in self.comms if self._sworn(name, Intent.TRUCE, TRUCE_TURNS)]

    def was_away(self, company: str) -> bool:
        march = self.reports[0].kinsmen.get(company) if self.reports else None
        return march is not None and march.order.longhouse != company

    def often_empty(self, house: str) -> float:
        """The chance that nobody defends a Longhouse, going by the last Reports."""
        if self.board[house].owner is None:
            return 0
        seen = [it for it in self.reports[:3] if house in it.kinsmen]
        empty = sum(
            not any(
                it.order.order == "defend" and it.order.longhouse == house
                for it in report.kinsmen.values()
            )
            for report in seen
        )
        return (empty + 0.7) / (len(seen) + 2)

    @cached_property
    def fair_terms(self) -> Terms:
        return share_by_holdings(self.view.options.pot, self.board)

    def suers(self, report: Account) -> set[str]:
        sued = {name for name, it in report.skalds.items() if it.order == "sue_for_peace"}
        return sued & self.holdings.keys()

    @cached_property
    def holdouts(self) -> list[str]:
        """Those who have lately let two turns of suing by most of the table come to nothing."""
        suits = [self.suers(report) for report in self.reports[:3]]
        for later, earlier in pairwise(suits):
            if 2 * min(len(later), len(earlier)) >= len(self.holdings) and self.me in later:
                return [name for name in self.rivals if name not in later | earlier]
        return []

    @cached_property
    def weariness(self) -> float:
        """How far past its patience for war it is. Below 0 it would rather fight on."""
        last = self.reports[:2]
        suing = len(self.suers(last[0]) - {self.me}) / max(len(self.rivals), 1) if last else 0
        stalled = sum(not any(it.captor for it in report.battles.values()) for report in last)
        fallen = len(self.names) - len(self.holdings)
        strongest = max(map(self.size, self.rivals), default=0)
        lead = max(len(self.mine) - strongest, 0)
        worn = self.turn + 0.8 * fallen + 0.5 * stalled + 3 * suing + self.last.peace_talk
        worn += 2 * max(strongest - 3, 0)  # a share is better than what is coming
        return worn - 2.5 * lead - self.temperament.patience
