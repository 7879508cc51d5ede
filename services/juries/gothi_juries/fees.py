"""A case's payments. Each follows from its events alone, so asking again asks for the same."""

from collections.abc import Iterator
from typing import NamedTuple

from gothi_events.coins.requests import Leg
from gothi_events.ledger import DEVELOPERS, Purpose, escrow_account, player_account
from gothi_juries.case import Case, Round
from gothi_juries.verdicts import appeal_won


class Owed(NamedTuple):
    step: str
    legs: tuple[Leg, ...]


def next_payment(case: Case) -> Owed | None:
    return next((it for it in _payments(case) if it.legs and it.step not in case.payments), None)


def bond_posted(case: Case) -> int:
    return case.brought.bond_millionths if case.payments.get("bond") else 0


def bond_lost(case: Case) -> bool:
    return case.decided is not None and case.decided.outcome in ("not_guilty", "own_words")


def deposit_posted(case: Case) -> int:
    paid = case.appeal and case.payments.get(case.deposit_step)
    return case.appeal.deposit_millionths if case.appeal and paid else 0


def fees_paid(case: Case, number: int) -> bool | None:
    """Of a round, from 1. None while nobody has tried to pay them."""
    return case.payments.get(f"fees-{number}-again", case.payments.get(f"fees-{number}"))


def _payments(case: Case) -> Iterator[Owed]:
    escrow, accuser = escrow_account(case.id), case.brought.complaint.accuser
    if accuser:
        bond = _leg("bond", player_account(accuser), escrow, case.brought.bond_millionths)
        yield Owed("bond", bond)
    if case.rounds and case.rounds[0].reached:
        yield Owed("fees-1", _fees(case, case.rounds[0], DEVELOPERS))
    if appeal := case.appeal:
        deposit = _leg("bond", player_account(appeal.appellant), escrow, appeal.deposit_millionths)
        yield Owed(case.deposit_step, deposit)
    if not case.decided:
        return
    if accuser and bond_lost(case):
        yield Owed("bond-settled", _leg("forfeit", escrow, DEVELOPERS, bond_posted(case)))
    elif accuser:
        back = _leg("refund", escrow, player_account(accuser), bond_posted(case))
        yield Owed("bond-settled", back)
    yield from _appeal_payments(case)
    if case.payments.get("fees-1") is False:  # a forfeit or a lost bond may have filled the fund
        yield Owed("fees-1-again", _fees(case, case.rounds[0], DEVELOPERS))


def _appeal_payments(case: Case) -> Iterator[Owed]:
    if not case.appeal:
        return
    escrow, appellant = escrow_account(case.id), player_account(case.appeal.appellant)
    deposit, cost = deposit_posted(case), case.brought.fee_millionths * len(case.round.votes)
    his_to_pay = 0 if appeal_won(case) else min(cost, case.appeal.deposit_millionths)
    if not deposit:  # he was heard on credit, and may have the coins by now
        yield Owed("costs", _leg("jury_fee", appellant, DEVELOPERS, his_to_pay))
    from_deposit = deposit >= his_to_pay == cost
    yield Owed("fees-2", _fees(case, case.round, escrow if from_deposit else DEVELOPERS))
    left = deposit - cost if from_deposit else deposit
    yield Owed("deposit-settled", _leg("refund", escrow, appellant, left))


def _fees(case: Case, round: Round, payer: str) -> tuple[Leg, ...]:
    fee, jurors = case.brought.fee_millionths, sorted(round.votes)
    return tuple(leg for it in jurors for leg in _leg("jury_fee", payer, player_account(it), fee))


def _leg(purpose: Purpose, source: str, destination: str, millionths: int) -> tuple[Leg, ...]:
    if not millionths:
        return ()
    return (Leg(purpose=purpose, source=source, destination=destination, millionths=millionths),)
