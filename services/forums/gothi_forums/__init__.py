"""Boards, threads and posts, with their search and moderation."""
