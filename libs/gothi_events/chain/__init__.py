"""The contracts of linked wallets, deposits, withdrawals and checkpoints."""
