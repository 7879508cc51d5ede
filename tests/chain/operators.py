"""The leaves that an operator might post next, honestly or not. The sum is right either way."""

from gothi_chain.contract import GAME
from gothi_chain.tree import Leaf
from gothi_events.chain.values import CUSTODY
from tests.chain.bare import ANNA, BJORN, CARL, GTH

WALLETS = ANNA, BJORN, CARL


def leaf_of(checkpoint, wallet):
    return next((it for it in checkpoint.leaves if it.wallet == wallet), Leaf(wallet))


def honest(model, dice, games, read, signed):
    """By wallet. Each wins, spends and withdraws a little, and signs in `signed` for its part."""
    leaves, custody = {}, leaf_of(model.final, CUSTODY).balance + GAME * games
    for wallet in WALLETS:
        _, balance, _, spent = leaf_of(model.final, wallet)
        won, withdrawn = min(custody, dice.randrange(4) * GTH), 0
        debit = min(balance, dice.choice([0, GTH]))
        balance, custody = balance + won - debit, custody - won + debit
        if debit:
            signed[wallet] = max(signed[wallet], spent + debit + dice.choice([0, 0, GTH]))
        for deposit in model.since_final(wallet, read):
            balance, withdrawn = (
                (balance + deposit, withdrawn) if deposit else (0, withdrawn + balance)
            )
        asked = dice.choice([0, balance // 2])
        leaves[wallet] = Leaf(wallet, balance - asked, withdrawn + asked, spent + debit)
    paid = dice.choice([0, custody // 4])
    return leaves | {CUSTODY: Leaf(CUSTODY, custody - paid, paid)}


def cheat(model, dice, leaves, read):
    """Wrong a wallet, which is returned. Each way that is open is as likely as another."""
    custody, ways = leaves[CUSTODY], {}
    for victim in dice.sample(WALLETS, len(WALLETS)):
        _, balance, withdrawal, spent = leaves[victim]
        old, requests = leaf_of(model.final, victim), model.since_final(victim, read)
        due, whole = old.balance + old.spent + sum(requests), balance + withdrawal
        wrongs = {
            "short-changed": Leaf(victim, due - spent - 1, 0, spent),
            "more than was signed": Leaf(victim, 0, withdrawal, spent + balance),
            "spent went down": Leaf(victim, due - old.spent + 1, 0, old.spent - 1),
            "bad proof": Leaf(victim),
        } | ({"exit ignored": Leaf(victim, whole, 0, spent)} if 0 in requests else {})
        for reason, leaf in wrongs.items():
            rest = custody.balance + whole - leaf.balance - leaf.withdrawal
            if min(rest, *leaf[1:]) >= 0:
                ways[reason] = leaf, rest
    leaf, rest = dice.choice([*ways.values()])
    leaves[leaf.wallet], leaves[CUSTODY] = leaf, custody._replace(balance=rest)
    return leaf.wallet
