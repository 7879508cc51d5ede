"""Figures made of estimates, and how their numbers are written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, inf, log10

from gothi_cli.analysis.report.charts import Axis, Bars, Figure, Lines, Mark, Series
from gothi_cli.analysis.report.figures import span
from gothi_cli.economy.estimates import Estimate, mean_of_known
from gothi_cli.economy.runs import Day, History

Written = Callable[[float], str]
Curve = Mapping[float, Estimate]

NO_GAMES = "No table filled, so there is nothing to show."
_MOST_POINTS, _MOST_ROWS = 90, 10


def number(value: float) -> str:
    """Three digits, or all that are before the point."""
    places = max(0, 2 - floor(log10(abs(value)))) if abs(value) > 1e-15 else 0
    text = f"{round(value, places) or 0:,.{places}f}"
    return (text.rstrip("0").rstrip(".") if places else text).replace("-", "\N{MINUS SIGN}")


def coins(value: float) -> str:
    return f"{number(value)} GTH"


def dollars(value: float) -> str:
    return f"${value:,.2f}" if 0.1 <= value < 100 else f"${number(value)}"


def brief(value: float) -> str:
    """For an axis."""
    for size, letter in (1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k"):
        if abs(value) >= size:
            return number(value / size) + letter
    return number(value)


def ranged(estimate: Estimate, written: Written = number, unit: str = "") -> str:
    ends = f" ({span(estimate.interval, written)})" if estimate.interval else ""
    return written(estimate.value) + unit + ends


def within(estimate: Estimate, most: float = inf) -> Estimate:
    """Student's interval knows nothing of what cannot be below 0, or above `most`."""
    low, high = estimate.ends
    return Estimate(estimate.value, estimate.interval and (max(low, 0), min(high, most)))


def by_day(
    histories: Mapping[str, Sequence[History]], measure: Callable[[Day], float | None]
) -> dict[str, Curve]:
    """For each kind of adoption."""
    curves: dict[str, Curve] = {}
    for adoption, runs in histories.items():
        days = len(runs[0].days)
        curves[adoption] = {
            day: found
            for day in range(days, 0, -ceil(days / _MOST_POINTS))[::-1]
            if (found := mean_of_known(measure(it.days[day - 1]) for it in runs))
        }
    return curves


@dataclass(frozen=True, slots=True)
class Caption:
    id: str
    title: str
    sentence: str

    def bars(
        self,
        found: Mapping[str, Estimate | None],
        heads: tuple[str, str],
        written: Written = number,
        ticks: Written = brief,
    ) -> Figure:
        marks = [
            Mark(label, it.value, written(it.value), within(it).interval)
            for label, it in found.items()
            if it
        ]
        if not marks:
            return Figure(self.id, self.title, NO_GAMES)
        top = max(it.interval[1] if it.interval else it.value for it in marks)
        rows = [(it.label, it.shown, span(it.interval, written)) for it in marks]
        chart = Bars(marks, Axis.spanning([top or 1], ticks))
        return Figure(self.id, self.title, self.sentence, chart, (*heads, "95% interval"), rows)

    def lines(
        self,
        curves: Mapping[str, Curve],
        across: str,
        up: str,
        written: Written = number,
        *,
        guides: Sequence[str] = (),
        logarithmic: bool = False,
    ) -> Figure:
        """`written` is for the table, and `guides` are among the curves."""
        if not (places := sorted({x for curve in curves.values() for x in curve})):
            return Figure(self.id, self.title, NO_GAMES)
        scale: Callable[[float], float] = log10 if logarithmic else float
        series = [
            Series(
                label,
                [
                    (scale(x), scale(y.value), scale(y.ends[0]), scale(y.ends[1]))
                    for x, y in curve.items()
                ],
                label in guides,
            )
            for label, curve in curves.items()
        ]
        xs = [x for it in series for x, *_ in it.points]
        ys = [y for it in series for _, *heights in it.points for y in heights]
        axis = _of_powers if logarithmic else _plain
        rows = [
            (number(x), *(ranged(it[x], written) if x in it else "" for it in curves.values()))
            for x in places[:: -ceil(len(places) / _MOST_ROWS)][::-1]
        ]
        chart = Lines(series, axis(xs), axis(ys), across, up)
        return Figure(self.id, self.title, self.sentence, chart, (across, *curves), rows)


def _plain(values: Sequence[float]) -> Axis:
    return Axis.spanning(values if any(values) else [1], brief)


def _of_powers(logs: Sequence[float]) -> Axis:
    first, last = floor(min(logs)), ceil(max(logs))
    step = ceil((last - first) / 7) or 1
    return Axis({it: _power(it) for it in range(first, max(last, first + 1) + step, step)})


def _power(exponent: int) -> str:
    return brief(10.0**exponent) if -4 <= exponent <= 14 else f"1e{exponent}"
