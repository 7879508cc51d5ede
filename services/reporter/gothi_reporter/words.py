"""Names and numbers as the paper spells them."""

from collections.abc import Collection, Iterable

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def ordinal(place: int) -> str:
    if place <= len(_ORDINALS):
        return _ORDINALS[place - 1]
    last = 0 if place % 100 in (11, 12, 13) else place % 10
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"


def counted(count: int, one: str, many: str = "") -> str:
    return f"one {one}" if count == 1 else f"{number(count) if count else 'no'} {many or one + 's'}"


def companies(count: int) -> str:
    return counted(count, "company", "companies")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{number(count)} times"


def when(turn: int, now: int) -> str:
    return "last turn" if turn == now - 1 else f"in turn {turn}"


def listed(words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def people(names: Collection[str | None]) -> str:
    """Gothi by name, and then those who are masked."""
    shown = [name for name in names if name]
    if masked := len(names) - len(shown):
        shown.append("a masked Gothi" if masked == 1 else f"{number(masked)} masked Gothi")
    return listed(shown)


def skalds(masters: Collection[str]) -> str:
    """A crowd is only counted: the readout has the names."""
    if len(masters) > 3:
        return f"{number(len(masters))} Skalds"
    return f"{listed(masters)}'s Skald" if len(masters) == 1 else f"the Skalds of {listed(masters)}"


def order_name(order: str) -> str:
    return order.replace("_", " ").title()
