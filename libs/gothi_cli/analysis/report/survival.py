"""What goes with being alive at the end."""

from gothi_cli.analysis.database import Database
from gothi_cli.analysis.estimates import ratios
from gothi_cli.analysis.report.charts import Axis, Bars, Figure, Mark, Section
from gothi_cli.analysis.report.figures import Topic, TurnBins, first_rows, span

OPENING = 3
"""The turns in which traits are measured: the fewest in which a pledge can be made and broken."""

_EARLY = f"turn <= {OPENING}"
# Each is a query for the seats, `game, gothi`, that have the trait.
_TRAITS = {
    "wrote more than the median": f"""
        SELECT game, gothi FROM contenders LEFT JOIN (
            SELECT game, author AS gothi, count(*) AS lines FROM messages
            WHERE {_EARLY} GROUP BY ALL
        ) USING (game, gothi)
        QUALIFY coalesce(lines, 0) > median(coalesce(lines, 0)) OVER (PARTITION BY game)""",
    "had three Comms or more": f"""
        SELECT game, gothi FROM pledges WHERE {_EARLY}
        GROUP BY ALL HAVING count(DISTINCT partner) >= 3""",
    "had an ally": f"SELECT game, gothi FROM pledges WHERE {_EARLY} AND relationship != 'contact'",
    "broke a pledge": f"SELECT game, gothi FROM pledges WHERE {_EARLY} AND broken",
    "ordered an Assault": f"SELECT game, gothi FROM orders WHERE {_EARLY} AND kind = 'assault'",
    "ordered a Support": f"SELECT game, gothi FROM orders WHERE {_EARLY} AND kind = 'support'",
    "captured a Longhouse": f"SELECT game, captor FROM battles WHERE {_EARLY}",
    "was assaulted": f"SELECT game, holder FROM battles WHERE {_EARLY}",
    "got Intel": f"SELECT game, gothi FROM intel WHERE {_EARLY}",
    "missed a sheet": f"SELECT game, gothi FROM standings WHERE {_EARLY} AND NOT sent_sheet",
}
_CONTENDERS = f"""
    CREATE OR REPLACE TABLE contenders AS
    SELECT game, gothi, played_by(policy, bot) AS who, survived FROM seats JOIN games USING (game)
    WHERE ending != 'void' AND turns > {OPENING} AND (survived OR fell_turn > {OPENING})
"""
_DECIDED = "FROM seats JOIN games USING (game) WHERE ending != 'void'"
_ALL_VOID = "Every game was void."


def section(db: Database) -> Section:
    return Section(
        "survival",
        "What goes with survival",
        "All of this is association, not cause: a strong player may both find allies and survive. "
        "To survive is to hold a Longhouse when the game ends. Void and cancelled games are left "
        "out. Whoever lives longer has more of everything, so totals over a game would prove "
        f"nothing; a trait is measured in the first {OPENING} turns alone, among those who "
        "outlived them.",
        [_traits(db), _falls(db), _by_policy(db), *_by_player(db)],
    )


def _points(difference: float) -> str:
    return f"{round(100 * difference, 1) or 0:+.1f}".replace("-", "\N{MINUS SIGN}")


def _traits(db: Database) -> Figure:
    """Mantel and Haenszel's difference of risks, in strata of one game and one policy."""
    db.execute(_CONTENDERS)
    by_game = " UNION ALL ".join(
        f"""SELECT '{trait}' AS trait, game,
                count(has) AS haves, count(*) - count(has) AS others,
                haves * others / (haves + others) AS weight,
                avg(survived::INT) FILTER (has) - avg(survived::INT) FILTER (has IS NULL) AS gap
            FROM contenders LEFT JOIN (
                SELECT DISTINCT *, true AS has FROM ({query}) AS seats(game, gothi)
            ) USING (game, gothi) GROUP BY game, who HAVING haves > 0 AND others > 0"""
        for trait, query in _TRAITS.items()
    )
    db.execute(f"CREATE OR REPLACE TABLE gaps AS {by_game}")
    found = ratios(db, "SELECT trait, game, gap * weight, weight FROM gaps")
    title = "Early traits"
    if not found:
        otherwise = f"No game went past turn {OPENING} with like seats that differ in a trait."
        return Figure("traits", title, otherwise)
    sums = db.execute("SELECT trait, sum(haves), sum(others) FROM gaps GROUP BY ALL").fetchall()
    seats = {trait: (f"{haves:,}", f"{others:,}") for trait, haves, others in sums}
    marks, rows = [], []
    for trait, it in sorted(found.items(), key=lambda it: (-round(it[1].value, 9), it[0])):
        ends = it.of_mean()
        ends = ends and (max(-1, ends[0]), min(1, ends[1]))
        marks.append(
            Mark(trait, 100 * it.value, _points(it.value), ends and (100 * ends[0], 100 * ends[1]))
        )
        rows.append((trait, f"{it.games:,}", *seats[trait], _points(it.value), span(ends, _points)))
    return Figure(
        "traits",
        title,
        "How many percentage points more often a Gothi with the trait survived than the others "
        "of his own game and policy. A hollow dot may well be chance: its interval takes in 0, or "
        f"it has none. Of {len(_TRAITS)} traits tried, one may stand out by luck. Any in which "
        "such seats never differ is left out.",
        Bars(marks, Axis.around(marks, "{:g}", least=5), dots=True),
        ("Trait", "Games", "Seats with", "Seats without", "Points", "95% interval"),
        rows,
    )


def _falls(db: Database) -> Figure:
    played = "FROM turns JOIN games USING (game) WHERE ending != 'void'"
    ((last,),) = db.execute(f"SELECT coalesce(max(turn), 0) {played}").fetchall()
    bins = TurnBins(last)
    found = ratios(db, f"SELECT {bins.sql('turn')}, game, len(vanquished), living {played}")
    return Topic("falls", "When Gothi fall", ("Turn", "Fell", "Living"), _ALL_VOID).of_shares(
        {label: found[label] for label in bins.labels if label in found},
        "The share of the Gothi who began a turn alive that fell in it. "
        "Late turns are known only from the games that lasted so long.",
        across="turn",
    )


def _by_policy(db: Database) -> Figure:
    found, note = first_rows(
        ratios(db, f"SELECT played_by(policy, bot), game, survived, 1 {_DECIDED}")
    )
    topic = Topic("survival-policy", "By policy", ("Begun by", "Survived", "Seats"), _ALL_VOID)
    return topic.of_shares(
        found,
        "The share of seats that survived, by who began the game in them, "
        f"even if a substitute ended it.{note}",
    )


def _by_player(db: Database) -> list[Figure]:
    found, note = first_rows(ratios(db, f"SELECT player, game, survived, 1 {_DECIDED} AND NOT bot"))
    topic = Topic("survival-player", "By player", ("Player", "Survived", "Games"), _ALL_VOID)
    sentence = f"The share of the games that each person began in which his seat survived.{note}"
    return [topic.of_shares(found, sentence)] if found else []
