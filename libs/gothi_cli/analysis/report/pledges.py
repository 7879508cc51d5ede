"""Pledges kept and broken."""

from gothi_cli.analysis.database import Database
from gothi_cli.analysis.estimates import ratios, shares
from gothi_cli.analysis.report.charts import Figure, Section
from gothi_cli.analysis.report.figures import Topic, first_rows, percent

# A run of turns in which one Gothi's pledge to another stood above `contact`.
_RUNS = """
    CREATE OR REPLACE TABLE pledge_runs AS
    WITH numbered AS (
        SELECT *, turn - row_number() OVER (PARTITION BY game, gothi, partner ORDER BY turn) AS run
        FROM pledges WHERE pledge != 'contact'
    ), runs AS (
        SELECT game, gothi, partner, min(turn) AS turn, max(turn) AS last_turn,
            bool_or(broken) AS broken, bool_or(changed_to = 'contact') AS withdrawn
        FROM numbered GROUP BY game, gothi, partner, run
    )
    SELECT game, turn, gothi, broken, CASE
        WHEN broken THEN 'broken'
        WHEN withdrawn THEN 'withdrawn unbroken'
        WHEN last_turn IN (giver.fell_turn, taker.fell_turn) THEN 'kept until one of them fell'
        ELSE 'kept to the end'
    END AS fate
    FROM runs JOIN seats AS giver USING (game, gothi)
    JOIN (SELECT game, gothi AS partner, fell_turn FROM seats) AS taker USING (game, partner)
"""
_FATES = ("kept to the end", "kept until one of them fell", "withdrawn unbroken", "broken")
_LEVELS = {"defense_pact": "a defense pact", "allies": "allies", "contact": "contact only"}
_NONE = "Nobody pledged more than contact."


def section(db: Database) -> Section:
    db.execute(_RUNS)
    return Section(
        "pledges",
        "Pledges kept and broken",
        "A pledge forces nothing, so the rules never call one broken. Here a Gothi breaks his "
        "pledge of allies or of a defense pact if, in a turn that begins with it standing, his "
        "sheet attacks the other: it aims an Assault, the Support of one or a Stretch at a "
        "Longhouse that the other holds. It does not matter whether the attack succeeds, whether "
        "the pledge is returned, or that the same sheet withdraws it. A Berserker's draw and a "
        "failure to help break nothing, and promises made in chat are not read.",
        [_fates(db), _by_policy(db), _deed(db, "attacked"), _deed(db, "helped")],
    )


def _fates(db: Database) -> Figure:
    found = shares(db, "SELECT fate, game, 1 FROM pledge_runs", _FATES)
    broken = found.get("broken")
    return Topic("pledge-fates", "What became of them", ("Fate", "Pledges", "Of"), _NONE).of_shares(
        found,
        "Each pledge counts once, from when it rises above contact until it ends. "
        + (f"Of {broken.n:,.0f} in all, {percent(broken.value)} were broken." if broken else ""),
    )


def _by_policy(db: Database) -> Figure:
    found, note = first_rows(
        ratios(
            db,
            """
            SELECT who, game, broken, 1 FROM pledge_runs JOIN seat_turns USING (game, turn, gothi)
            """,
        )
    )
    return Topic(
        "pledge-policy", "Who breaks them", ("Giver", "Broken", "Pledges"), _NONE
    ).of_shares(
        found,
        f"The share of pledges that were broken, by who played the giver at the outset.{note}",
    )


def _deed(db: Database, deed: str) -> Figure:
    title, does = {
        "attacked": ("Does a pledge go with peace?", "attacks the other end of a Comm"),
        "helped": ("Does it go with help?", "orders Support for a company of a Comm's other end"),
    }[deed]
    found = ratios(db, f"SELECT pledge, game, {deed}, 1 FROM pledges")
    heads = ("Pledged", deed.title(), "Turns")
    return Topic(f"pledge-{deed}", title, heads, "No Comm was ever open.").of_shares(
        {label: found[level] for level, label in _LEVELS.items() if level in found},
        f"The share of turns in which a Gothi {does}, by what he has pledged to him.",
    )
