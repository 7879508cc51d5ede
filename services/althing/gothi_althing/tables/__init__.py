"""Tables: from their opening, through stakes and the roll call, to their game and its end."""
