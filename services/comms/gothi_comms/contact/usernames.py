"""Words that look like someone's name on another service."""

import re

from gothi_comms.contact.english import is_a_gothi, is_made_up
from gothi_comms.contact.words import GOTHI, SERVICES, listed

_WORD = re.compile(r"(?<![\w@])(@?\w{1,40}(?:[.\x01-]\w{1,40}){0,3}(?:#\d{3,5})?)")
_GAME_WORDS = listed(
    "turn turns round rule day plan phase step top rank level tier option team game seat house "
    "houses longhouse longhouses company companies skald kinsmen coin coins gothi gothicoin "
    "gothicoins gth open comm comms order orders entry solitary analysis sue for peace defense "
    "pact early advance public chat battle lord saga times utc gmt cet est pm am min mins minutes "
    "sec secs hrs hours st nd rd th vs v x t s you me each number no enemy ally win and or to "
    "assault support defend outside contact all home dawn noon work least mr"
)
_BRANDS = SERVICES | listed("iphone ipad macbook ios mcdonalds wifi covid mp ps win chatgpt")
_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def marked(line: str) -> str:
    """In lower case, with `U` for each likely username and `@U` for a certain one."""
    parts = _WORD.split(line)
    return "".join((_mark(it) if at % 2 else None) or it.lower() for at, it in enumerate(parts))


def _mark(word: str) -> str | None:
    name, _, tag = word.removeprefix("@").partition("#")
    if len(tag) == 4 and name[0].isalpha() and name.lower() not in _GAME_WORDS:
        return "@U"
    if word[0] != "@":
        return "U" if _is_coined(name) else None
    first = re.split(r"[.-]", name)[0].lower()
    if name[0].isdigit() or (first.isalpha() and is_a_gothi(first) and not name.islower()):
        return None
    if _is_coined(name) or (len(name) > 5 and is_made_up(first)):
        return "@U"
    return None if first in _GAME_WORDS or is_a_gothi(first) else "U"


def _is_coined(name: str) -> bool:
    if len(name) < 5 or (name.isalpha() and name[1:].islower()):
        return False
    parts = [it.lower() for it in _PARTS.findall(name)]
    if sum(map(len, parts)) < 3 or "".join(parts) in _BRANDS:
        return False
    if _GAME_WORDS.issuperset(set(parts) - GOTHI):
        return not GOTHI.isdisjoint(parts) and bool(re.search(r"[a-z]_|[a-z]\.?\d\d", name))
    if "_" in name.strip("_") or "\x01" in name or re.search(r"[a-zA-Z](?:\d|[.-]\d\d+$)", name):
        return True
    if "-" in name or "." in name:
        return name.islower() and "." in name and any(map(is_made_up, parts))
    return (len(parts) > 1 and len(name) > 6) or name.startswith("_") != name.endswith("_")
