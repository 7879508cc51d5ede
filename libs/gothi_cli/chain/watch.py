"""One look at a wallet: its file, the logs and a server's proofs, held against the contract."""

from collections.abc import Iterator, Sequence
from time import time

from gothi_chain.contract import Coin
from gothi_chain.node import Client
from gothi_cli.bot.telling import tell, warn
from gothi_cli.chain.advice import Advice, Urgency, advice, holdings
from gothi_cli.chain.evidence import Evidence
from gothi_cli.chain.proof_file import ProofFile, subject_of
from gothi_cli.chain.standing import Standing
from gothi_cli.chain.wording import duration
from gothi_cli.failure import Failure
from gothi_cli.text import name_of
from gothi_events.chain.api import Proof, Withdrawal
from gothi_rules.values import from_millionths

_MOST_LAG_SECONDS = 3600


class Watch:
    def __init__(self, client: Client, file: ProofFile) -> None:
        if (chain_id := client.number("eth_chainId")) != file.saved.chain_id:
            raise Failure(
                f"The node is of chain {chain_id}, and {name_of(file.path)} is of chain "
                f"{file.saved.chain_id}. Name a node of that chain."
            )
        self.coin = Coin.at(client, file.saved.contract)
        self.wallet = file.saved.wallet
        self._file = file
        self._troubles: list[str] = []

    def look(self, fetched: Sequence[Proof] = ()) -> Standing:
        """What it learns is saved. If that fails it goes on, since a deadline may be near."""
        status = self.coin.status()
        # At the same block as the logs, or an answer between the two would be challenged again.
        is_challenging = bool(self.coin.view("challenges", self.wallet, block=status.block)[0])
        evidence = Evidence(self.coin, self.wallet, status)
        doubtful = evidence.take(self._file.proofs)
        evidence.take_answers()
        if false := evidence.take(fetched):
            warn(f"The server's proof of {_checkpoints(false)} does not check out, and is ignored.")
        doubtful = [it for it in doubtful if evidence.would_matter(it)]  # the node may be at fault
        standing = Standing.of(evidence, is_challenging)
        self._troubles = list(_troubles(standing, doubtful))
        try:
            if self._file.keep([*evidence.needed(), *doubtful], _withdrawals(standing)):
                tell(f"Saved the proofs in {self._file.path}.")
        except Failure as failure:
            self._troubles.append(f"New proofs were not saved. {failure}")
        return standing

    def report(self, standing: Standing) -> Urgency:
        tell(f"At block {standing.status.block.number}, {subject_of(self._file.saved)} has:")
        for line in holdings(standing):
            tell(f"  {line}")
        told = [*(Advice(Urgency.ACT, it) for it in self._troubles), *advice(standing)]
        for it in told:
            tell(it.text)
        return max((it.urgency for it in told), default=Urgency.NONE)


def _troubles(standing: Standing, doubtful: Sequence[Proof]) -> Iterator[str]:
    status = standing.status
    if (lag := int(time()) - status.block.time) > _MOST_LAG_SECONDS:
        yield f"The node's last block is {duration(lag)} old, and so is all this. Try another node."
    if ahead := [it for it in doubtful if it.checkpoint > status.posted]:
        yield (
            f"The file has a proof of {_checkpoints(ahead)}, which the contract has not reached. "
            "The node is behind, or the proof is false. Try another node."
        )
    if false := [it for it in doubtful if it.checkpoint <= status.posted]:
        yield (
            f"The file's proof of {_checkpoints(false)} does not match the contract's root, so it "
            "is damaged or false. Name another copy too, or use `gothi chain verify --server URL`."
        )


def _checkpoints(proofs: Sequence[Proof]) -> str:
    first, *others = sorted({it.checkpoint for it in proofs})
    return f"checkpoint {str(first)[:20]}" + (f" (and {len(others)} more)" if others else "")


def _withdrawals(it: Standing) -> Iterator[Withdrawal]:
    """As a server would list them, but for those that no checkpoint has yet."""
    for number, (leaf, _) in (*it.claimable, *((it.status.posted, one) for one in it.pendings)):
        if leaf.withdrawal:
            status = "claimable" if number <= it.status.final else "pending"
            yield Withdrawal(
                checkpoint=number, amount=from_millionths(leaf.withdrawal), status=status
            )
