"""A small language for the shapes of sentences, in the lexicon's words.

In a pattern `a|b` is either word, `a_b` two words, `a?` a word that may be missing and `@` a name.
`..` skips up to three words and `...` up to twelve, but never a `not`. `^` and `$` are the ends.
No gap is unbounded, so no line can make a search slow.
"""

import re

_GAPS = {"..": r"(?:(?!not )\S+ ){0,3}?", "...": r"(?:(?!not )\S+ ){0,12}?", "^": "^ ", "$": "$"}
_CLASSES = {"THEY": "@|they|someone|everyone|anyone|others|people", "WE": "i|we"}


def _regex(pattern: str) -> str:
    parts = [] if pattern.startswith("^") else [" "]
    for atom in pattern.split():
        words = "|".join(_CLASSES.get(it, it) for it in atom.rstrip("?").split("|"))
        words = words.replace("_", " ").replace("@", r"@\d+")
        parts.append(_GAPS.get(atom) or f"(?:(?:{words}) ){'?' * atom.endswith('?')}")
    return "".join(parts)


def shapes(patterns: str) -> re.Pattern[str]:
    """One expression for patterns that are parted by semicolons or lines."""
    listed = [it.strip() for it in re.split("[;\n]", patterns)]
    return re.compile("|".join(_regex(it) for it in listed if it))
