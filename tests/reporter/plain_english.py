"""What the words of a news article say to a reader who has never seen the grammar."""

import re

from tests.reporter.reading import NAME, NUMBER, number

_N = f"({NAME})"
_HOUSE = f"(?:the vacant )?(?:Longhouse )?{_N}"
_FRAMED = re.compile(r"[^.]*\b(saying|proverb|people say|been said|They say)\b[^.]*\.")
_NEVER_PUBLIC = re.compile(
    r"\b(died?|dead|death|slain|slew|kill\w*|wound\w*|blood|burn\w*|snow\w*|rain|fog|night|dawn"
    r"|said|says|swore|vowed|promised|wanted|hoped|feared|hated|meant|angry|revenge|pledge\w*"
    r"|he|she|him|his|hers?)\b|\"",
    re.IGNORECASE,
)


def misstatements(game, house, article):
    """`house` is where the article's battle was, if it is about one."""
    now, fight = game.now, game.present.get(house)
    battle = now.battles.get(house)
    text = f"{article.title}. {_FRAMED.sub('', article.text)}"

    def took(gothi, prize):
        return any(it.captor == gothi and prize in (it.house, it.holder) for it in game.fights)

    def gave(giver, receiver):
        return bool(game.presents(giver, receiver))

    def attacked(gothi, name):
        return any(gothi in it.foes and name in (it.holder, it.house) for it in game.fights)

    def odds(attack, defense):
        return battle and (number(attack), number(defense)) == (battle.attack, battle.defense)

    def ended(*results):
        return lambda: fight and fight.result in results

    tests = {
        f"{_N} (?:takes|took|has taken|captured|has captured|takes back) {_HOUSE}": took,
        f"Longhouse {_N} (?:falls|fell) to {_N}": lambda prize, gothi: took(gothi, prize),
        f"{_N} loses [^.]* to {_N}": lambda loser, gothi: attacked(gothi, loser),
        f"{_N} (?:took it|took the house|now has the keys)": lambda it: took(it, house),
        f"{_N} (?:attacked|assaulted|went against|came against|fell upon|turns on|vanquishes"
        f"|strikes back at|comes for|calls on|breaks|tries) {_HOUSE}": attacked,
        f"{_N} (?:is|was) (?:vanquished|out of the)": lambda it: it in game.fallen,
        f"{_N} (?:gave|handed|hands) Longhouse {NAME} to {_N}": gave,
        f"{_N} (?:gave|gives) {_N} a Longhouse": gave,
        f"{_N} (?:went masked|put on the Mask)": lambda it: it in now.masked,
        f"{_N} (?:holds|has) ({NUMBER})\\b": lambda it, held: game.held[it] == number(held),
        f"({NUMBER}) against ({NUMBER})\\b": odds,
        r"and (?:took|carried) it|high seat|out of doors": ended("captured"),
        r"and breached it|made a breach|has been breached|not taken": ended("compromised"),
        r"it held|held against|beaten off|did not get in|no effect|assault failed": ended("held"),
        r"left (?:it )?vacant|no captor": ended("vacated"),
    }
    for pattern, holds in tests.items():
        yield from (it[0] for it in re.finditer(pattern, text) if not holds(*it.groups()))
    yield from (it[0] for it in _NEVER_PUBLIC.finditer(text))
