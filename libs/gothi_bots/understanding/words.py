"""From what a person typed to sentences in the lexicon's words, with `@0` for the first name."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gothi_bots.understanding import cues, patterns
from gothi_bots.understanding.lexicon import FILLER, KEYWORDS, LOOKALIKES, SPELLINGS, SYNONYMS
from gothi_bots.understanding.shapes import PAUSE, spaced
from gothi_bots.understanding.weighing import CLUES
from gothi_rules.names import bare, fold
from gothi_rules.redaction import MARK, redact

MOST_CHARACTERS = 600
_LONGEST_WORD = 20
_LONGEST_PHRASE = max(map(len, SYNONYMS))

_APOSTROPHE = re.compile("[\u2018\u2019\u02bc`\u00b4]")
_SENTENCE_END = re.compile(r"[!?;\n]|\.(?![0-9])|(?=\bbut\b)|(?<=\bbut\b)|, (?=let|instead)")
_PAUSES = re.compile(r"[,:(\u2013\u2014]| - ")
_HALF = re.compile(r"\b(\d|one|two|three|four|five|six) and a half\b")
_TOKEN = re.compile(r"[0-9]{0,9}\.[0-9]{1,9}|any1|sum1|[0-9]{1,9}|[a-zð]+(?:'[a-z]+)?")
_WHEN = re.compile(r"\b(?:(?:this|next) (?:turn|round)|right now|for now|tonight|today)\b")
_WHY_NOT = re.compile(
    r"\b(?:why don'?t (?=we\b|you (?!help|support|trust|like))"
    r"|why not (?=\w)|don'?t you (?=think|want))"
)
_EYE = re.compile(r"\bkeep(?:ing)? an eye on (?=my|your|ur)")
_SIGNS = {"we'll": "we will", "we're": "we are", "he'll": "he will", "she'll": "she will"} | {
    "anyone but": "not",
    "&": " and ",
    "a +1": "help",
    "100%": " yes ",
    "->": " attack ",
    "\N{RIGHTWARDS ARROW}": " attack ",
    "+": " and ",
    "\N{THUMBS UP SIGN}": " yes ",
    "\N{HANDSHAKE}": " yes ",
    "\N{THUMBS DOWN SIGN}": " no ",
    "\N{WAVING HAND SIGN}": " hello ",
}

_AFTER_IS = """
    been will not have up at on in after out away weak strong liar problem plot talk ally betray
    yours mine open empty only alone ahead dead busy yes distraction harmless leak 1
"""
# What only the words around can settle: "Egil's coming", "ur dead", "the deal with".
_IN_CONTEXT = tuple(
    (re.compile(shape), meant)
    for shape, meant in (
        (r" s (?=(?:attack|defend|help) (?:me|my|you|your) )", " is "),
        (rf" s (?=(?:\S+ing|\S+ed|{'|'.join(_AFTER_IS.split())}) )", " is "),
        (r" your (?=(?:best|dead|liar|in|on|not|will|going|done|toast|with) |next $)", " you is "),
        (r"(?<= what is )attack(?= @)", "about"),
        (r" is (?=been |have |will )", " "),
        (r" (?:set|sets|setting|sell|sells|selling) (you|me|us) (?:up|out) ", r" betray \1 "),
        (r"(?<= have )((?:you |only |i )?)have ", r"\1"),
        (r" (their|your|my) will ", r" \1 promise "),
        (r"(?<! did) not (?:will|to) ", " not "),
        (r" hello (?=playing|plan|feeling|voting)", " how is you "),
        (r"(?<= i )evenly |(?<= you )evenly (?=[a-z])|(?<= not )evenly ", ""),
        (r"(?<!your)(?<! my)(?<! give)(?<! pay) back (me|you|us) (?:up )?", r" help \1 "),
        (r" in peace (?=if|and|$)", " alone "),
        (r" hello me (?=on|vs|against)", " help me "),
        (r" [23] (?:v|vs|on) 1 ", " attack "),
        (r" make yes ", " see that "),
        (r" (?:better|best|safe|safer|good) yes ", " weak "),
    )
)

_IN_PATTERNS = frozenset(
    word
    for table in (patterns.MAIN, cues.COURTESIES, *CLUES.values())
    for _, shape in table
    for word in re.findall(r"(?<!\\)[a-z]+", shape.pattern)
)
KNOWN = _IN_PATTERNS.union(FILLER, SYNONYMS.values(), *SYNONYMS)


def sentences(text: str, names: tuple[str, ...]) -> Iterator[list[str]]:
    plain = _APOSTROPHE.sub("'", bare(text[:MOST_CHARACTERS])[:MOST_CHARACTERS])
    for sign, words in _SIGNS.items():
        plain = plain.replace(sign, words)
    plain = _EYE.sub("defend ", _WHY_NOT.sub("shall ", _WHEN.sub(" ", plain)))
    for sentence in _SENTENCE_END.split(plain):
        clauses = (_clause(it, names) for it in _PAUSES.split(sentence))
        if said := [word for clause in clauses if clause for word in (PAUSE, *clause)]:
            yield said[1:]


def _clause(text: str, names: tuple[str, ...]) -> list[str]:
    text = _HALF.sub(lambda it: f"{SYNONYMS.get((it[1],), it[1])}.5", text)
    spelled = [word for token in _TOKEN.findall(text) for word in _spell(token, names)]
    said = spaced(word for word in _in_lexicon(spelled) if word not in FILLER)
    for shape, meant in _IN_CONTEXT:
        said = shape.sub(meant, said)
    return said.split()


def _in_lexicon(words: Sequence[str]) -> Iterator[str]:
    at = 0
    while at < len(words):
        sizes = range(min(_LONGEST_PHRASE, len(words) - at), 0, -1)
        size = next((it for it in sizes if tuple(words[at : at + it]) in SYNONYMS), 1)
        yield SYNONYMS.get(tuple(words[at : at + size]), words[at])
        at += size


@lru_cache(maxsize=8192)
def _spell(token: str, names: tuple[str, ...]) -> tuple[str, ...]:
    word = token.replace("'", "")
    if word in SPELLINGS:
        return SPELLINGS[word]
    if word in KNOWN or word in LOOKALIKES or not word.isalpha() or len(word) > _LONGEST_WORD:
        return (word,)
    stem, _, ending = token.partition("'")
    if (number := _name(stem, names)) is not None:
        possessive = ending == "s" or (stem.endswith("s") and not names[number].endswith("s"))
        return (f"@{number}", "s") if possessive else (f"@{number}",)
    mended = _SQUEEZED.get(_squeezed(word)) or _mended(word)
    return SPELLINGS.get(mended, (mended,))


def _name(word: str, names: tuple[str, ...]) -> int | None:
    if word.title() in names:
        return names.index(word.title())
    for number, name in enumerate(names):
        if word[0] == fold(name)[0] and redact(word, (name,)) == MARK:
            return number
    near = [
        number
        for number, name in enumerate(map(fold, names))
        if (len(word) > 3 and name.startswith(word))
        or (word[0] == name[0] and _one_slip(word, name, any_letter=len(name) > 3))
    ]
    return near[0] if len(near) == 1 else None


def _squeezed(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


_SQUEEZED = {_squeezed(word): word for word in sorted(KEYWORDS | {*SPELLINGS}, reverse=True)}
_MENDABLE = sorted(KEYWORDS, key=lambda word: (word not in _IN_PATTERNS, word))


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    """A short word is too like its neighbours to be mended, unless two letters changed places."""
    for keyword in _MENDABLE:
        if keyword[0] == word[0] and len(keyword) > 2:
            if len(keyword) < 5 and sorted(keyword) != sorted(word):
                continue
            if _one_slip(word, keyword, any_letter=len(keyword) > 5):
                return keyword
    return word


def _one_slip(typed: str, meant: str, *, any_letter: bool) -> bool:
    """Whether one letter is missing, added or swapped with the next, or else is another."""
    if abs(len(typed) - len(meant)) > 1 or len(typed) < 3:
        return False
    at = next((n for n, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if at is None:
        return any_letter or len(meant) > 3
    typed, meant = typed[at:], meant[at:]
    swapped = typed[:2] == meant[1::-1] and typed[2:] == meant[2:]
    return (
        swapped
        or typed[1:] == meant
        or typed == meant[1:]
        or (any_letter and typed[1:] == meant[1:])
    )
