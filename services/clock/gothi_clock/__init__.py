"""The clock: phases, deadlines and readiness, pauses, lost time and substitutes."""
