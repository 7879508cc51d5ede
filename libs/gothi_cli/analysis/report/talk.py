"""Who talks to whom, in terms that mean the same in every game."""

from gothi_cli.analysis.database import Database
from gothi_cli.analysis.estimates import ratios
from gothi_cli.analysis.report.charts import Figure, Section
from gothi_cli.analysis.report.figures import Topic, first_rows

# A row for each turn in which one Gothi could write to another, whether he did or not.
_CHANCES = """
    CREATE OR REPLACE VIEW chances_to_talk AS
    SELECT pledges.*, coalesce(lines, 0) AS lines
    FROM pledges LEFT JOIN (
        SELECT game, turn, sender AS gothi, recipient AS partner, count(*) AS lines
        FROM messages GROUP BY ALL
    ) USING (game, turn, gothi, partner)
    WHERE NOT disrupted
"""
_BONDS = {
    "defense_pact": "to a partner in a defense pact",
    "allies": "to an ally",
    "contact": "to a mere contact",
    "foe": "to one he attacks that turn",
}
_SILENT = "No Comm was ever open."


def section(db: Database) -> Section:
    db.execute(_CHANCES)
    return Section(
        "talk",
        "Who talks to whom",
        "Saga names are drawn anew for each game, so across games a Gothi is known by how he "
        "stands to the other, by his policy or by his player. Lines are counted and never read, so "
        "withheld chat counts in full. Disrupted Comms, and those of puppets, are left out.",
        [_by_bond(db), _by_policy(db), *_by_player(db)],
    )


def _by_bond(db: Database) -> Figure:
    found = ratios(
        db, "SELECT if(attacked, 'foe', relationship), game, lines, 1 FROM chances_to_talk"
    )
    return Topic("talk-bond", "To friend and foe", ("Written", "Lines", "Turns"), _SILENT).of_rates(
        {label: found[bond] for bond, label in _BONDS.items() if bond in found},
        "The lines that a Gothi writes in one open Comm in one turn, by what its other end is to "
        "him. An ally whom he attacks that turn is counted in the last row only.",
    )


def _by_policy(db: Database) -> Figure:
    found, note = first_rows(
        ratios(
            db,
            """
            SELECT writer.who || ' → ' || reader.who, game, lines, 1
            FROM chances_to_talk AS chance
            JOIN seat_turns AS writer USING (game, turn, gothi)
            JOIN (SELECT game, turn, gothi AS partner, who FROM seat_turns) AS reader
                USING (game, turn, partner)
            """,
        )
    )
    return Topic("talk-policy", "By policy", ("From → to", "Lines", "Turns"), _SILENT).of_rates(
        found,
        "The lines written in one open Comm in one turn, by who plays the writer and who the "
        f"reader. Where no policy is recorded, that is people or bots.{note}",
    )


def _by_player(db: Database) -> list[Figure]:
    found, note = first_rows(
        ratios(
            db,
            """
            SELECT player, game, lines, 1
            FROM chances_to_talk JOIN standings USING (game, turn, gothi) WHERE NOT bot
            """,
        )
    )
    topic = Topic("talk-player", "By player", ("Player", "Lines", "Turns"), _SILENT)
    sentence = f"The lines that each person writes in one open Comm in one turn.{note}"
    return [topic.of_rates(found, sentence)] if found else []
