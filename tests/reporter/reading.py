"""Reads printed words back into what they claim: a rule of the grammar, and its slots as values.

It shares the files of wordings with the writer, and none of its code.
"""

import re
import tomllib
from collections import Counter, defaultdict
from decimal import Decimal
from functools import cache
from importlib.resources import files

from gothi_rules.names import SAGA_NAMES

WORDINGS = {
    rule: lines.strip().splitlines()
    for file in files("gothi_reporter").joinpath("wordings").iterdir()
    for rule, lines in tomllib.loads(file.read_text(encoding="utf-8")).items()
}
NAME = f"(?:{'|'.join(SAGA_NAMES)})"
MASKED = "?"

_CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_VALUES = {"no": 0, "none": 0, "once": 1, "twice": 2}
_VALUES |= {word: n for words in (_CARDINALS, _ORDINALS) for n, word in enumerate(words, 1)}
NUMBER = rf"(?:{'|'.join(_VALUES)}|\d+(?:st|nd|rd|th)?)"


def number(text):
    word = text.split()[0].lower()
    return _VALUES[word] if word in _VALUES else int(re.match(r"\d+", word)[0])


def _list_of(item):
    return f"{item}(?:(?:, {item})* and {item})?"


def _people(text):
    masked = re.search(r"(\w+) masked Gothi", text)
    count = masked and (1 if masked[1].lower() == "a" else number(masked[1]))
    return sorted([*re.findall(NAME, text), *[MASKED] * (count or 0)])


def _place(text):
    names = re.findall(NAME, text)
    return names[0], None if "vacant" in text else names[-1], "until now" in text


_KINDS = [
    (
        "house holder home tenant keeper captor leader gothi other prize owner victim puppet "
        "puppeteer longhouse giver receiver suitor holdout truant",
        NAME,
        str,
    ),
    (
        "who helpers chiefs friends ends suitors absent waiting names masked first peers "
        "survivors few unpaid gang fallen",
        _list_of(rf"(?:{NAME}|\w+ masked Gothi)"),
        _people,
    ),
    ("chief", f"{NAME}|(?:the|one) masked leader", lambda it: MASKED if " " in it else it),
    ("attack defense nth living then most each held count", NUMBER, number),
    ("force", f"one company|(?!one){NUMBER} companies", number),
    ("calm turns left", f"one turn|(?!one){NUMBER} turns", number),
    ("battles", f"one battle|(?!one){NUMBER} battles", number),
    ("captures", f"one capture|(?!one){NUMBER} captures", number),
    ("taken", f"{NUMBER}(?: Longhouses?)?", number),
    ("blows answers before", f"once|twice|{NUMBER} times", number),
    ("when", r"last turn|in turn \d+", lambda it: int(it[8:]) if it[-1].isdigit() else "last"),
    (
        "place",
        f"the vacant Longhouse {NAME}|{NAME}'s (?:home )?Longhouse"
        f"|Longhouse {NAME}, (?:until now )?held by {NAME},?",
        _place,
    ),
    (
        "skalds",
        f"{NAME}'s Skald|the Skalds of {_list_of(NAME)}|{NUMBER} Skalds",
        lambda it: _people(it) or number(it),
    ),
    (
        "shares",
        _list_of(rf"{NAME} gets \d+(?:\.\d+)?"),
        lambda it: {k: Decimal(v) for k, v in re.findall(r"(\w+) gets ([\d.]+)", it)},
    ),
    (
        "roll",
        _list_of(rf"{NAME} in turn \d+"),
        lambda it: {k: int(v) for k, v in re.findall(r"(\w+) in turn (\d+)", it)},
    ),
    ("order", r"\w+", str.lower),
    ("wish last", r"plain dealing|[\w-]+", str),
    ("saying", r"[^.]+", str),
]
_SLOTS = {slot: (pattern, value) for slots, pattern, value in _KINDS for slot in slots.split()}


@cache
def _pattern(wording):
    seen = set()

    def part(text):
        if text.startswith("["):
            return f"(?:{text[1:-1]})"
        if not text.startswith("{"):
            return re.escape(text)
        slot = text[1:-1]
        again = slot in seen
        seen.add(slot)
        return f"(?P={slot})" if again else f"(?P<{slot}>{_SLOTS[slot][0]})"

    parts = re.split(r"({\w+}|\[.*?\])", wording)
    return re.compile("".join(map(part, parts)) + r"(?: (?=\S)|$)", re.IGNORECASE)


def _words(text):
    return set(re.findall(r"[a-z]+", re.sub(r"{\w+}|\[.*?\]", " ", text.lower())))


@cache
def _index(titles):
    """Each wording under its rarest word, so that a text is tried against few."""
    lines = [
        (rule, line)
        for rule, lines in WORDINGS.items()
        if rule.startswith(("title.", "heading.")) == titles and not rule.startswith("saying.")
        for line in lines
    ]
    uses = Counter(word for _, line in lines for word in _words(line))
    index = defaultdict(list)
    for rule, line in lines:
        index[min(_words(line), key=lambda word: (uses[word], word))].append((rule, line))
    return index


@cache
def read(text, *, title=False):
    """Each (rule, slots, words) of a paragraph or a title. Words of no rule have the rule None."""
    return list(_read(text, _index(title)))


def _read(text, index):
    candidates = [it for word in sorted(_words(text)) for it in index.get(word, ())]
    while text:
        matches = [(it, rule) for rule, line in candidates if (it := _pattern(line).match(text))]
        if not matches:
            yield None, {}, text
            return
        match, rule = max(matches, key=lambda it: it[0].end())
        slots = {slot: _SLOTS[slot][1](words) for slot, words in match.groupdict().items()}
        yield rule, slots, match[0].strip()
        text = text[match.end() :]
