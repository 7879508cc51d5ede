"""The figures that several sections make of ratios, and how their numbers are written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil

from gothi_cli.analysis.estimates import Interval, Ratio
from gothi_cli.analysis.report.charts import Axis, Bars, Columns, Figure, Mark

MOST_ROWS = 12
"""Of policies or players, of whom a file can have any number."""
_MOST_COLUMNS = 20


def percent(share: float) -> str:
    """Neither 0% nor 100% unless it is exactly that."""
    shown = f"{share:.1%}".replace(".0%", "%")
    if 1e-9 < share < 1 - 1e-9:
        return {"0%": "<0.1%", "100%": ">99.9%"}.get(shown, shown)
    return shown


def span(interval: Interval | None, written: Callable[[float], str]) -> str:
    return " to ".join(map(written, interval)) if interval else "none"


def first_rows(found: Mapping[str, Ratio]) -> tuple[dict[str, Ratio], str]:
    """Those that most is known of, highest first, and words that say if any are left out."""
    note = f" These are the {MOST_ROWS} of {len(found):,} who played most."
    kept = sorted(list(found.items())[:MOST_ROWS], key=lambda it: -it[1].value)
    return dict(kept), note if len(found) > MOST_ROWS else ""


@dataclass(frozen=True, slots=True)
class Topic:
    """A figure less its numbers. `heads` name the label, Σy and Σn. `otherwise` is for no data."""

    id: str
    title: str
    heads: tuple[str, str, str]
    otherwise: str

    def of_shares(self, found: Mapping[str, Ratio], sentence: str, across: str = "") -> Figure:
        """As bars or, with `across`, as columns."""
        marks = [
            Mark(label, it.value, percent(it.value), it.of_share(), it.scant)
            for label, it in found.items()
        ]
        axis = Axis.around(marks, "{:.0%}", least=0.05)
        chart = Columns(marks, axis, across) if across else Bars(marks, axis)
        return self._figure(found, sentence, chart, "Share", percent)

    def of_rates(self, found: Mapping[str, Ratio], sentence: str) -> Figure:
        written = "{:,.2f}".format
        marks = [
            Mark(label, it.value, written(it.value), ends and (max(0, ends[0]), ends[1]), it.scant)
            for label, it in found.items()
            for ends in [it.of_mean()]
        ]
        chart = Bars(marks, Axis.around(marks, "{:g}", least=0.1))
        return self._figure(found, sentence, chart, "Mean", written)

    def _figure(
        self,
        found: Mapping[str, Ratio],
        sentence: str,
        chart: Bars | Columns,
        head: str,
        written: Callable[[float], str],
    ) -> Figure:
        if not found:
            return Figure(self.id, self.title, self.otherwise)
        rows = [
            (mark.label, f"{it.y:,.0f}", f"{it.n:,.0f}", mark.shown, span(mark.interval, written))
            for mark, it in zip(chart.marks, found.values(), strict=True)
        ]
        heads = (*self.heads, head, "95% interval")
        return Figure(self.id, self.title, sentence, chart, heads, rows)


def highest(found: Mapping[str, Ratio], what: str) -> str:
    """A sentence that names the largest share, unless several tie for it."""
    top = max((it.value for it in found.values()), default=0)
    labels = [label for label, it in found.items() if it.value == top]
    return f" {what} is {labels[0]}, at {percent(top)}." if len(labels) == 1 else ""


class TurnBins:
    """Turns 1 to `last` in runs of equal length, few enough to draw."""

    def __init__(self, last: int) -> None:
        self._width = width = max(1, ceil(last / _MOST_COLUMNS))
        self.labels = [
            f"{first}\N{EN DASH}{first + width - 1}" if width > 1 else str(first)
            for first in range(1, max(last, 1) + 1, width)
        ]

    def sql(self, column: str) -> str:
        return f"{self.labels}[({column} - 1) // {self._width} + 1]"
