"""A ledger of many linked wallets, written with no server. No game is played and no key is made."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from gothi_events import Event, Fact
from gothi_events.chain.events import GameCounted, SpendingSigned, WalletDebited, WalletLinked
from gothi_events.envelope import new_id
from gothi_events.ledger import (
    DEVELOPERS,
    MINT,
    CoinsPaid,
    EscrowHeld,
    EscrowSettled,
    Purpose,
    Transfer,
    escrow_account,
    player_account,
)
from gothi_events.subjects import new_game_id, shard
from gothi_ledger.settlement import DEVELOPERS_PART, MINTED
from gothi_runtime.tasks import utc_now

SPENT = 100_000
_SEATS = 7


class Wallets:
    def __init__(self, size: int) -> None:
        self._chance = Random(1)
        self._players = {self._hexadecimal(20): new_id() for _ in range(size)}
        self.addresses = list(self._players)

    def linked_and_paid(self) -> Iterator[Event]:
        """Each links a wallet, and shares the pot of one game, which has vested and counts."""
        for address, player in self._players.items():
            yield _event(address, WalletLinked(player=player, transfers=()))
        accounts = list(map(player_account, self._players.values()))
        vested = {"vests_at": utc_now() - timedelta(days=1)}
        for number, first in enumerate(range(0, len(accounts), _SEATS), 1):
            escrow = escrow_account(game := new_game_id([shard(0)]))
            seated = accounts[first : first + _SEATS]
            share = (MINTED - DEVELOPERS_PART) // len(seated)
            paid = [
                _moved("winnings", escrow, it, share).model_copy(update=vested) for it in seated
            ]
            paid.append(_moved("developers", escrow, DEVELOPERS, MINTED - share * len(seated)))
            yield _event(game, EscrowHeld(transfers=(_moved("mint", MINT, escrow, MINTED),)))
            yield _event(game, EscrowSettled(transfers=tuple(paid), ending="peace"))
            yield _event(game, GameCounted(number=number))

    def spending(self) -> Iterator[Event]:
        """Each signs, and pays its neighbour. A checkpoint carries a signature, but checks none."""
        accounts = list(map(player_account, self._players.values()))
        for place, address in enumerate(self.addresses):
            signature = self._hexadecimal(65)
            transfer = _moved("transfer", accounts[place], accounts[place - 1], SPENT)
            yield _event(address, SpendingSigned(total=SPENT, signature=signature))
            yield _event(new_id(), CoinsPaid(step="transfer", transfers=(transfer,)))
            yield _event(
                address,
                WalletDebited(millionths=SPENT, spent=SPENT, signed=SPENT, signature=signature),
            )

    def _hexadecimal(self, length: int) -> str:
        return f"0x{self._chance.randbytes(length).hex()}"


def _moved(purpose: Purpose, source: str, to: str, millionths: int) -> Transfer:
    return Transfer(
        id=new_id(), purpose=purpose, source=source, destination=to, millionths=millionths
    )


def _event(key: str, fact: Fact) -> Event:
    cause = new_id()
    return Event.of(
        fact, source="/gothi/bench", subject=key, time=utc_now(), causeid=cause, correlationid=cause
    )
