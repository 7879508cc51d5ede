"""A story, set for a terminal. Every word of it came from a file, so all goes through `_text`."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from gothi_cli.failure import inert
from gothi_cli.replay.story import Chapter, Line, Story
from gothi_cli.replay.words import title
from gothi_events import api
from gothi_events.feed import GameEnded
from gothi_rules.account import PublicBattle
from gothi_rules.position import Longhouse
from gothi_rules.results import Battle
from gothi_rules.values import amount_text

_WIDEST = 100
_HUES = ("#d9a521", "#3f9fe0", "#e8684f", "#62b03a", "#a274e8", "#2bb5a3", "#e070ae")
_FATES = {True: Text("✓", "green"), False: Text("✗", "red"), None: Text()}
_RESULTS = {"held": "held", "compromised": "breached", "vacated": "laid waste"}
_ENDINGS = {
    "peace": "Peace is made",
    "domination": "One Gothi rules",
    "winter": "Winter comes",
    "void": "The game falls void",
}


def print_story(story: Story) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, _WIDEST)
    press = _Press(story.gothi)
    console.print(
        Text.assemble((inert(story.title), "bold"), (f"  game {inert(story.game)}", "dim"))
    )
    for chapter in story.chapters:
        console.print(Group(*press.chapter(chapter)))
    if story.ending:
        console.print("", press.ending(story.ending))


class _Press:
    def __init__(self, gothi: Iterable[str]) -> None:
        self._hues = dict(zip(map(inert, gothi), _HUES, strict=False))
        self._names = re.compile(rf"\b(?:{'|'.join(map(re.escape, self._hues))})\b")

    def _text(self, words: str, style: str = "") -> Text:
        """Inert, and with each name in its Gothi's colour."""
        text = Text(inert(words), style)
        for found in self._names.finditer(text.plain):
            text.stylize(self._hues[found[0]], *found.span())
        return text

    def _grid(self, rows: Iterable[Iterable[str | Text]], *styles: str) -> Table:
        """Only the last column wraps, so what a player wrote cannot pass for another's line."""
        grid = Table.grid(padding=(0, 2))
        for style in styles:
            grid.add_column(style=style, no_wrap=True, max_width=24)
        grid.add_column(overflow="fold")
        for row in rows:
            grid.add_row(*(self._text(it) if isinstance(it, str) else it for it in row))
        return grid

    def chapter(self, it: Chapter) -> Iterator[RenderableType]:
        yield from ("", Rule(Text(f"Turn {it.turn}", "bold"), characters="═", style="yellow"))
        told, printed = it.outcome or it.report, it.report.transcripts if it.report else ()
        battles = told.battles.items() if told else ()
        sections: dict[str, list[RenderableType]] = {
            "Talk": [
                self._comm(" and ".join(t.between), t.lines, it.turn, t.note) for t in it.talk
            ],
            "Orders": [self._orders(it)] if it.orders else [],
            "Battles": [self._battle(name, battle) for name, battle in battles],
            "What came of it": [
                *map(self._text, it.news),
                *(self._text(secret, "italic") for secret in it.secrets),
            ],
            "Intel": [self._intel(gothi, intel) for gothi, intel in it.intel.items()],
            "The Saga Times": [
                *([Text(inert(it.report.headline), "bold red")] if it.report else []),
                *(
                    self._comm(" and ".join(t.between), t.lines, it.turn, "printed")
                    for t in printed
                ),
            ],
            "The board": [self._board(it.before, it.after)],
        }
        for heading, parts in sections.items():
            if parts:
                yield from ("", Text(heading, "bold"))
                yield Padding(Group(*parts), (0, 0, 0, 2), expand=False)

    def _comm(
        self, heading: str, lines: Iterable[api.Message | api.IntelLine], turn: int, note: str = ""
    ) -> Group:
        said = [*lines]
        label = Text.assemble(self._text(heading, "bold"), self._text(note and f" ({note})", "dim"))
        if said and all(it.text == "" for it in said):
            count = f"{len(said)} line{'s' * (len(said) > 1)}"
            return Group(label.append(f": {count}, which this log withholds", "dim"))
        rows = []
        for it in said:
            speaker = it.sender or "Someone"
            if isinstance(it, Line) and it.author not in (None, it.sender):
                speaker = f"{it.author} as {speaker}"
            if isinstance(it, api.Message) and it.turn != turn:
                speaker += f", turn {it.turn}"
            blank = Text("[blotted out]" if it.text is None else "[withheld]", "dim")
            rows.append((f"  {speaker}", Text(inert(it.text, keep="\n")) if it.text else blank))
        return Group(label, self._grid(rows, ""))

    def _orders(self, chapter: Chapter) -> Table:
        rows, last = [], None
        for it in chapter.orders:
            gothi = it.gothi or "Vacant"
            unit = Text(inert(it.unit))
            rows.append(("" if gothi == last else gothi, unit, _FATES[it.succeeded], it.words))
            last = gothi
        return self._grid(rows, "bold", "dim", "")

    def _battle(self, longhouse: str, it: Battle | PublicBattle) -> Group:
        result = _RESULTS.get(it.result, f"{it.result} by {it.captor}")
        sides = [
            f"{party.leader or '?'} leads {_companies(party.companies) or 'a berserk raid'}"
            + ("" if party.strength else ", and is bound")
            for party in it.parties
        ]
        sides.append(f"defended by {_companies(it.defenders) or 'nobody'}")
        verdict = f"{longhouse}: {result}, {it.attack} against {it.defense}"
        return Group(self._text(verdict, "bold"), self._grid((("", it) for it in sides), ""))

    def _intel(self, gothi: str, it: api.Intel) -> RenderableType:
        label, comms = f"{gothi}'s {title(it.order)}", "; ".join(map(" and ".join, it.comms))
        if it.lines:
            return self._comm(f"{label}: {comms or 'redacted'}", it.lines, it.turn)
        if it.target:
            shares = ", ".join(f"{s.gothi or 'someone'} {s.share}%" for s in it.shares)
            return self._text(f"{label}: {it.target} talks with {shares or 'nobody'}.")
        return self._text(f"{label}: {comms} have a Comm.")

    def _board(self, before: Mapping[str, Longhouse], after: Mapping[str, Longhouse]) -> Table:
        """Each holder with his Longhouses."""
        held: dict[str | None, list[str]] = {}
        for name, house in after.items():
            notes = ["new"] * (house.owner != before.get(name, house).owner)
            notes += ["breached"] * house.compromised
            held.setdefault(house.owner, []).append(name + f" ({', '.join(notes)})" * bool(notes))
        rows = (
            (
                gothi or "Vacant",
                Text("▲" * len(names), self._hues.get(gothi or "", "dim")),
                Text(inert(", ".join(names))),
            )
            for gothi, names in sorted(held.items(), key=lambda it: (not it[0], -len(it[1])))
        )
        return self._grid(rows, "bold", "")

    def ending(self, it: GameEnded) -> Panel:
        kind, payout = it.ending.kind, sorted(it.ending.payout.items(), key=lambda it: -it[1])
        heading = "The game is cancelled" if it.cancelled else _ENDINGS.get(kind, title(kind))
        shares = ", ".join(f"{gothi} {amount_text(amount)}" for gothi, amount in payout)
        body = self._text(f"The pot goes to {shares}." if shares else "Nobody is paid.")
        return Panel(body, title=self._text(heading, "bold"), border_style="yellow")


def _companies(names: tuple[str | None, ...]) -> str:
    listed = ", ".join(name or "?" for name in names)
    return listed and f"{'company' if len(names) == 1 else 'companies'} {listed}"
