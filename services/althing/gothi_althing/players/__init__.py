"""Who the players are: their accounts, their sessions and their standing."""
