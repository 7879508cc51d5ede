"""The Saga Times, set for a terminal."""

from rich import box
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gothi_cli.failure import inert
from gothi_client import Report
from gothi_events.api import Transcript
from gothi_events.game import Article

_WIDEST = 100
_NARROWEST_FOR_COLUMNS = 72
_FATES = {True: Text("succeeded", "green"), False: Text("failed", "red"), None: Text()}


def print_front_page(console: Console, report: Report) -> None:
    width = min(console.width, _WIDEST)
    lead, *rest = report.articles
    op_ed = report.op_ed
    page = Group(
        "",
        Rule(Text(f"The Saga Times, turn {report.turn}", "bold"), characters="═", style="yellow"),
        "",
        Text(lead.title.upper(), "bold red", justify="center"),
        "",
        Text(lead.text),
        Rule(style="dim"),
        _columns(rest, 2 if width >= _NARROWEST_FOR_COLUMNS and len(rest) > 1 else 1),
        *map(_transcript, report.transcripts),
        _boxed(Text(op_ed.text, "italic"), op_ed.title, f"Opinion, by {op_ed.byline}"),
        _readout(report),
        *(Text.assemble((f"  {it.label}: ", "dim"), it.value) for it in report.figures),
    )
    console.print(page, width=width)


def _columns(articles: list[Article], count: int) -> Table:
    grid = Table.grid(padding=(0, 3), expand=True)
    for _ in range(count):
        grid.add_column(ratio=1)
    cells = [Text.assemble((it.title, "bold"), "\n", it.text, "\n") for it in articles]
    for first in range(0, len(cells), count):
        grid.add_row(*cells[first : first + count])
    return grid


def _boxed(body: RenderableType, title: str, footer: str = "") -> Panel:
    return Panel(
        body,
        title=Text(title, "bold"),
        subtitle=Text(footer),
        subtitle_align="right",
        border_style="yellow",
    )


def _transcript(transcript: Transcript) -> Panel:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for line in transcript.lines:
        grid.add_row(Text(f"{line.sender}, turn {line.turn}"), Text(inert(line.text)))
    body = grid if transcript.lines else Text("They had written nothing.")
    return _boxed(body, f"The Comm of {' and '.join(transcript.between)}")


def _readout(report: Report) -> Table:
    table = Table("Gothi", "Unit", "Order", "Result", box=box.SIMPLE_HEAD, expand=True)
    last = None
    for it in report.orders:
        gothi = it.gothi or "Vacant"
        name = Text("" if gothi == last else gothi, "bold")
        table.add_row(name, Text(it.unit, "dim"), Text(it.order), _FATES[it.succeeded])
        last = gothi
    return table
