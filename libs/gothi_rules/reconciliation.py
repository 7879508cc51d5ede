"""Section R: the stages of a turn, in the order in which they run."""

from collections.abc import Callable, Iterable, Mapping

from gothi_rules import combat
from gothi_rules.endings import ending, silent_turns
from gothi_rules.names import identify_all, pair, pairs_in_order
from gothi_rules.outcome import March, Outcome
from gothi_rules.position import Comm, Longhouse, Pledge, Points, Position, comm_of
from gothi_rules.results import Gift
from gothi_rules.sheet import Sheet, check_sheet
from gothi_rules.turn import Turn
from gothi_rules.values import Pair, Refusal, assembled


def skalds(turn: Turn, *, after_gifts: bool = False) -> None:
    """R9."""
    for gothi, order in turn.skalds.items():
        if order.after_gifts == after_gifts and order.resolve(turn, gothi):
            turn.succeeded.add(gothi)


def gifts(turn: Turn) -> None:
    """R10. Each giver is judged on the board as the battles left it."""
    board = dict(turn.board)
    for giver, sheet in turn.sheets.items():
        if not sheet.gifts:
            continue
        held = {name for name, house in board.items() if house.owner == giver}
        arriving = {n for n, to in sheet.gifts.items() if n in held and to in turn.living}
        if arriving == held:
            arriving = set()
        for name in turn.start.gothi:
            if receiver := sheet.gifts.get(name):
                lapsed = name not in arriving
                turn.gifts.append(
                    Gift(longhouse=name, giver=giver, receiver=receiver, lapsed=lapsed)
                )
                if not lapsed:
                    turn.board[name] = Longhouse(
                        owner=receiver, compromised=board[name].compromised
                    )


def puppeth(turn: Turn) -> None:
    """P1, which asks what the captor holds after R10."""
    skalds(turn, after_gifts=True)


Stage = Callable[[Turn], None]

# A change that alters any outcome is a new revision, and the old ones stay to replay old logs.
REVISIONS: dict[int, tuple[Stage, ...]] = {
    1: (
        combat.support,
        combat.hedge,
        combat.stretch,
        combat.battles,
        combat.berserker,
        combat.the_vanquished,
        skalds,
        gifts,
        puppeth,
    )
}
REVISION = max(REVISIONS)


def check_revision(revision: int) -> None:
    if revision not in REVISIONS:
        raise Refusal("unknown_revision", f"This version has no revision {revision} of the rules.")


def reconcile(
    position: Position,
    sheets: Mapping[str, Sheet],
    *,
    stand_ins: Iterable[str] = (),
    revision: int = REVISION,
) -> Outcome:
    """Play one turn. Raises `Refusal` if a sheet is illegal.

    `stand_ins` are the Gothi whom a bot plays for a leaver. Their sheets break no silence (E3).
    """
    check_revision(revision)
    senders = zip(identify_all(sheets, position.gothi), sheets.values(), strict=True)
    checked = {gothi: check_sheet(position, gothi, sheet) for gothi, sheet in senders}
    standing_in = identify_all(stand_ins, position.gothi) if stand_ins else ()
    return reconcile_checked(position, checked, standing_in, revision)


def reconcile_checked(
    position: Position,
    sheets: Mapping[str, Sheet],
    stand_ins: Iterable[str] = (),
    revision: int = REVISION,
) -> Outcome:
    """`reconcile`, for sheets that `check_sheet` has given for this very position."""
    turn = Turn(position, sheets, stand_ins)
    for stage in REVISIONS[revision]:
        stage(turn)

    end = ending(turn)
    return assembled(
        Outcome,
        {
            "revision": revision,
            "turn": position.turn,
            "sheets": turn.sheets,
            "battles": {
                name: turn.battles[name] for name in position.gothi if name in turn.battles
            },
            "vanquished": turn.vanquished,
            "kinsmen": {company: _march(turn, company) for company in turn.orders},
            "skalds": {gothi: gothi in turn.succeeded for gothi in turn.skalds},
            "gifts": tuple(turn.gifts),
            "disrupted": pairs_in_order(turn.disrupted),
            "published": tuple([turn.published[ends] for ends in pairs_in_order(turn.published)]),
            "grants": turn.grants,
            "ending": end,
            "position": _next_position(turn, ended=end is not None),
        },
    )


def _march(turn: Turn, company: str) -> March:
    gothi, order = turn.holder[company], turn.orders[company]
    succeeded = turn.company_succeeded(company)
    return assembled(March, {"gothi": gothi, "order": order, "succeeded": succeeded})


def _next_position(turn: Turn, *, ended: bool) -> Position:
    """R11."""
    start = turn.start
    speaking = {*turn.living, *turn.puppets}
    comms = {
        ends: _carried_over(turn.comms[ends]) if ends in turn.comms else comm_of(ends)
        for ends in pairs_in_order(turn.comms.keys() | turn.opened)
        if speaking.issuperset(ends)
    }
    return assembled(
        Position,
        {
            "gothi": start.gothi,
            "seed": start.seed,
            "turn": start.turn + 1,
            "pot": start.pot,
            "ruleset": start.ruleset,
            "longhouses": turn.board,
            "points": _points(turn),
            "comms": tuple(comms.values()),
            "known": {gothi: _known(turn, gothi, comms) for gothi in turn.living},
            "pledges": _pledges(turn, comms),
            "disrupted": pairs_in_order(turn.disrupted & comms.keys()),
            "taps": {
                spy: ends for spy, ends in turn.taps.items() if spy in turn.living and ends in comms
            },
            "puppets": turn.puppets,
            "ruses": {} if ended else turn.ruses,  # the last Report tells the truth
            "silent_turns": silent_turns(turn),
        },
    )


def _carried_over(comm: Comm) -> Comm:
    if not comm.lines:
        return comm
    return comm_of(comm.between, 0, comm.earlier_lines + comm.lines)


def _points(turn: Turn) -> dict[str, Points]:
    """S7."""
    points = dict(turn.start.points)
    for gothi in turn.succeeded:
        if (order := turn.skalds[gothi]).points:
            points[gothi] = points[gothi].plus(order.tree, order.points)
    return points


def _known(turn: Turn, gothi: str, comms: Mapping[Pair, Comm]) -> tuple[Pair, ...]:
    """S5."""
    known = {*turn.start.known.get(gothi, ()), *turn.learned.get(gothi, ()), *turn.published}
    return tuple([ends for ends in comms if ends in known and gothi not in ends]) if known else ()


def _pledges(turn: Turn, comms: Mapping[Pair, Comm]) -> dict[str, dict[str, Pledge]]:
    pledges: dict[str, dict[str, Pledge]] = {}
    standing = turn.start.pledges
    for giver in turn.start.gothi:
        sheet = turn.sheets.get(giver)
        given = standing.get(giver, {}) | (sheet.pledges if sheet else {})
        for receiver, level in given.items():
            if level != "contact" and pair(giver, receiver) in comms:
                pledges.setdefault(giver, {})[receiver] = level
    return pledges
