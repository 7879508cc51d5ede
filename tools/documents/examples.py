"""A body for each command of a first game, by its operation's id."""

from typing import Any

_ACCOUNT = {"name": "Ari", "password": "a long secret"}

EXAMPLES: dict[str, dict[str, Any]] = {
    "register": _ACCOUNT,
    "sign_in": _ACCOUNT,
    "create_game": {"format": "blitz", "bots": 5},
    "take_seat": {"invite": "the table's invite"},
    "join_queue": {"format": "serial", "hour": 18},
    "put_orders": {
        "kinsmen": {"Njal": {"order": "assault", "longhouse": "Thord"}},
        "skald": {"order": "recon", "gothi": "Thord"},
    },
    "put_ready": {"phase": "open_comms"},
    "send_message": {"recipient": "Aud", "text": "Help me take Thord."},
    "resolve_position": {"orders": {"Njal": {"skald": {"order": "contact"}}}},
}
