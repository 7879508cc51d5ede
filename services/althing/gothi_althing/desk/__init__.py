"""The moderators' desk: changes of a player's standing, and the record of who made them."""
