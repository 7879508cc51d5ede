"""A line as a reader sees it, whatever it is written with."""

import re
import unicodedata
from fnmatch import fnmatchcase
from functools import lru_cache

from gothi_comms.contact.words import BEST_KNOWN, OFTEN_DISGUISED, any_of

# By name, since the characters themselves cannot be told from the ones that they stand for.
_ALIKE = {
    "CYRILLIC": "A=a VE=b ES=c IE=e EN=h SHHA=h I=i JE=j KA=k EM=m PE=n O=o ER=p QA=q GHE=r DZE=s "
    "TE=t U=y WE=w HA=x DE=d PALOCHKA=l",
    "GREEK": "ALPHA=a BETA=b EPSILON=e ETA=n IOTA=i KAPPA=k MU=m NU=v OMICRON=o RHO=p TAU=t "
    "UPSILON=u CHI=x OMEGA=w GAMMA=y SIGMA=c ZETA=z",
    "ARMENIAN": "OH=o SEH=u VO=n HO=h CO=g",
    "LATIN": "THORN=th ETH=d AE=ae OE=oe ALPHA=a IOTA=i",
}
_LETTERS = {
    (script, name): letter
    for script, pairs in _ALIKE.items()
    for name, letter in (it.split("=") for it in pairs.split())
}
_SIGNS = (
    (re.compile(r"FILLER|PATTERN BLANK"), ""),
    (re.compile(r"FULL STOP|\bDOT\b|BULLET|BLACK CIRCLE$"), "."),
    (re.compile(r"SLASH|SOLIDUS"), "/"),
    (re.compile(r"HYPHEN|DASH|MINUS"), "-"),
    (re.compile(r"APOSTROPHE|SINGLE QUOTATION"), "'"),
    (re.compile(r"QUOTATION"), '"'),
    (re.compile(r"^RATIO|COLON"), ":"),
    (re.compile(r"MULTIPLICATION|DIVISION"), "="),
    (re.compile(r"LEFT .*(BRACKET|PARENTHESIS)"), "("),
    (re.compile(r"RIGHT .*(BRACKET|PARENTHESIS)"), ")"),
    (re.compile(r"E-MAIL|ENVELOPE"), " email "),
    (re.compile(r"TELEPHONE|MOBILE PHONE"), " phone "),
)
_NAMED_LETTER = re.compile(r"(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL|SCRIPT|DOTLESS) ([A-Z])\b")


def in_ascii(text: str) -> str:
    """Without accents and invisible characters, and with each look-alike as what it looks like."""
    return text if text.isascii() else "".join(map(_ascii, text))


@lru_cache(4096)
def _ascii(character: str) -> str:
    if character.isascii():
        return character
    category, name = unicodedata.category(character), unicodedata.name(character, "")
    if category in ("Mn", "Me", "Cf"):
        return ""
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    parts = unicodedata.normalize("NFKD", character)
    if parts != character:
        return "".join(map(_ascii, parts.strip("()")[:3]))
    if found := _NAMED_LETTER.search(name):
        return found[1].lower()
    if letter := _LETTERS.get((name.partition(" ")[0], name.rpartition(" ")[2])):
        return letter.upper() if character.isupper() else letter
    sign = next((sign for pattern, sign in _SIGNS if pattern.search(name)), None)
    return sign if sign is not None else "q" if character.isalpha() else " "


_LEET = bytes.maketrans(
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZl1!|034@5$79", b"abcdefghijkimnopqrstuvwxyziiiioeaasstg"
)
_GAPS = bytes(it for it in range(256) if not chr(_LEET[it]).isalnum())


def squeezed(line: bytes) -> bytes:
    """Its letters alone, in which `D 1 s.c 0 r d` and `discord` are the same."""
    return line.translate(_LEET, _GAPS)


_NAMES = {squeezed(name.encode()).decode(): name for name in OFTEN_DISGUISED}
SERVICE_NAME = re.compile(any_of(_NAMES).encode())

SPELLED_DOT = "\x01"
"""A dot that was written out or bracketed, and so cannot be a full stop."""

_SPACED = re.compile(
    r"(?<![\w'])[a-z0-9]([ *_-])(?:[a-z0-9@./]\1){2,}[a-z0-9](?![\w'])|\b(?:c o m|n e t|o r g)\b",
    re.I,
)
_STARRED = re.compile(r"\b[a-z]{1,7}\*[a-z*]{0,6}[a-z]\b", re.I)
_OPEN, _CLOSE = r" ?[(\[{<*_|~=:'\"/-]{1,2} ?", r" ?[)\]}>*_|~=:'\"/-]{1,2} ?"
_DOT = r"(?:d[o0]t|d[ .]o[ .]t|period|point|punkt|punto|full ?stop)"
_DESCRIBED = (
    r"(?:purple|blurple|green|blue|yellow|bird|ghost|gamer|gaming|photo|camera|clock|chat|voice"
    r"|messaging|plane|other|usual|encrypted|certain|d) (?:app|application|platform)"
    r"|bird (?:site|one)|app (?:with the|that (?:starts|rhymes|gamers)|starting with|gamers)"
    r"|the '?gram"
    r"|d[ -]cord|(?:site|one) with the (?:\w{1,9} )?(?:alien|bird|ghost|logo|mascot)"
    r"|book of faces|rhymes with \w{1,9}(?:cord|gram|chat)"
    r"|google (?:meet|chat|docs?|voice|hangouts)|(?:ms|microsoft) teams|(?:line|signal) app"
)
_RESPELLINGS = [
    (re.compile(pattern, re.I), plain)
    for pattern, plain in (
        (r"\bdot,? dot,? dot\b", "..."),
        (r" ?[(\[{<] ?(?:at|@|a) ?[)\]}>] ?", "@"),
        (rf"{_OPEN}(?:at|@){_CLOSE}| (?:at[ -](?:sign|symbol)|arroba) |&#64;|%40(?=[a-z])", "@"),
        (rf"{_OPEN}{_DOT}{_CLOSE}| ?[(\[{{<] ?[.,] ?[)\]}}>] ?", SPELLED_DOT),
        (r" (?:d[o0]t|d o t|punkt|punto) |(?-i:(?<=[a-z0-9])DOT(?=[a-z]))", SPELLED_DOT),
        (r"(?-i:(?<=[a-z0-9]{2})AT(?=[a-z]{2}))", "@"),
        (
            rf"(?: ?d[o0]t|[,.]? ?\b{_DOT}[,. ] ?|[#_*])(?=(?:c[o0]m|org)\b)| ?dot(?=net\b)",
            SPELLED_DOT,
        ),
        (r" (?:point|period) (?=(?:net|io|de|ru|edu)(?:$|[,./]| slash| if| ok| and))", SPELLED_DOT),
        (r" (?:forward )?slash | ?[(\[](?:slash|/)[)\]] ?", "/"),
        (r" under ?score ", "_"),
        (r" ?(?:#|\b(?:hash ?tag|hash|pound)) (?=\d{4}\b)| #(?=\d{4}\b)", "#"),
        (
            r"\b(?:(?:google(?:'s)?|gee|g[ -]word) (?:e?mail|domain)|usual (?:mail )?provider"
            r"|mail (?:that starts|starting) with (?:a )?g)\b",
            "gmail",
        ),
        (rf"\b(?:(?:the|that) )?(?:{_DESCRIBED})\b", "someapp"),
    )
]


def undisguised(line: str) -> tuple[str, bool]:
    """The line with names and signs spelled as usual, and whether a service's name was hidden."""
    line, disguised = _with_plain_names(line.replace(SPELLED_DOT, " "))
    line = _STARRED.sub(_unstarred, line)
    line = " ".join(_SPACED.sub(lambda it: it[0][::2], line).split())
    for pattern, plain in _RESPELLINGS:
        line = pattern.sub(plain, line)
    return line, disguised


def _unstarred(found: re.Match[str]) -> str:
    pattern = found[0].lower().replace("*", "?")
    return next((it for it in BEST_KNOWN if fnmatchcase(it, pattern)), found[0])


def _with_plain_names(line: str) -> tuple[str, bool]:
    raw = line.encode()
    if not (matches := list(SERVICE_NAME.finditer(squeezed(raw)))):
        return line, False
    places = [at for at, byte in enumerate(raw) if byte not in _GAPS]
    parts, done, disguised = [], 0, False
    for found in matches:
        start, end = places[found.start()], places[found.end() - 1] + 1
        before, written, name = line[start - 1 : start], line[start:end], _NAMES[found[0].decode()]
        if before.isalnum() or before == "'" or line[end : end + 1].isalnum():
            continue
        pieces = re.findall(r"[a-z0-9@$!|]+", written.lower())
        hidden = _is_hidden(written, pieces, name)
        # One gap is just how some write it: `whats app`, `e-mail`.
        if hidden or ("".join(pieces) == name and len(written) <= len(name) + 1):
            disguised |= hidden
            parts += [line[done:start], name]
            done = end
    return "".join(parts) + line[done:], disguised


def _is_hidden(written: str, pieces: list[str], name: str) -> bool:
    """`d1sc0rd` or `s i g n a l`, and not `em all`, `sign a 1` or `face, time`."""
    letters = "".join(pieces)
    if " " not in written:
        return letters != name or len(pieces) > 2
    leet = not letters.isalpha() and not any(it.isdigit() or "!" in it for it in pieces)
    return len(pieces) >= len(name) - 1 or (len(name) > 6 and (leet or len(pieces) > 2))
