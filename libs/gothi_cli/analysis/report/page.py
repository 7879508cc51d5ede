"""The whole page."""

from gothi_cli.analysis.database import Database
from gothi_cli.analysis.estimates import FEWEST_GAMES
from gothi_cli.analysis.report import length, one_game, orders, pledges, survival, talk
from gothi_cli.analysis.report.charts import Section
from gothi_cli.analysis.report.templating import templates

# Days are worked out from the epoch, so that the reader's time zone does not move them.
_TOTALS = """
    SELECT count(*) AS games, coalesce(sum(turns), 0) AS turns,
        count(*) FILTER (simulated) AS simulated,
        make_timestamp(epoch_us(min(ended_at) FILTER (NOT simulated)))::DATE AS first_day,
        make_timestamp(epoch_us(max(ended_at) FILTER (NOT simulated)))::DATE AS last_day,
        count(DISTINCT (elite_points, silent_limit, turn_limit)) AS rulesets,
        (SELECT count(*) FROM battles) AS battles,
        (SELECT count(*) FROM messages) AS lines,
        (SELECT count(*) FROM messages WHERE text IS NULL) AS withheld
    FROM games
"""


def sections(db: Database, game: str | None = None) -> list[Section]:
    """`game` is the one whose network is drawn."""
    single = one_game.section(db, game)  # first, since a wrong id should fail at once
    return [
        length.section(db),
        orders.section(db),
        talk.section(db),
        single,
        pledges.section(db),
        survival.section(db),
    ]


def render(db: Database, tables_hash: str, game: str | None = None) -> str:
    found = db.execute(_TOTALS)
    totals = dict(zip([it[0] for it in found.description], found.fetchall()[0], strict=True))
    return (
        templates()
        .get_template("page.html")
        .render(
            totals,
            sections=sections(db, game) if totals["games"] or game else [],
            tables_hash=tables_hash,
            fewest_games=FEWEST_GAMES,
        )
    )
