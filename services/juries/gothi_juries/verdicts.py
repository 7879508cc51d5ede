"""Who is drawn, what their votes come to, and who may appeal."""

from collections.abc import Collection

from gothi_events.juries.events import CaseDecided
from gothi_events.juries.votes import VOTES, Verdict, Vote
from gothi_events.standing import PenaltyKind
from gothi_juries.case import Case, Round
from gothi_rules.draws import draw


def pool_of(case: Case, eligible: Collection[str], most: int) -> tuple[str, ...]:
    """A pool must fit in an event. The lots that trim it take no seed, so each can check his."""
    return tuple(sorted(draw("", len(case.rounds), "pool", case.id, eligible, most)))


def jury_of(case: Case) -> tuple[str, ...]:
    round = case.round
    return tuple(draw(round.seed, len(case.rounds), "jury", case.id, round.pool, round.size))


def kept_from_judging(case: Case) -> set[str]:
    """The table, the parties, and whoever judged an earlier round."""
    kept = {*(case.table or ()), *case.parties}
    for earlier in case.rounds[:-1]:
        kept |= {*earlier.jurors, *([earlier.ruling.moderator] if earlier.ruling else [])}
    return kept


def severity(penalty: Vote | None) -> int:
    return VOTES.index(penalty) if penalty else 0


def tally(votes: Collection[Vote], size: int) -> tuple[Verdict, PenaltyKind | None]:
    """The penalty is the heaviest that a majority of the whole jury asked for at least."""
    majority = size // 2 + 1
    heaviest_first = sorted(votes, key=severity, reverse=True)
    if len(votes) >= majority and (carried := heaviest_first[majority - 1]) != "not_guilty":
        return "guilty", carried
    acquitted = heaviest_first.count("not_guilty") >= majority
    return "not_guilty" if acquitted else "no_majority", None


def verdict_of(case: Case) -> tuple[Verdict, PenaltyKind | None]:
    """Of the round that is ending. The accused cannot fare worse by his own appeal."""
    round = case.round
    if not round.referred:
        verdict, penalty = tally(round.votes.values(), round.size)
    elif round.ruling:
        verdict, penalty = tally([round.ruling.vote], 1)
    else:
        return "unheard", None
    if case.appeal and case.appeal.appellant == case.accused:
        penalty = min(penalty, _penalty(case.rounds[0]), key=severity)
    return verdict, penalty


def losers(case: Case, verdict: Verdict) -> list[str]:
    """Who has the one appeal against this round's verdict."""
    if len(case.rounds) > 1 or verdict == "unheard":
        return []
    return [case.accused] if verdict == "guilty" and case.accused else case.accusers


def may_appeal(case: Case) -> list[str]:
    if case.stage != "appeal" or not (reached := case.round.reached) or not reached.appeal_by:
        return []
    return [it for it in losers(case, reached.verdict) if it not in case.accepted]


def final(case: Case) -> CaseDecided:
    """An appeal that nobody heard leaves the first verdict standing."""
    reached = [it.reached for it in case.rounds if it.reached]
    last = next((it for it in reversed(reached) if it.verdict != "unheard"), reached[0])
    return CaseDecided(outcome=last.verdict, penalty=last.penalty)


def punished_before(case: Case, same_charge: Collection[Case]) -> bool:
    """Two cases can be decided at one moment, so the log's order says which of them punishes."""
    return any(penalties(it) and it.decided_seq < case.decided_seq for it in same_charge)


def appeal_won(case: Case) -> bool:
    """Whether the penalty moved the appellant's way, even if another case's takes its place."""
    assert case.appeal
    change = severity(final(case).penalty) - severity(_penalty(case.rounds[0]))
    return change < 0 if case.appeal.appellant == case.accused else change > 0


def penalties(case: Case) -> tuple[PenaltyKind, ...]:
    """A suspension or a ban takes the winnings too."""
    penalty = case.decided.penalty if case.decided else None
    if penalty in ("suspension", "ban"):
        return "forfeit", penalty
    return (penalty,) if penalty else ()


def _penalty(round: Round) -> PenaltyKind | None:
    return round.reached.penalty if round.reached else None
