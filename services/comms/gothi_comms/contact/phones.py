"""Phone numbers, in figures or in words, as against splits, dates, times and counts."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gothi_comms.contact.words import DIGITS, TENS, any_of, listed

_SHORTEST = 7

_CUE = re.compile(
    r"\b(?:call|ring|text|txt|sms|dial|phone|tel|telephone|cell|mobile|mob|landline|whatsapp|viber"
    r"|telegram|imessage|facetime|wechat|qq|icq|zoom|hmu|digits|area code|friend code|reach me"
    r"|(?:my|the|this) (?:number|num|no|#)|on signal|signal me)\b(?<!call(?= it\b))"
)
_NOT_A_NUMBER = re.compile(
    r"\b(?=[0-9]{0,20}[a-f])[0-9a-f]{20,}\b"  # a game's id, or a hash
    r"|(?<![\d:])[012]?\d:[0-5]\d(?::[0-5]\d)?(?![\d:])"
    r"|(?<!\d)(?<!\d[.-])(?:(?:19|20)\d\d([./-])[01]?\d\1[0-3]?\d"
    r"|[0-3]?\d([./-])[0-3]?\d\2(?:19|20)?\d\d)(?![.-]?\d)"
    r"|\b20[2-9]\d(?:0\d|1[012])[0-3]\d\b"
    r"|(?<!\d)(?<!\d\.)(?:\d{1,2}\.\d{1,8}|\d\.\d{9,}|\d{3}\.(?:\d\d?|\d{0,2}(\d)\3{3}\d?))(?!\.?\d)"
    r"|(?<![\d/])(?<!/ )[1-6]/[2-7](?! ?/|\d)"
    r"|(?<!\d)(?<!\d,)\d,\d{1,6}(?!,?\d)"
    r"|(?<![\d,])\d{1,2}(?:,\d{3}){1,4}(?!,?\d)"
    r"|(?<!\d)\d{1,9} ?(?:%|(?:am|pm|utc|gmt|gth|coins?|millionths|st|nd|rd|th)\b)"
)
_VANITY = re.compile(r"\b1[ -]8(?:00|88|77|66)[ -][a-z0-9]{3}|\b\d{3}-\d{3}-[a-z]{4}\b")
_TOKEN = re.compile(r"[a-z0-9]+|[^a-z0-9]+")
_NUMBER_WORD = any_of([*DIGITS, *TENS, "oh"])
_PIECE = re.compile(rf"{_NUMBER_WORD}|\d+")
_FIGURES_OR_LETTERS = re.compile(r"[0-9olis]+")
_INTERLEAVED = re.compile(r"\d{1,4}(?:[a-uw-z]\d{1,4}){2,14}")
_LONG = re.compile(r"\d{7,}")
_AS_FIGURES = str.maketrans("olis", "0115")
_SOUNDS = {"won": "1", "to": "2", "too": "2", "tree": "3", "for": "4", "fore": "4", "ate": "8"}
_TIMES = {"double": 2, "triple": 3, "treble": 3}
_FILLERS = listed("dash hyphen dot space then slash point comma and followed by uh um next")


def has_number(line: str) -> bool:
    line = line.lower()
    if _VANITY.search(line):
        return True
    cued = bool(_CUE.search(line))
    runs = list(_runs(_NOT_A_NUMBER.sub(" = ", line)))
    if any(_is_number(groups, cued or plus) for groups, plus in runs):
        return True
    # Its parts may be strewn among words: `555 ships, 867 men and 5309 sheep`.
    parts = ["".join(groups) for groups, _ in runs if len(groups) == 1 or cued]
    parts = [it for it in parts if len(it) > 2 and not (it.endswith("00") and it[0] != "0")]
    lengths = [len(it) for it in parts]
    return (cued and sum(lengths) >= _SHORTEST and len(parts) > 1 and not _are_times(parts)) or (
        lengths in ([3, 3, 4], [5, 3, 3], [5, 6], [3, 4, 4], [4, 3, 3]) and len(set(parts)) > 1
    )


def _runs(line: str) -> Iterator[tuple[list[str], bool]]:
    """Each row of numbers with nothing but punctuation between, and whether `+` leads it."""
    groups: list[str] = []
    plus, spelled, times, tens = False, False, 1, False
    for token in (*_TOKEN.findall(line), "="):
        if token in _TIMES:
            times = _TIMES[token]
        elif token == "hundred" and groups:
            groups[-1] += "00"
        elif pieces := _pieces(token, spelled):
            for piece in pieces:
                figures = DIGITS.get(piece) or _SOUNDS.get(piece) or piece
                if tens and piece in DIGITS and len(figures) == 1:
                    groups[-1] = groups[-1][0] + figures
                elif piece in TENS:
                    groups.append(TENS[piece] + "0")
                else:
                    groups += ["0" if piece in ("o", "oh") else figures] * times
                times, tens, spelled = 1, piece in TENS, piece.isalpha()
        elif token not in _FILLERS and (token[0].isalnum() or "=" in token or "+" in token):
            if groups:
                yield groups, plus
            plus = not groups and (token == "plus" or token.endswith("+"))
            groups, spelled, times, tens = [], False, 1, False


def _pieces(token: str, after_a_word: bool) -> list[str]:
    """The numbers of which a token is wholly made: `555`, `five`, `fivefive5`, `5O5`."""
    if token.isdigit() or token in DIGITS or token == "o" or (after_a_word and token in _SOUNDS):
        return [token]
    pieces: list[str] = _PIECE.findall(token)
    if sum(map(len, pieces)) == len(token):
        return pieces
    if len(token) > 2 and not token.isalpha() and _FIGURES_OR_LETTERS.fullmatch(token):
        return [token.translate(_AS_FIGURES)]
    return re.findall(r"\d+", token) if _INTERLEAVED.fullmatch(token) else _LONG.findall(token)


def _is_number(groups: list[str], cued: bool) -> bool:
    figures = "".join(groups)
    if len(figures) < _SHORTEST:
        return False
    if max(map(len, groups)) <= 2:
        return _are_figures_of_one([int(it) for it in groups], len(figures), cued)
    if cued and not _are_times(groups) and not figures.endswith("00000"):
        return True
    if len(groups) == 1:
        counting = figures in "01234567890" and len(figures) < 10
        return not (counting or _is_amount(figures))
    amounts = all(_is_amount(it) and it[0] != "0" for it in groups) or len(set(groups)) == 1
    if len(figures) < 9 and groups[-1].endswith("00") and groups[-1][0] != "0":
        return False
    thousands = len(groups[0]) == 1 and len(figures) == 7
    return not (amounts or thousands or _are_times(groups) or _share_a_pot(groups))


def _are_figures_of_one(values: list[int], figures: int, cued: bool) -> bool:
    """Small numbers are mostly shares, scores or turns."""
    steps = {later - earlier for earlier, later in pairwise(values)}
    if sum(values) in (7, 100) or steps == {0} or max(values) <= 3:
        return False
    if cued and figures >= 10:
        return True
    rising = min(steps) > 0 and max(steps) <= 5
    falling = max(steps) <= 0 and min(steps) >= -5
    if rising or falling or all(it % 5 == 0 for it in values):
        return False
    if max(values) < 10:
        return cued or figures >= 10 or sum(values) > 20
    return cued or (figures >= 10 and (max(values) > 31 or len(values) > 8))


def _is_amount(figures: str) -> bool:
    """Round, or a fraction in millionths."""
    if len(figures) < _SHORTEST:
        return figures.endswith(("00", "50"))
    return "0000" in figures[-5:] or len(set(figures[1:-1])) == 1 or figures.startswith("142857")


def _are_times(groups: list[str]) -> bool:
    """Hours such as 0900-1730, years, or ratings."""
    hours = all(len(it) == 4 and it < "2401" and it[2] < "6" for it in groups)
    return hours or all(len(it) <= 4 and 870 <= int(it) <= 2400 for it in groups)


def _share_a_pot(groups: list[str]) -> bool:
    return max(map(len, groups)) <= 9 and str(sum(map(int, groups))).rstrip("0") in ("7", "1")
