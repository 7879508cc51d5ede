"""Sound bodies with junk in one place, so that they get past a route's first checks."""

import json
import math
from random import Random

_BODIES = 60
_WORDS = """
    Aud Gudrid Njal contact allies recon leak sue_for_peace enjoin stretch assault support defend
    open_comms blitz serial custom 7 0 1 2 Aud,Gudrid
"""
_KEYS = """
    name password format phases bots hour invite phase recipient sender text kinsmen skald gifts
    pledges order gothi between allocation longhouse company action Aud open_comms
"""
_PLAIN = (None, True, False, 0, 1, -1, 0.5, -0.0, 5e-324, 1e308, math.nan, math.inf, "", "\ud800")
# Control characters, ASCII, Latin, the rest up to the surrogates, and all beyond them.
_CHARACTERS = ((0, 0x20), (0x20, 0x80), (0x80, 0x300), (0x300, 0xD800), (0xE000, 0x110000))


def spoiled_bodies(body, seed):
    """As JSON, no two alike, and the sound one last."""
    dice, found = Random(seed), {}
    while len(found) < _BODIES:
        found[json.dumps(_spoiled(dice, body))] = None
    return [*found, json.dumps(body)]


def _spoiled(dice, value):
    if not isinstance(value, dict) or not value or dice.random() < 0.1:
        return _junk(dice)
    key = dice.choice(list(value))
    return value | {key: _spoiled(dice, value[key])}


def _junk(dice, depth=2):
    some = range(dice.randint(0, 3))
    match dice.randrange(7 if depth else 5):
        case 0:
            return dice.choice(_PLAIN)
        case 1:
            return dice.choice((1, -1)) * dice.getrandbits(dice.choice((3, 8, 32, 64, 128)))
        case 2:
            return dice.uniform(-1, 1) * 10 ** dice.randint(-9, 30)
        case 3 | 4:
            return _text(dice, _WORDS)
        case 5:
            return [_junk(dice, depth - 1) for _ in some]
    return {_text(dice, _KEYS): _junk(dice, depth - 1) for _ in some}


def _text(dice, words):
    if dice.random() < 0.5:
        return dice.choice(words.split())
    length = dice.randint(1, 12)
    return "".join(chr(dice.randrange(*dice.choice(_CHARACTERS))) for _ in range(length))
