"""The contracts of boards, threads and posts."""
