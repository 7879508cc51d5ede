"""The network of a single game, in which the saga names do mean something."""

import re

from gothi_cli.analysis.database import Database
from gothi_cli.analysis.report.charts import Axis, Bars, Edge, Figure, Mark, Network, Node, Section
from gothi_cli.failure import Failure
from gothi_cli.words import counted
from gothi_rules.values import amount_text

_CHOSEN = """
    SELECT game, turns, if(cancelled, 'by being cancelled', 'in ' || ending)
    FROM games LEFT JOIN (SELECT game, count(*) AS lines FROM messages GROUP BY game) USING (game)
    WHERE game = coalesce($game, game) ORDER BY lines DESC NULLS LAST, game LIMIT 1
"""
_SEATS = """
    SELECT gothi, fell_turn, coalesce(lines, 0), if(bot, played_by(policy, bot), player), payout
    FROM seats LEFT JOIN (
        SELECT author AS gothi, count(*) AS lines FROM messages WHERE game = $game GROUP BY ALL
    ) USING (gothi)
    WHERE game = $game ORDER BY gothi
"""
_COMMS = """
    WITH touches AS (
        SELECT sender AS one, recipient AS other, 1 AS lines, relationship, NULL AS breaker
        FROM messages WHERE game = $game
        UNION ALL
        SELECT gothi, partner, 0, relationship, if(broken, gothi, NULL)
        FROM pledges WHERE game = $game
    )
    SELECT least(one, other), greatest(one, other),
        sum(if(one < other, lines, 0)), sum(if(one > other, lines, 0)),
        bool_or(relationship != 'contact'),
        string_agg(DISTINCT breaker, ' and ' ORDER BY breaker)
    FROM touches GROUP BY 1, 2 ORDER BY sum(lines) DESC, 1, 2
"""


def section(db: Database, wanted: str | None) -> Section:
    if wanted and re.fullmatch("[1-9][0-9]{0,8}", wanted):
        nth = db.execute("SELECT game FROM games LIMIT 1 OFFSET ?", [int(wanted) - 1]).fetchone()
        wanted = nth[0] if nth else wanted
    chosen = db.execute(_CHOSEN, {"game": wanted}).fetchone()
    if chosen is None:
        raise Failure(f"None of these games has the id or the number {wanted!r:.70}.")
    game, turns, ending = chosen
    seats = db.execute(_SEATS, {"game": game}).fetchall()
    nodes = [
        Node(gothi, f"fell turn {fell}" if fell else "survived", fallen=bool(fell))
        for gothi, fell, *_ in seats
    ]
    marks = [Mark(gothi, lines, f"{lines:,}") for gothi, _, lines, *_ in seats]
    writers = Figure(
        "writers",
        "Its seven seats",
        "The lines that each Gothi wrote in the whole game, as himself or as his puppet.",
        Bars(marks, Axis.around(marks, "{:,.0f}", least=5)),
        ("Gothi", "Lines", "Fate", "Payout", "Begun by"),
        [
            (gothi, f"{lines:,}", node.note, amount_text(payout), who)
            for node, (gothi, _, lines, who, payout) in zip(nodes, seats, strict=True)
        ],
    )
    choice = not wanted and len(db.execute("SELECT game FROM games LIMIT 2").fetchall()) > 1
    why = " No game here has more chat; the option --game draws another." if choice else ""
    return Section(
        "one-game",
        "One game",
        f"The game {game} ended {ending} after {counted(turns, 'turn')}.{why}",
        [_network(db, game, nodes), writers],
    )


def _network(db: Database, game: str, nodes: list[Node]) -> Figure:
    edges, rows = [], []
    for one, other, there, back, allied, breakers in db.execute(_COMMS, {"game": game}).fetchall():
        bond = "broken" if breakers else "allies" if allied else "contact"
        edges.append(Edge(one, other, there + back, bond))
        allies = "yes" if allied else "no"
        rows.append((f"{one} → {other}", f"{there:,}", f"{back:,}", allies, breakers or "nobody"))
    if not edges:
        return Figure("network", "Its network", "No Comm was ever open.")
    busiest = edges[0]
    finding = (
        f"The widest, of {busiest.one} and {busiest.other}, has {counted(busiest.lines, 'line')}."
        if busiest.lines
        else "Nobody wrote in any."
    )
    return Figure(
        "network",
        "Its network",
        f"Each stroke is a Comm, and is wider the more was written in it. {finding}",
        Network(nodes, edges),
        ("Comm", "Lines there", "Lines back", "Ever allies", "Broke a pledge"),
        rows,
    )
