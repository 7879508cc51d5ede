"""The clock: phases, deadlines and readiness, and time given back when it was lost."""
