"""An entry in plain words, for its account's holder or, of the fund's, for everyone."""

_WINNINGS = {
    "peace": "Your share of the peace",
    "domination": "The pot, for ruling Iceland",
    "winter": "Your share when winter came",
}
_STAKE_BACK = {
    "void": "Your stake came back, since the game fell void",
    "cancelled": "Your stake came back, since the game was cancelled",
}

_Key = tuple[str, bool, str | None]
"""The purpose, whether coins came in, and what it was about if that matters."""

_OWN: dict[_Key, str] = {
    ("winnings", True, None): "Your winnings in a game",
    ("stake", False, "game"): "Your stake in a game",
    ("stake", False, None): "Your entry to a tournament",
    ("refund", True, "game"): "Your stake came back",
    ("refund", True, "tournament"): "Your entry came back",
    ("refund", True, "case"): "What you had posted in a case came back",
    ("refund", True, None): "A refund",
    ("prize", True, None): "Your prize in a tournament",
    ("prize", False, None): "You put up a prize for a tournament",
    ("transfer", True, None): "Received from {name}",
    ("transfer", False, None): "Sent to {name}",
    ("grant", True, None): "Paid from the developers\u2019 fund",
    ("bond", False, None): "The bond that you posted in a case",
    ("jury_fee", True, None): "Your fee for serving on a jury",
    ("jury_fee", False, None): "The jurors\u2019 fees for your appeal",
    ("forfeit", False, None): "A verdict forfeited your winnings",
    ("deposit", True, None): "Deposited from your wallet",
    ("withdrawal", False, None): "Withdrawn to your wallet",
    ("link", True, None): "Came with the wallet that you linked",
    ("link", False, None): "Stayed with the wallet that you unlinked",
}
_PUBLIC: dict[_Key, str] = {
    ("developers", True, None): "The developers\u2019 coin of a standard game",
    ("forfeit", True, None): "Forfeited in a case",
    ("jury_fee", True, None): "The costs of an appeal",
    ("refund", True, None): "Came back unspent",
    ("transfer", True, None): "A gift",
    ("grant", False, None): "Paid to {name}",
    ("jury_fee", False, None): "Jurors\u2019 fees",
    ("prize", False, None): "A tournament\u2019s prize",
    ("refund", False, None): "A refund to the winner of an appeal",
}


def explain(
    purpose: str,
    *,
    public: bool,
    incoming: bool,
    about: str | None,
    ending: str | None,
    name: str | None,
) -> str:
    by_ending = {"winnings": _WINNINGS, "refund": _STAKE_BACK}.get(purpose, {})
    words = _PUBLIC if public else _OWN
    sentence = (
        by_ending.get(ending or "")
        or words.get((purpose, incoming, about))
        or words.get((purpose, incoming, None))
        or f"{'Received' if incoming else 'Paid'}: {purpose.replace('_', ' ')}"
    )
    return sentence.format(name=name or "a former player")
