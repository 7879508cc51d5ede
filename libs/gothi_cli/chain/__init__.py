"""`gothi chain`: a player's way to his coins with no server, and an operator's way to begin."""
