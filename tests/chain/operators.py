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
    """Wrong one wallet, which is returned. What it loses goes to the custodial leaf."""
    leaving = [it for it in WALLETS if 0 in model.since_final(it, read)]
    victim = dice.choice([*leaving, *leaving, *WALLETS])
    _, balance, withdrawal, spent = leaf = leaves[victim]
    old = leaf_of(model.final, victim)
    due = old.balance + old.spent + sum(model.since_final(victim, read))
    ways = [
        Leaf(victim),
        Leaf(victim, due - spent - 1, 0, spent),
        Leaf(victim, 0, withdrawal, spent + balance),
        Leaf(victim, due - old.spent + 1, 0, old.spent - 1),
    ]
    if victim in leaving:
        ways += [Leaf(victim, balance + withdrawal, 0, spent)] * 4
    custody = leaves[CUSTODY]
    spare = custody.balance + leaf.balance + leaf.withdrawal
    new = dice.choice([it for it in ways if min(it[1:]) >= 0 and sum(it[1:3]) <= spare])
    leaves[victim], leaves[CUSTODY] = new, custody._replace(balance=spare - sum(new[1:3]))
    return victim
