"""Tournaments: entries, rounds, standings and prizes."""
