"""The contracts of wallets, payments and the supply."""
