"""The model of coins, with a chain: games that wait to count, and wallets that must sign."""

from collections import Counter

from tests.ledger.model import COIN, FUND, Model


class ChainModel(Model):
    """A wallet's own coins are in `free` under its address, and `tokens` are outside."""

    def __init__(self, window):
        super().__init__(window)
        self.wallet_of = {}
        self.signed, self.spent, self.withdrawn = Counter(), Counter(), Counter()
        self.tokens = self.counted = 0
        self.uncounted = {}
        """For each minting game, the fund's part so far."""

    def account(self, wallet):
        return next((player for player, it in self.wallet_of.items() if it == wallet), wallet)

    def spendable(self, account):
        if wallet := self.wallet_of.get(account):
            return min(self.free[account], self.signed[wallet] - self.spent[wallet])
        return self.free[account]

    def unvested(self, account):
        return sum(self.uncounted.values()) if account == FUND else super().unvested(account)

    def outside_play(self):
        return {"developers": self.free[FUND] + self.unvested(FUND), "on_chain": self.tokens}

    def may_vest(self, won):
        return self.is_ripe(won) and won.won_in not in self.uncounted

    def mint(self, game):
        super().mint(game)
        self.uncounted[game] = 0

    def burn(self, game):
        super().burn(game)
        del self.uncounted[game]

    def to_fund(self, matter, amount):
        if matter in self.uncounted:
            self.uncounted[matter] += amount
        else:
            super().to_fund(matter, amount)

    def move(self, source, destination, amount):
        if source in self.uncounted:  # the developers' coin
            self.free[source] -= amount
            self.to_fund(source, amount)
            return True
        if (enough := super().move(source, destination, amount)) and source in self.wallet_of:
            self.spent[self.wallet_of[source]] += amount
        return enough

    def ripe_games(self):
        paid_out = [game for game in self.uncounted if not self.free[game]]
        waiting = {it.won_in for it in self.locked if not self.is_ripe(it)}
        return {game for game in paid_out if game not in waiting}

    def count(self, game):
        self.free[FUND] += self.uncounted.pop(game)
        self.counted += 1
        self.wait(0)

    def link(self, player, wallet):
        self.wallet_of[player] = wallet
        self.free[player] += self.free.pop(wallet, 0)

    def unlink(self, player):
        self.free[self.wallet_of.pop(player)] = self.free.pop(player, 0)

    def cross(self, wallet, amount):
        """A deposit, or below zero a withdrawal."""
        self.free[self.account(wallet)] += amount
        self.tokens -= amount
        self.withdrawn[wallet] += max(-amount, 0)

    def custodial(self):
        """Added up from its parts: the fund, stakes, staked winnings, and those with no wallet."""
        own = {*self.wallet_of, *self.uncounted}
        free = sum(v for it, v in self.free.items() if it not in own and not it.startswith("0x"))
        return free + sum(it.amount for it in self.locked if it.won_in not in self.uncounted)

    def inside(self):
        return 8 * COIN * self.counted - self.tokens
