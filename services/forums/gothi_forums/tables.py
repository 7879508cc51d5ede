from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Integer, Text

from gothi_runtime.tables import table

THREADS = table(
    "forums_threads",
    Column("id", Text, primary_key=True),
    Column("board", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("pinned", Boolean, nullable=False),
    Column("last_post_at", Float, nullable=False),
    Column("heading", Text, nullable=False),
    Index("ix_forums_threads_by_board", "board", "listed", "pinned", "last_post_at", "id"),
)

POSTS = table(
    "forums_posts",
    Column("thread", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("author", Text, nullable=False),
    Column("written_at", Float, nullable=False),
    Column("changed", BigInteger, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("title", Text),
    Column("post", Text, nullable=False),
    Index("ix_forums_posts_by_author", "author", "written_at", "thread", "number"),
    Index("ix_forums_posts_by_change", "changed", "number"),
)
"""`changed` is the sequence of the last event that bore on it, which the search index follows."""

REPORTS = table(
    "forums_reports",
    Column("thread", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("reporter", Text, primary_key=True),
    Column("author", Text, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("reported_at", Float, nullable=False),
    Column("title", Text),
    Column("text", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Index("ix_forums_reports_by_time", "open", "reported_at"),
    Index("ix_forums_reports_by_reporter", "reporter", "reported_at"),
)

WRITINGS = table(
    "forums_writings",
    Column("player", Text, primary_key=True),
    Column("at", Float, primary_key=True),
)
"""Each post, edit and report, for the limit on a player's pace."""
