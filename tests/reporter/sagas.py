"""Short games, each played for one thing that the paper must tell."""

from gothi_rules.names import CLASSIC_NAMES
from tests.harness.table import assault, conquest, skald, support

NOTHING = {"Aud": {}}
PEACE = dict.fromkeys(CLASSIC_NAMES, skald("sue_for_peace", allocation={"Aud": 4, "Njal": 3}))


def with_skald(sheets, gothi, order, /, **suborders):
    return sheets | {gothi: sheets.get(gothi, {}) | skald(order, **suborders)}


def _rescue(helper, holder):
    return {helper: {"kinsmen": {helper: support(holder, holder, "defend")}}}


def _ring(*names):
    """Each assaults the next, and nobody is at home."""
    pairs = zip(names, (*names[1:], names[0]), strict=True)
    return {one: {"kinsmen": {one: assault(other)}} for one, other in pairs}


RUSE = with_skald(conquest("Thord", "Njal", "Aud", "Egil"), "Aud", "puppeth", gothi="Thord")

SAGAS = {
    "feud": [conquest("Njal", "Egil"), conquest("Egil", "Njal"), conquest("Njal", "Egil")],
    "turncoat": [conquest("Thord", "Njal", "Aud"), conquest("Aud", "Njal")],
    "ingrate": [conquest("Njal", "Egil") | _rescue("Aud", "Njal"), conquest("Aud", "Njal")],
    "partners": [conquest(it, "Njal", "Aud") for it in ("Thord", "Egil", "Gunnar")],
    "calm": [conquest("Njal", "Egil"), *[NOTHING] * 3, conquest("Aud", "Thord")],
    "homecoming": [
        conquest("Thord", "Njal", "Aud", "Egil"),
        conquest("Njal", "Gunnar", "Gudrid", "Hallgerd"),
        {"Njal": {"kinsmen": {"Thord": assault("Njal")}}}
        | {it: {"kinsmen": {it: support("Thord", "Njal")}} for it in ("Aud", "Egil")},
    ],
    "ruse": [RUSE, NOTHING, conquest("Thord", "Gunnar")],
    "armed peace": [
        with_skald(PEACE | conquest("Njal", "Egil"), "Egil", "sue_for_peace", allocation={"Aud": 7})
    ],
    "bloodless": [PEACE],
    "silence": [{}, {}, {}],
    "ring": [_ring(*CLASSIC_NAMES)] * 2,
}
