"""What a wallet has, and what its owner must do by when, in plain words. Pure."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from gothi_chain.owing import coins
from gothi_chain.tree import Leaf
from gothi_cli.chain.standing import Grievance, Standing
from gothi_cli.chain.wording import moment
from gothi_events.chain.values import CUSTODY

_FETCH = "`gothi chain verify --server URL`"


class Urgency(IntEnum):
    NONE = 0
    WAIT = 1
    ACT = 2


class Advice(NamedTuple):
    urgency: Urgency
    text: str


def holdings(it: Standing) -> Iterator[str]:
    status, marks = it.status, it.marks
    if status.final:
        has = _leaf(it.final.leaf) if it.finals else _unproved(it.is_stale)
        is_paid = status.frozen_at and it.final.leaf.balance and not it.escapable
        paid = " The balance has been paid out." if is_paid else ""
        yield f"Checkpoint {status.final}, the last final one: {has}.{paid}"
    else:
        yield "No checkpoint is final yet."
    if status.pending:
        has = _leaf(it.pendings[0].leaf) if it.pendings else _unproved(it.is_stale or it.owed > 0)
        yield f"Checkpoint {status.posted}, pending: {has}."
    if not status.frozen_at:
        if waiting := marks.now.deposited - marks.posted.deposited:
            yield f"Deposited, and in no checkpoint yet: {coins(waiting)}."
        if it.is_leaving:
            yield "An exit is requested."
        latest = it.pendings or it.finals
        if latest and (unspent := it.signed - latest[0].leaf.spent) > 0:
            yield f"Signed for and not spent: {coins(unspent)}, which the operator can still debit."
    holder = f"the custodian, {it.terms.custodian}" if it.wallet == CUSTODY else "the wallet"
    yield f"Tokens held by {holder}: {coins(it.tokens)}."


def _unproved(is_missed: bool) -> str:
    return "no proof" if is_missed else "no coins that the file knows of"


def _leaf(leaf: Leaf) -> str:
    withdrawal = f", a withdrawal of {coins(leaf.withdrawal)}" if leaf.withdrawal else ""
    spent = f", {coins(leaf.spent)} spent in all" if leaf.spent else ""
    return f"a balance of {coins(leaf.balance)}{withdrawal}{spent}"


def advice(it: Standing) -> Iterator[Advice]:
    if it.is_stale:
        proved = f"its last proof is of {it.last_proved}" if it.last_proved else "it has no proof"
        yield Advice(
            Urgency.ACT,
            f"The file is older than the last final checkpoint, {it.status.final}: {proved}. "
            "Without a newer one you can neither defend your balance nor escape with it. "
            f"Name a newer file too, or fetch the proof now with {_FETCH}.",
        )
    if it.lost and not it.status.frozen_at:
        yield Advice(
            Urgency.WAIT,
            f"Checkpoint {it.status.final} took {coins(it.lost)} from this wallet, and has become "
            "final. The operator cheats: take out what is left with `gothi chain exit`.",
        )
    if it.status.frozen_at:
        yield _frozen(it)
    elif it.may_freeze and it.is_inside and not it.is_stale:
        yield Advice(
            Urgency.ACT,
            "The operator has left a challenge unanswered or been silent too long, so anyone may "
            "freeze the chain. Run `gothi chain exit` to do so and take your coins.",
        )
    elif it.is_challenging:
        yield Advice(Urgency.WAIT, awaiting_answer(it))
    elif grievance := it.grievance:
        yield Advice(Urgency.ACT, _aggrieved(it, grievance))
    if claimable := sum(branch.leaf.withdrawal for _, branch in it.claimable):
        yield Advice(
            Urgency.NONE,
            f"Withdrawals of {coins(claimable)} can be claimed, with no deadline, so keep this "
            "file. The Wallet page claims them, and so does `gothi chain claim`.",
        )
    if not (it.finals or it.is_stale or it.is_inside or it.refundable) and it.status.final:
        yield Advice(
            Urgency.NONE,
            f"The file shows no balance. If you have won coins since it was saved, use {_FETCH}.",
        )


def awaiting_answer(it: Standing) -> str:
    until = moment(it.status.answer_until(it.terms), it.status.block.time)
    return (
        f"Your challenge keeps checkpoint {it.status.posted} from becoming final. The operator "
        f"must answer by {until}, which gives you the proof. If he does not, `gothi chain exit` "
        "can then freeze the chain and take your coins."
    )


def _frozen(it: Standing) -> Advice:
    frozen = f"The chain is frozen for ever, at checkpoint {it.status.final}."
    if it.status.posted > it.status.final:
        frozen += f" Checkpoint {it.status.posted} is void, with all that it paid or took."
    if left := it.refundable + sum(branch.leaf.balance for branch in it.escapable):
        return Advice(
            Urgency.ACT, f"{frozen} Run `gothi chain exit` for your {coins(left)}, at any time."
        )
    return Advice(Urgency.NONE, frozen)


def _aggrieved(it: Standing, grievance: Grievance) -> str:
    number = it.status.posted
    until = moment(it.status.challenge_until(it.terms), it.status.block.time)
    if grievance.fault:
        wrong = f"Checkpoint {number} short-changes this wallet: {grievance.fault}."
        if it.may_challenge:
            return f"{wrong} Run `gothi chain challenge` before {until}."
        return (
            f"{wrong} The time to challenge it ended at {until}. Only a freeze can stop it now: "
            "run `gothi chain exit`, which freezes the chain if that comes to be allowed."
        )
    lacking = f"You have no proof of the pending checkpoint, {number}. Fetch it with {_FETCH}"
    if it.may_challenge:
        return f"{lacking}. Failing that, run `gothi chain challenge` before {until}."
    if it.wallet == CUSTODY:
        return f"{lacking}: it can be final from {until}, and this leaf cannot challenge."
    return f"{lacking}: the time to challenge it ended at {until}."


def next_run(it: Standing) -> str:
    """Of `gothi chain exit`, once it has done all that it can."""
    status, now = it.status, it.status.block.time
    if not it.is_inside:
        return "" if it.is_stale else "Nothing is left to take out."
    if it.wallet == CUSTODY:
        waits = "The custodial leaf is paid only after a freeze."
    elif it.grievance or status.open_challenges:
        waits = ""
    elif status.pending:
        final_at = moment(status.challenge_until(it.terms), now)
        waits = f"Checkpoint {status.posted} can be made final from {final_at}."
    else:
        waits = "The operator must now post a checkpoint that withdraws your coins."
    if it.freezable_at and not it.is_challenging and not it.is_stale:
        frozen = moment(it.freezable_at, now)
        waits += f" If the operator does no more, a freeze is allowed from {frozen}."
    return f"{waits} Run this again before {moment(it.look_by, now)}.".strip()
