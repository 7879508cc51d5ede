"""`gothi chain verify`, `challenge`, `claim` and `exit`. They need a node and a file alone."""

from collections.abc import Callable, Sequence
from pathlib import Path

from gothi_chain.contract import Coin
from gothi_chain.errors import Reverted
from gothi_chain.node import Client
from gothi_chain.transactions import Signer
from gothi_cli.bot.access import find_server
from gothi_cli.bot.telling import tell, warn
from gothi_cli.chain.advice import Urgency, next_run
from gothi_cli.chain.fetching import fetch
from gothi_cli.chain.given import given_address, given_key, given_node
from gothi_cli.chain.proof_file import ProofFile, subject_of
from gothi_cli.chain.standing import Standing
from gothi_cli.chain.steps import Step, challenging, next_claim, next_step
from gothi_cli.chain.watch import Watch
from gothi_cli.chain.wording import moment
from gothi_cli.configuration import read_settings
from gothi_cli.failure import Failure
from gothi_cli.text import name_of
from gothi_events.chain.api import Proofs
from gothi_events.chain.values import CUSTODY
from gothi_rules.values import amount_text


def run_verify(
    paths: Sequence[str],
    node: str | None,
    server: str | None,
    wallet: str | None,
    contract: str | None,
) -> int:
    client = given_node(read_settings(chain_url=node))
    server = server and find_server(server, None)
    wallet, contract = given_address(wallet, "--wallet"), given_address(contract, "--contract")
    file = _file_of(paths, client, wallet, contract)
    watch = Watch(client, file)
    sent = None
    try:
        sent = fetch(server, file.saved) if server else None
    except Failure as failure:
        warn(f"The server {failure}. The check goes on without it.")
    urgency = watch.report(it := watch.look(sent.proofs if sent else ()))
    listed = sent.withdrawals if sent else ()
    if waiting := next((one for one in listed if one.status == "waiting"), None):
        tell(
            f"The server says that a withdrawal of {amount_text(waiting.amount)} GTH waits for its "
            "next checkpoint. Until then it is part of the balance."
        )
    if urgency:
        return 1
    again = f" Check again before {moment(it.look_by, it.status.block.time)}."
    tell("All is well." + again * (not it.status.frozen_at))
    return 0


def _file_of(
    paths: Sequence[str], client: Client, wallet: str | None, contract: str | None
) -> ProofFile:
    path = paths[0]
    if len(paths) == 1 and path != "-" and "://" not in path and not Path(path).exists():
        if not wallet or not contract:
            raise Failure(
                f"There is no {path}. To make it, give --wallet and --contract. "
                "The server's page of the supply has the contract's address."
            )
        empty = Proofs(**Coin.at(client, contract).domain._asdict(), wallet=wallet, proofs=())
        return ProofFile(path, empty, [], is_new=True)
    saved = (file := ProofFile.read(paths)).saved
    if wallet not in (None, saved.wallet) or contract not in (None, saved.contract):
        raise Failure(f"{name_of(path, capital=True)} is of {subject_of(saved)}. Name another.")
    return file


def run_challenge(paths: Sequence[str], node: str | None, key_file: Path | None) -> None:
    watch, signer = _with_key(paths, node, key_file)
    if not (it := watch.look()).is_challenging:
        if refusal := _why_not_challenge(it):
            raise Failure(refusal)
        _send(watch, signer, challenging(it, it.grievance.branch if it.grievance else it.final))
        it = watch.look()
    watch.report(it)
    if it.is_challenging:
        tell(f"Run `gothi chain verify` before {moment(it.look_by, it.status.block.time)}.")


def _why_not_challenge(it: Standing) -> str | None:
    status = it.status
    if it.wallet == CUSTODY:
        return "The custodial leaf cannot challenge."
    if status.frozen_at:
        return "The chain is frozen. Take your coins with `gothi chain exit`."
    if not status.pending:
        return "No checkpoint is pending, so there is nothing to challenge."
    if not it.may_challenge:
        ended = moment(status.challenge_until(it.terms), status.block.time)
        return f"The time to challenge checkpoint {status.posted} ended at {ended}."
    if it.owed or it.final.leaf.spent or it.grievance:
        return None
    if it.is_stale:
        return (
            f"A challenge needs your proof of the last final checkpoint, {status.final}. "
            "Name a newer file too, or fetch it with `gothi chain verify --server URL`."
        )
    return f"The file shows nothing that checkpoint {status.posted} owes this wallet."


def run_claim(paths: Sequence[str], node: str | None, key_file: Path | None) -> None:
    watch, signer = _with_key(paths, node, key_file)
    if not (it := watch.look()).claimable:
        raise Failure(
            "The file has no withdrawal that is final and unclaimed. "
            "`gothi chain verify --server URL` fetches new proofs, and shows what is on its way."
        )
    watch.report(_take_steps(watch, signer, it, next_claim))


def run_exit(paths: Sequence[str], node: str | None, key_file: Path | None) -> int:
    watch, signer = _with_key(paths, node, key_file)
    urgency = watch.report(it := _take_steps(watch, signer, watch.look(), next_step))
    if closing := next_run(it):
        tell(closing)
    return int(urgency == Urgency.ACT)


def _take_steps(
    watch: Watch, signer: Signer, it: Standing, choose: Callable[[Standing], Step | None]
) -> Standing:
    tried: dict[Step, Reverted | None] = {}
    while (step := choose(it)) and step not in tried:
        tried[step] = None
        try:
            _send(watch, signer, step)
        except Reverted as refusal:  # as a rule, somebody else has just done it
            tried[step] = refusal
        it = watch.look()
    if step:
        raise tried[step] or Failure("The node does not show the last step yet. Run this again.")
    return it


def _with_key(
    paths: Sequence[str], node: str | None, key_file: Path | None
) -> tuple[Watch, Signer]:
    """Any key may pay the gas for the custodial leaf, whose custodian may be a contract."""
    client = given_node(read_settings(chain_url=node))
    watch = Watch(client, ProofFile.read(paths))
    whose = "a key that has gas" if watch.wallet == CUSTODY else f"the key of {watch.wallet}"
    signer = Signer(client, given_key(key_file, whose))
    if watch.wallet not in (CUSTODY, signer.address):
        raise Failure(f"The key is that of {signer.address}, and the file is of {watch.wallet}.")
    return watch, signer


def _send(watch: Watch, signer: Signer, step: Step) -> None:
    receipt = signer.transact(watch.coin.address, step.data)
    tell(f"{step.done} The transaction is {receipt['transactionHash']}.")
