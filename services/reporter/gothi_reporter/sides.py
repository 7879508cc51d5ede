"""Who was openly on which side of a battle."""

from collections import Counter

from gothi_rules import Account
from gothi_rules.account import PublicBattle, PublicParty


def members(party: PublicParty) -> list[str]:
    return [name for name in (party.leader, *party.supporters) if name]


def attackers(battle: PublicBattle) -> list[str]:
    """The leaders first. The board names a captor even if he went masked."""
    names = [battle.captor, *(party.leader for party in battle.parties)]
    names += [name for party in battle.parties for name in party.supporters]
    return [name for name in dict.fromkeys(names) if name]


def rescuers(account: Account, battle: PublicBattle) -> list[str]:
    """Those who defended a Longhouse that was not theirs."""
    names = [account.kinsmen[company].gothi for company in battle.defenders if company]
    return [name for name in dict.fromkeys(names) if name and name != battle.holder]


def holdings(account: Account) -> Counter[str]:
    """How many Longhouses each of the living holds after the turn."""
    return Counter(sorted(house.owner for house in account.longhouses.values() if house.owner))
