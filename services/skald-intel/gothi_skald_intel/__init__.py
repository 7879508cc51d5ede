"""Skald Intel: turns what an outcome grants into what each Skald brings home."""
