"""How often each order is given, and how often it succeeds."""

from collections.abc import Iterator, Sequence

from gothi_cli.analysis.database import Database
from gothi_cli.analysis.estimates import ratios, shares
from gothi_cli.analysis.report.charts import Figure, Section
from gothi_cli.analysis.report.figures import Topic, highest
from gothi_rules.skald import SKALD_ORDERS

_LABEL = """CASE
    WHEN NOT given THEN 'no order'
    WHEN kind = 'support' THEN if(action = 'assault', 'Support an Assault', 'Support a Defend')
    ELSE array_to_string([upper(it[1]) || it[2:] FOR it IN string_split(kind, '_')], ' ')
END"""
_KINSMEN = ("Assault", "Support an Assault", "Support a Defend", "Defend", "no order")
_SKALD = (*(it.replace("_", " ").title() for it in SKALD_ORDERS), "no order")


def section(db: Database) -> Section:
    db.execute(f"""
        CREATE OR REPLACE TABLE order_counts AS
        SELECT game, unit, {_LABEL} AS label, n, judged, successes FROM (
            SELECT game, unit, kind, given, action,
                count(*) AS n, count(succeeded) AS judged, count_if(succeeded) AS successes
            FROM orders WHERE gothi IS NOT NULL GROUP BY ALL
        )
    """)
    return Section(
        "orders",
        "Orders",
        "Only a Gothi's last sheet of a turn counts, and masked orders count like any other. "
        "Success is as the rules judge it, and no measure of worth: Mask cannot fail, and a Defend "
        "succeeds when nobody comes.",
        [
            *_use_and_success(db, "kinsmen", _KINSMEN, "held company", "Defends its own Longhouse"),
            *_use_and_success(db, "skald", _SKALD, "living Gothi's Skald", "is idle"),
        ],
    )


def _use_and_success(
    db: Database, unit: str, labels: Sequence[str], whose: str, default: str
) -> Iterator[Figure]:
    counts = f"FROM order_counts WHERE unit = '{unit}'"
    used = shares(db, f"SELECT label, game, n {counts}", labels)
    used = dict(sorted(used.items(), key=lambda it: -it[1].y))
    yield Topic(
        f"{unit}-use",
        f"{unit.title()} orders: use",
        ("Order", "Times", "Of"),
        "No turn was played.",
    ).of_shares(
        used,
        f"What a {whose} was told to do, as a share of its turns. With no order it {default}."
        + highest(used, "The commonest"),
    )
    found = ratios(db, f"SELECT label, game, successes, judged {counts}")
    yield Topic(
        f"{unit}-success",
        f"{unit.title()} orders: success",
        ("Order", "Successes", "Times"),
        "No such order was given.",
    ).of_shares(
        {label: found[label] for label in used if label in found},
        "The share of each order that succeeded, with the most used order first. "
        "One that was never given is left out.",
    )
