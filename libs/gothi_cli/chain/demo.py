"""`gothi chain demo`: from a game to tokens in a wallet, with the real server and bridge."""

from asyncio import to_thread
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from eth_account import Account
from rich.console import Console

from gothi_chain.contract import Coin, deploy
from gothi_chain.local import LocalChain, local_chain
from gothi_chain.node import Client
from gothi_chain.owing import coins
from gothi_chain.proofs import branch_of
from gothi_chain.transactions import Signer
from gothi_cli.chain.demo_table import Person, together, until
from gothi_cli.chain.deploying import terms_of
from gothi_cli.chain.steps import claiming
from gothi_cli.chain.wording import duration
from gothi_cli.failure import Failure
from gothi_cli.running import run, whole_system
from gothi_client import AsyncClient, Chain
from gothi_events import feed
from gothi_events.chain.values import CUSTODY
from gothi_events.settings import Settings
from gothi_rules.values import amount_text

_WINTER = 12
_HOUR = 3600


def run_demo(settings: Settings) -> None:
    console = Console(markup=False, highlight=False, emoji=False)

    async def demo(folder: str) -> None:
        async with AsyncExitStack() as stack:
            chain, operator = stack.enter_context(local_chain()), Account.create()
            chain.give_gas(operator.address)
            node = Client.at(chain.url)
            coin = await to_thread(deploy, node, Signer(node, operator), games_per_day=100)
            story = Story(console, chain, coin)
            story.tell_terms()
            apart = _apart_from(
                settings,
                data=Path(folder),
                chain_url=chain.url,
                chain_contract=coin.address,
                chain_key=operator.key.hex(),
            )
            url, _ = await stack.enter_async_context(whole_system(apart))
            visitor, *clients = [
                await stack.enter_async_context(AsyncClient(url)) for _ in range(8)
            ]
            await story.tell(visitor, [Person(it) for it in clients])

    with TemporaryDirectory(prefix="gothi-demo-") as folder:
        run(demo(folder), settings)


def _apart_from(real: Settings, **own: Any) -> Settings:
    """Every setting is given, so that none of a real server or chain comes from the environment."""
    fields = Settings.model_fields.items()
    given = {name: it.get_default(call_default_factory=True) for name, it in fields}
    given |= {"nats_server": real.nats_server, "port": 0, "shards": 1, "turn_limit": _WINTER}
    given |= {"dispute_window_seconds": 0, "queue_batch_seconds": 0, "chain_poll_seconds": 0.25}
    return Settings(**given | own)


@dataclass
class Story:
    console: Console
    chain: LocalChain
    coin: Coin

    def tell_terms(self) -> None:
        self._chapter("The contract")
        self.console.print(f"GothiCoin is deployed at {self.coin.address},")
        self.console.print("on a throw-away chain inside this process.")
        for line in terms_of(self.coin):
            self.console.print(f"  {line}")

    async def tell(self, visitor: AsyncClient, people: Sequence[Person]) -> None:
        await self._play(visitor, people)
        winner = await self._count(visitor, people)
        await self._withdraw(visitor, winner)

    async def _play(self, visitor: AsyncClient, people: Sequence[Person]) -> None:
        self._chapter("The game")
        await until(visitor.chain.status, "the bridge")
        await together([it.arrive(f"Player {n}") for n, it in enumerate(people, 1)])
        self.console.print("Seven players link their wallets, and queue for a standard game.")
        self._aside(f"The bots' policy plays for them, and winter comes early: in turn {_WINTER}.")
        game, *_ = await together([it.queue() for it in people])
        await together([self._follow(visitor, game), *(it.play(game) for it in people)])

    async def _follow(self, visitor: AsyncClient, game: str) -> None:
        async for item in visitor.feed(game):
            match item.data:
                case feed.ReportPublished(turn=turn, headline=headline):
                    self.console.print(f"  Turn {turn:>2}  {headline}")
                case feed.GameEnded(ending=ending):
                    if not ending.payout:
                        raise Failure("Nobody won this game. Run the demo again.")
                    self.console.print(f"The game ends: {ending.kind}.")

    async def _count(self, visitor: AsyncClient, people: Sequence[Person]) -> Person:
        """Returns the one who won most."""
        self._chapter("The checkpoint")
        self._aside("Winnings vest at once here. A real server waits for disputes first.")
        await self._wind(_HOUR, "to make room under the cap")
        await self._posted(visitor, 1)
        self.console.print("The game counts, and the bridge posts checkpoint 1, with these leaves:")
        won = []
        for person in people:
            for proof in (await visitor.chain.proofs(person.wallet)).proofs:
                won.append((proof.balance, person))
        won.sort(key=lambda it: -it[0])
        for balance, person in won:
            self.console.print(f"  {person.gothi:<10}{person.wallet}  {amount_text(balance)} GTH")
        (kept,) = (await visitor.chain.proofs(CUSTODY)).proofs
        self.console.print(f"  {'custodial':<10}{CUSTODY}  {amount_text(kept.balance)} GTH")
        return won[0][1]

    async def _withdraw(self, visitor: AsyncClient, winner: Person) -> None:
        self._chapter("The withdrawal")
        coin, name = self.coin, winner.gothi
        amount = (await winner.client.coins.wallet()).vested
        await winner.client.chain.withdraw(amount)
        self.console.print(f"{name} withdraws {amount_text(amount)} GTH.")
        await self._wind(coin.terms.challenge_seconds, "in which nobody challenges")
        minted = amount_text((await self._posted(visitor, 2)).supply)
        self.console.print(f"Checkpoint 1 is final, and the contract has minted {minted} GTH.")
        self.console.print("The bridge posts checkpoint 2, which has the withdrawal.")
        await self._wind(coin.terms.challenge_seconds, "in which nobody challenges")
        await self._posted(visitor, 3)
        (proof,) = (
            it for it in (await visitor.chain.proofs(winner.wallet)).proofs if it.withdrawal
        )
        self.console.print(f"Checkpoint 2 is final. {name} fetches the proof, and claims.")
        await to_thread(self.chain.give_gas, winner.wallet)
        claim = claiming(proof.checkpoint, branch_of(winner.wallet, proof))
        receipt = await to_thread(
            Signer(coin.client, winner.key).transact, coin.address, claim.data
        )
        self.console.print(
            f"The contract checks it and pays, for {int(receipt['gasUsed'], 16):,} gas."
        )
        tokens = coins(await to_thread(coin.view, "balanceOf", winner.wallet))
        self.console.print(f"\nbalanceOf({winner.wallet}) = {tokens}", style="bold green")

    async def _posted(self, visitor: AsyncClient, number: int) -> Chain:
        async def posted() -> Chain | None:
            chain = await visitor.chain.status()
            return chain if chain.pending and chain.pending.number == number else None

        return await until(posted, f"checkpoint {number}")

    async def _wind(self, seconds: int, why: str) -> None:
        self._aside(f"The chain's clock is wound forward by {duration(seconds)}, {why}.")
        await to_thread(self.chain.wind, seconds)

    def _chapter(self, title: str) -> None:
        self.console.print()
        self.console.rule(title, align="left", style="yellow")

    def _aside(self, text: str) -> None:
        self.console.print(text, style="dim")
