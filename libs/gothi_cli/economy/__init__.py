"""`gothi economy`: the coin, simulated on the real queue, rules, juries and ledger."""
