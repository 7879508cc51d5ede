"""Links and e-mail addresses. The hard part is to tell a host from a missing space."""

import re

from gothi_comms.contact.english import is_made_up
from gothi_comms.contact.letters import SPELLED_DOT
from gothi_comms.contact.words import (
    ALL_DOMAINS,
    DOMAINS,
    GOTHI,
    MAILERS,
    NOUN_DOMAINS,
    WORD_DOMAINS,
    any_of,
    listed,
)
from gothi_events.conduct import ContactKind

_ANY_DOT = rf"(?: ?[.,{SPELLED_DOT}] ?| )"
_NOT_A_MAILBOX = (
    r"(?<!\bme)(?<!\bus)(?<!\blook)(?<!\bis)(?<!\bit)(?<!\bup)(?<!\bout)(?<!'s)(?<!'re)"
)
_AT = rf"\w(?: ?@ ?|{_NOT_A_MAILBOX} at )"
_MAILBOX = re.compile(  # addresses that lack a dot or a domain: `bob at gmail`, `b.ob@example`
    rf"\w(?: ?@ ?| at ){any_of(MAILERS | {'yahoo', 'outlook', 'proton'})}\b"
    rf"|\w at the {any_of(MAILERS | {'yahoo'})}\b"
    rf"|\b{any_of(MAILERS | {'yahoo'})}{_ANY_DOT}(?:com|co|net|de|ru)\b|\bmailto:"
    rf"|{_AT}(?!(?:the|my|your|our|his|her|their|that|this|a) )[a-z][\w-]{{2,40}}"
    r"(?:[ ,]|[.,] )(?:com|org|edu|co uk)(?: ?$|[.,!?)]| :| if| and| so)"
    r"|\b(?:outlook|proton|mail|live)[ ,]com\b|\wat(?:gmail|hotmail|yahoo|outlook)|\bmoc\.\w{1,40}@"
    r"|[a-z][0-9_.][a-z0-9]{1,30}@[a-z]{4}(?<!@dawn)(?<!@home)(?<!@turn)(?<!@noon)",
    re.I,
)
_LINK = re.compile(  # a scheme, `www`, or a short host that `_is_host` would take for words
    rf"\bh(?:tt|xx|\*\*)ps?\b ?(?::|//|colon)|[a-z] ?:// ?\w|\bwww ?[.,{SPELLED_DOT}] ?\w\w"
    rf"|\bwww [\w-]{{3,40}} {any_of(DOMAINS | {'net'})}\b"
    rf"|\b(?:t|wa|m|fb|signal|line|about|paypal) ?[.{SPELLED_DOT}] ?me ?/ ?\w"
    rf"|\b(?:discord{_ANY_DOT}(?:gg|com)|bit{_ANY_DOT}ly|goo{_ANY_DOT}gl"
    rf"|linktr{_ANY_DOT}ee|twitch{_ANY_DOT}tv)\b|(?<![\w'])t[ .]me[ /]@?\w{{1,30}}[_0-9]"
    r"|(?<![\w/])\.?gg ?/ ?(?!wp|gl|ez|hf)\w{4}"
    r"|\b(?:tinyurl|pastebin|bitly|linktree|youtube) ?/ ?\w"
    r"|[a-z]{3}[ ,](?:com|net|org) ?/ ?[a-z]|\b[a-z]{3}-[a-z]{4}-[a-z]{3}\b(?<=someapp .{12})",
    re.I,
)
_IP = re.compile(r"(?<![\d.])\d{2,3}(?:[.\x01](?:25[0-5]|2[0-4]\d|1?\d?\d)){3}(?!\.?\d)")
_HOST = re.compile(
    rf"(?<![\w'-])(?=([\w-]{{1,63}})( ?\. ?|{SPELLED_DOT}|,)([a-z0-9]{{2,12}})(?![\w']))", re.I
)
_AFTER_AT = re.compile(rf"{_AT}(?:[\w-]{{1,40}}[.{SPELLED_DOT}])?$", re.I)
_TIGHT_AT = re.compile(r"\w@$")
_PATH = re.compile(r" ?/ ?([\w@~#+-]{2,40})")
_CODE = re.compile(r"/(?=[a-z]{0,9}\d)(?=\d{0,9}[a-z])\w{5}", re.I)
_ENDS = re.compile(
    r"$|[,;:!?)\]>\"/]|\.(?: |$)|\.[a-z]{2}\b"
    r"| (?:[-(:;]|(?:ok|lol|btw|and|for|if|then|where|when|so|to|tonight|later|now|has|pls|please"
    r"|after)\b)",
    re.I,
)
_INTRODUCED = re.compile(
    r"(?:\b(?:visit|(?:web)?site|homepage|blog|url|link|domain|page|forum|server|browse)"
    r"(?: is| at|:|,)?|\b(?:me|us) (?:at|on)|\bcheck(?: out)?) $",
    re.I,
)
_PLACED = re.compile(r"\b(?:at|on|to|via|see|try|join|open|use|is) $", re.I)
_NO_HOST = listed(
    "the a an that this every each one little polka red my your our his her their per"
)
_PEOPLE = GOTHI | listed("me you him her us them no yes he she they we or")


def kind_in(line: str) -> ContactKind | None:
    if _MAILBOX.search(line):
        return "email"
    for found in _HOST.finditer(line):
        before = line[max(0, found.start() - 50) : found.start()]
        after = line[found.end(3) : found.end(3) + 50]
        if _is_host(before, *found.groups(), after=after):
            return "email" if _AFTER_AT.search(before) and after[:1] != "/" else "link"
    return "link" if _LINK.search(line) or any(map(_is_ip, _IP.findall(line))) else None


def _is_ip(numbers: str) -> bool:
    """Not a split in hundredths, and not a date or a French phone number."""
    parts = [int(it) for it in re.findall(r"\d+", numbers)]
    return sum(parts) != 100 and (max(parts) > 99 or parts[0] == 10)


def _is_host(before: str, label: str, dot: str, ending: str, *, after: str) -> bool:
    """The more like an English word a domain is, the more else must point to a host."""
    name, domain = label.lower(), ending.lower()
    if dot == "." and len(domain) == 2 and ending.islower() and _CODE.match(after):
        return name.isalpha()
    if domain not in ALL_DOMAINS:
        # Whatever its domain, this is an address: `a.b@c.museum`, `a at b dot museum`.
        spelled = dot == SPELLED_DOT and name not in _NO_HOST and _AFTER_AT.search(before)
        tight = dot == "." and _TIGHT_AT.search(before) and ending.islower() and _ENDS.match(after)
        return bool(spelled or tight) and name not in GOTHI and name[0].isalpha()
    ends = bool(_ENDS.match(after))
    if dot == SPELLED_DOT:
        sure = ends or domain not in WORD_DOMAINS or _is_coined(name) or _AFTER_AT.search(before)
        return name not in _NO_HOST and bool(sure or after.startswith(SPELLED_DOT))
    if _TIGHT_AT.search(before) and name not in GOTHI and name[0].isalpha() and dot != ",":
        return ends or not ending.istitle()
    if dot == " . " and ends and (before.endswith("@ ") or _is_coined(name)):
        return True
    if name.isdigit() and domain != "com":
        return False
    if dot in (",", ". "):  # and `com` is also how some spell Comm
        likely = domain in ("com", "org") or (domain in ("net", "io") and _is_coined(name))
        return likely and ending.islower() and ends and after[:1] != "?"
    if domain in DOMAINS:
        return len(domain) > 2 or ends or (dot == "." and (_is_coined(name) or after[:1] != " "))
    if ending.istitle():
        return False
    if (path := _PATH.match(after)) and path[1].lower() not in _PEOPLE and not path[1].isdigit():
        return path[1].lower() not in ("wp", "gl", "hf", "ez", "out", "lose", "loss")
    coined = _is_coined(name)
    if domain in NOUN_DOMAINS:
        placed = coined or _INTRODUCED.search(before) or _PLACED.search(before)
        return ends and bool(placed or len(name) > 8 or domain in ("net", "co", "app", "dev"))
    if len(domain) > 2 or not ends or name in _PEOPLE - GOTHI:
        return False
    named = _PLACED.search(before) and name not in GOTHI and (coined or domain == "gg")
    return bool(_INTRODUCED.search(before) or named or (coined and len(name) > 7 and not after))


def _is_coined(name: str) -> bool:
    return is_made_up(name) or (len(name) > 5 and name[0].isalpha() and not name.isalpha())
