"""A body that each command would take, by its operation's id."""

from tests.harness.stack import PASSWORD
from tests.harness.table import UNHURRIED, skald, support

NO_SUCH_GAME = "0-" + "0" * 20
ADDRESS, SIGNATURE = "0x" + "2" * 40, "0x" + "1" * 128 + "1b"


def phases(**lengths):
    return {"phases": UNHURRIED | lengths}


def peace(amount):
    return skald("sue_for_peace", allocation={"Aud": amount})


_POSITION = {
    "turn": 2,
    "longhouses": {"Thord": {"owner": "Njal", "compromised": True}},
    "comms": [{"between": ["Aud", "Egil"], "lines": 1}],
    "orders": {"Aud": peace(7)},
}

SOUND_BODIES = {
    "resolve_position": _POSITION,
    "get_position_options": _POSITION,
    "keep_account": {"name": "Kept", "password": "a long secret"},
    "register": {"name": "Ari", "password": PASSWORD},
    "sign_in": {"name": "Ari", "password": PASSWORD},
    "change_password": {"old_password": "not his password", "password": PASSWORD},
    "make_recovery_code": {"password": PASSWORD},
    "ask_for_recovery_mail": {"name": "Ari"},
    "recover": {"name": "Ari", "code": "0000-0000", "password": PASSWORD},
    "make_api_token": {"name": "Script", "bot": None},
    "make_bot": {"name": "Golem"},
    "finish_verification": {"state": "x", "code": "y"},
    "delete_account": {"password": "not his password"},
    "mark_notifications_read": {"ids": ["0" * 24], "through": "2026-01-01T00:00:00Z"},
    "set_notification_preferences": {
        "channels": {"report": ["app"]},
        "mail": True,
        "time_zone": "UTC",
    },
    "set_mail_address": {"address": "ari@example.org", "password": PASSWORD},
    "confirm_mail_address": {"code": "x"},
    # Neither the endpoint nor the keys will do, so no one change has anything looked up or called.
    "subscribe_to_push": {"endpoint": "nowhere", "keys": {"p256dh": "x", "auth": "x"}},
    "create_game": {"format": "custom", "bots": 0, "public_chat": True} | phases(),
    "take_seat": {"invite": "x"},
    "open_thread": {"title": "Hail", "text": "*Well* met"},
    "write_post": {"text": "Hail"},
    "edit_post": {"title": "Hail", "text": "Hail"},
    "report_post": {"reason": "Spam"},
    "preview_post": {"text": "[Hail](/rules)"},
    "moderate_thread": {"board": "general", "locked": True},
    "join_queue": {"format": "blitz"},
    "impose_penalty": {"kind": "suspension", "days": 1, "reason": "Abuse"},
    "send_coins": {"recipient": "Ari", "amount": "1", "note": "hi"},
    "compose_link_message": {"address": ADDRESS},
    "link_wallet": {"signature": SIGNATURE},
    "sign_spending": {"total": "1", "signature": SIGNATURE},
    "withdraw_coins": {"amount": "1"},
    "bring_case": {"game": NO_SUCH_GAME, "gothi": "Egil", "charge": "botting", "statement": "So"},
    "answer_charge": {"text": "Not so"},
    "commit_vote": {"commitment": "0" * 64},
    "reveal_vote": {"vote": "ban", "salt": "salt"},
    "rule_on_case": {"vote": "ban", "reasons": "So"},
    "create_tournament": {"name": "Cup", "rounds": 2, "stake": "1", "shares": [100], "open": True},
    "enter_tournament": {"invite": "x"},
    "put_orders": {"kinsmen": {"Aud": support("Egil", "Njal")}, "gifts": {}} | peace(7),
    "vote_to_pause": {"seconds": 0.01},
    "put_ready": {"phase": "open_comms"},
    "send_message": {"recipient": "Gudrid", "sender": "Aud", "text": "hi"},
}
