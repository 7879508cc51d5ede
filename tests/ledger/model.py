"""The rules of coins as the manual gives them, in millionths. It shares nothing with the ledger."""

from collections import Counter
from dataclasses import dataclass, field

COIN = 1_000_000
FUND = "developers"


@dataclass(eq=False)
class Winnings:
    player: str
    won_in: str
    amount: int
    vests_on: int


@dataclass
class Case:
    player: str
    won_in: str
    holding: list[Winnings] = field(default_factory=list)
    verdict: bool | None = None


class Model:
    """Time is in whole days. `free` has the coins that an account can spend."""

    def __init__(self, window):
        self.window, self.day = window, 0
        self.minted = self.burned = 0
        self.free, self.locked, self.cases = Counter(), [], {}
        self.taken_late = set()

    def unvested(self, player):
        return sum(it.amount for it in self.locked if it.player == player)

    def spendable(self, account):
        return self.free[account]

    def outside_play(self):
        """The lines of the supply that are not the players'."""
        return {"developers": self.free[FUND], "on_chain": 0}

    def to_fund(self, matter, amount):
        self.free[FUND] += amount

    def is_ripe(self, won):
        held = any(won in it.holding for it in self.cases.values() if it.verdict is None)
        return won.vests_on <= self.day and not held

    def may_vest(self, won):
        return self.is_ripe(won)

    def move(self, source, destination, amount):
        if enough := self.spendable(source) >= amount:
            self.free[source] -= amount
            self.free[destination] += amount
        return enough

    def mint(self, game):
        self.minted += 8 * COIN
        self.free[game] += 8 * COIN

    def burn(self, game):
        self.burned += self.free.pop(game)

    def win(self, matter, player, amount, days_ago=0):
        self.free[matter] -= amount
        won = Winnings(player, matter, amount, self.day - days_ago + self.window)
        cases = {
            n: it for n, it in self.cases.items() if (it.player, it.won_in) == (player, matter)
        }
        if lost := [name for name, it in cases.items() if it.verdict]:
            self.to_fund(matter, amount)
            self.taken_late.add(lost[0])
            return
        for case in cases.values():
            case.holding.append(won)
        self.locked.append(won)
        self.wait(0)

    def wait(self, days):
        self.day += days
        for won in [it for it in self.locked if self.may_vest(it)]:
            self.locked.remove(won)
            self.free[won.player] += won.amount

    def accuse(self, case, player, won_in):
        his = [it for it in self.locked if (it.player, it.won_in) == (player, won_in)]
        self.cases[case] = Case(player, won_in, [it for it in his if not self.is_ripe(it)])

    def rule(self, case, forfeit):
        """What the verdict takes."""
        self.cases[case].verdict = forfeit
        taken = [it for it in self.cases[case].holding if forfeit and it in self.locked]
        for won in taken:
            self.locked.remove(won)
            self.to_fund(won.won_in, won.amount)
        self.wait(0)
        return sum(it.amount for it in taken)
