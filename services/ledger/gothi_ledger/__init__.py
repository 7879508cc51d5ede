"""The ledger: GothiCoin in immutable double entry."""
