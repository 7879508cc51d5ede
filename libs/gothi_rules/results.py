"""The named results that a turn is told in.

Here and in the views, an enum that a client reads is typed `... | str`: it may gain values.
"""

from typing import Literal

from gothi_rules.values import Amount, Pair, Value

BattleResult = Literal["held", "compromised", "captured", "vacated"]


class Party(Value):
    """R3: all that one Gothi leads against one Longhouse. A berserker's has no companies."""

    leader: str
    supporters: tuple[str, ...]
    companies: tuple[str, ...]
    strength: int


class Battle(Value):
    """R5: what happened at one Longhouse. `holder` is who held it before."""

    holder: str | None
    attack: int
    defense: int
    result: BattleResult
    captor: str | None
    parties: tuple[Party, ...]
    defenders: tuple[str, ...]

    def companies(self) -> set[str]:
        return {*self.defenders, *(name for party in self.parties for name in party.companies)}


class Gift(Value):
    """R10: a Longhouse that was offered, and whether it arrived."""

    longhouse: str
    giver: str
    receiver: str
    lapsed: bool


class Publication(Value):
    """A Comm that the Report prints, from `first_turn` to the turn of the Report."""

    between: Pair
    order: Literal["leak", "denounce"] | str
    first_turn: int


class Share(Value):
    """K1: a Comm's whole percent of its owner's lines. `gothi` is its other end, if known."""

    gothi: str | None
    share: int


class Grant(Value):
    """What a Skald has earned the right to be told. It names even a redacted Comm."""

    order: str
    comms: tuple[Pair, ...] = ()
    transcript: bool = False
    redacted: bool = False
    target: str | None = None
    shares: tuple[Share, ...] = ()


class Ending(Value):
    """How a game ended, and each Gothi's part of the pot. Nobody who gets 0 is listed."""

    kind: Literal["peace", "domination", "void", "winter"] | str
    payout: dict[str, Amount]
