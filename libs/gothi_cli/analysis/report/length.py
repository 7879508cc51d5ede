"""How long games last, and how they end."""

from gothi_cli.analysis.database import Database
from gothi_cli.analysis.estimates import shares
from gothi_cli.analysis.report.charts import Figure, Section
from gothi_cli.analysis.report.figures import Topic, TurnBins, highest
from gothi_cli.words import counted

_LENGTH = Topic("length", "Length", ("Turns", "Games", "Of"), "Every game was cancelled.")
_ENDINGS = Topic("endings", "Endings", ("Ending", "Games", "Of"), "No game has ended.")


def section(db: Database) -> Section:
    return Section(
        "games",
        "Length and endings",
        "A game ends in a peace that all the living sign, in one Gothi's domination, in winter at "
        "the turn limit, or void when nobody is left or nobody plays.",
        [_length(db), _endings(db)],
    )


def _length(db: Database) -> Figure:
    ((shortest, median, longest),) = db.execute("""
        SELECT coalesce(min(turns), 0), coalesce(median(turns), 0), coalesce(max(turns), 0)
        FROM games WHERE NOT cancelled
    """).fetchall()
    bins = TurnBins(longest)
    found = shares(
        db, f"SELECT {bins.sql('turns')}, game, 1 FROM games WHERE NOT cancelled", bins.labels
    )
    finding = (
        f"The median is {median:g} turns, the shortest took {shortest} and the longest {longest}."
        if shortest < longest
        else f"The only length here is {counted(longest, 'turn')}."
    )
    sentence = f"The share of games of each length, cancelled ones left out. {finding}"
    return _LENGTH.of_shares(found, sentence, across="turns played")


def _endings(db: Database) -> Figure:
    found = shares(
        db,
        "SELECT if(cancelled, 'cancelled', ending), game, 1 FROM games",
        ("peace", "domination", "winter", "void"),
    )
    sentence = "The share of games that ended in each way." + highest(found, "The commonest")
    return _ENDINGS.of_shares(found, sentence)
