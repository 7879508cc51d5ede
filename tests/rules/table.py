"""Shorthand for setting up a sandbox position and playing it."""

from gothi_rules import public_account, read_position, reconcile, write_outcome


def position(**keys):
    return read_position(keys)[0]


def play(**keys):
    return reconcile(*read_position(keys))


def resolve(written):
    return write_outcome(play(**written))


def report(**keys):
    return public_account(position(**keys), play(**keys))


def comms(*pairs, lines=0):
    """Comms from pairs that are written `Aud+Njal`."""
    return [{"between": pair.split("+"), "lines": lines} for pair in pairs]


def assault(longhouse):
    return {"order": "assault", "longhouse": longhouse}


def support(company, action, longhouse):
    return {"order": "support", "company": company, "action": action, "longhouse": longhouse}


def ruse(*, orders=None, **keys):
    """Njal captures Thord's Longhouse, and Aud, who supports him, makes Thord her puppet."""
    return {
        "longhouses": {"Thord": {"compromised": True}},
        "points": {"Aud": {"battlelord": 3}},
        "comms": comms("Egil+Thord"),
        "orders": {
            "Njal": {"kinsmen": {"Njal": assault("Thord")}},
            "Aud": {
                "kinsmen": {"Aud": support("Njal", "assault", "Thord")},
                "skald": {"order": "puppeth", "gothi": "Thord"},
            },
            **(orders or {}),
        },
        **keys,
    }
