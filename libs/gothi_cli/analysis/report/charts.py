"""What the templates draw. Widths are in percent, so that text keeps its size on any screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, cos, floor, log10, pi, sin
from typing import ClassVar

from gothi_cli.analysis.estimates import Interval


@dataclass(frozen=True, slots=True)
class Mark:
    """`shown` is the value in words. It is `scant` if too few games bear on it."""

    label: str
    value: float
    shown: str
    interval: Interval | None = None
    scant: bool = False

    @property
    def whisker(self) -> Interval | None:
        """On an empty bar it would be taken for the bar."""
        return self.interval if self.value or (self.interval and self.interval[0]) else None


@dataclass(frozen=True, slots=True)
class Axis:
    """`ticks` has the label of each, from the lowest value to the highest."""

    ticks: Mapping[float, str]

    @classmethod
    def around(cls, marks: Sequence[Mark], label: str, least: float) -> "Axis":
        """Round steps that take in 0, `least`, and every mark with its interval."""
        ends = (end for it in marks for end in (it.value, *(it.whisker or ())))
        return cls.spanning([least, *ends], label.format)

    @classmethod
    def spanning(cls, values: Iterable[float], written: Callable[[float], str]) -> "Axis":
        """Round steps that take in 0 and the values, of which one at least is not 0."""
        values = [0, *values]
        rough = (max(values) - min(values)) / 6
        power = 10.0 ** floor(log10(rough))
        step = next(power * it for it in (1, 2, 5, 10) if power * it >= rough * (1 - 1e-9))
        first, last = floor(round(min(values) / step, 6)), ceil(round(max(values) / step, 6))
        return cls({it * step: written(it * step) for it in range(first, last + 1)})

    def at(self, value: float) -> float:
        low, high = min(self.ticks), max(self.ticks)
        return round(100 * (value - low) / (high - low), 2)


@dataclass(frozen=True, slots=True)
class Bars:
    """A row for each mark. With `dots` it is a point, which may lie on either side of 0."""

    macro: ClassVar[str] = "bars"

    marks: Sequence[Mark]
    axis: Axis
    dots: bool = False


@dataclass(frozen=True, slots=True)
class Columns:
    """Marks side by side. `across` says what their labels count."""

    macro: ClassVar[str] = "columns"

    marks: Sequence[Mark]
    axis: Axis
    across: str


@dataclass(frozen=True, slots=True)
class Series:
    """Each point is x, y and the ends of y's interval. A `guide` is there for comparison."""

    label: str
    points: Sequence[tuple[float, float, float, float]]
    guide: bool = False


@dataclass(frozen=True, slots=True)
class Lines:
    """`across` and `up` say what the axes count."""

    macro: ClassVar[str] = "lines"

    series: Sequence[Series]
    x: Axis
    y: Axis
    across: str
    up: str

    def line(self, series: Series) -> str:
        return self._through((x, y) for x, y, _, _ in series.points)

    def band(self, series: Series) -> str:
        there = [(x, low) for x, _, low, _ in series.points]
        return self._through([*there, *((x, high) for x, _, _, high in series.points[::-1])])

    def _through(self, points: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{self.x.at(x):g},{round(100 - self.y.at(y), 2):g}" for x, y in points)


@dataclass(frozen=True, slots=True)
class Node:
    name: str
    note: str
    fallen: bool


@dataclass(frozen=True, slots=True)
class Edge:
    one: str
    other: str
    lines: int
    bond: str


@dataclass(frozen=True, slots=True)
class Network:
    """Nodes on a ring, in a square of 360."""

    macro: ClassVar[str] = "network"

    nodes: Sequence[Node]
    edges: Sequence[Edge]

    def places(self) -> dict[str, tuple[float, float]]:
        step = 2 * pi / len(self.nodes)
        return {
            it.name: (round(180 + 144 * sin(at * step), 1), round(182 - 144 * cos(at * step), 1))
            for at, it in enumerate(self.nodes)
        }

    def width(self, edge: Edge) -> float:
        return round(1.5 + 9 * edge.lines / max(1, *(it.lines for it in self.edges)), 1)


@dataclass(frozen=True, slots=True)
class Figure:
    """A chart, what it shows and its numbers. With nothing to show, it has only the sentence.

    One with rows and no chart is a table, as wide as the page.
    """

    id: str
    title: str
    sentence: str
    chart: Bars | Columns | Lines | Network | None = None
    heads: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    preface: str
    figures: Sequence[Figure]
