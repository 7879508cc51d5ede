"""The bridge: keeps the ledger and GothiCoin's contract in step."""
