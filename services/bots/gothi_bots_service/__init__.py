"""The bots service: plays bot seats with the queries and commands that any seat has."""
