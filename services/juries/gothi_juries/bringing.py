"""Bringing a case. It is checked against its accuser's own view alone, so it tells him nothing."""

from datetime import timedelta

from sqlalchemy import or_, select

from gothi_events.game import GameEnded
from gothi_events.juries.events import CaseBrought, CitedLine, Complaint
from gothi_events.juries.requests import BringCase
from gothi_events.progress import by_the_rules
from gothi_events.requests import GetGame, ListMessages
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.subjects import stream_of
from gothi_juries.decide import check_length
from gothi_juries.state import Matter
from gothi_juries.tables import CASES
from gothi_rules.names import identify, pair
from gothi_rules.values import to_millionths
from gothi_runtime.owner import Owner
from gothi_runtime.tasks import utc_now


async def brought(settings: Settings, owner: Owner[Matter], request: BringCase) -> CaseBrought:
    check_length("statement", request.statement, settings)
    if len(request.lines) > settings.max_cited_lines:
        raise Refused(
            422,
            "too_many_lines",
            f"A case cites at most {settings.max_cited_lines} lines (GOTHI_MAX_CITED_LINES).",
        )
    view = await owner.bus.ask(GetGame(game=request.game, player=request.player))
    own, over = view.you.gothi if view.you else await _left_seat(owner, request), bool(view.ending)
    if over:
        await _check_window(settings, owner, request.game)
    with by_the_rules():
        against = identify(request.gothi, view.longhouses)
        lines = tuple(dict.fromkeys(_spelled(it, list(view.longhouses)) for it in request.lines))
    if against == own:
        raise Refused(422, "own_name", f"You are {own}. Name the Gothi whom you accuse.")
    # After the end he may know that the Gothi wrote under a puppet's name.
    if request.charge in ("abuse", "outside_contact") and not any(
        over or it.sender == against for it in lines
    ):
        raise Refused(422, "no_evidence", f"For this charge, cite a line that {against} sent.")
    await _check_limits(settings, owner, request, against)
    await _check_readable(owner, request, lines)
    return CaseBrought(
        game=request.game,
        charge=request.charge,
        complaint=Complaint(
            against=against, accuser=request.player, accuser_gothi=own, lines=lines
        ),
        bond_millionths=to_millionths(settings.case_bond),
        fee_millionths=to_millionths(settings.jury_fee),
    )


def _spelled(line: CitedLine, names: list[str]) -> CitedLine:
    sender, recipient = identify(line.sender, names), identify(line.recipient, names)
    return CitedLine(sender=sender, recipient=recipient, sent_at=line.sent_at)


async def _left_seat(owner: Owner[Matter], request: BringCase) -> str:
    """Who lost his seat to a substitute can bring a case once the game is over."""
    matter = await owner.state(request.game)
    if matter and matter.docket and (gothi := (matter.docket.table or {}).get(request.player)):
        return gothi
    raise Refused(403, "not_seated", "Only a player of a game can bring a case about it.")


async def _check_window(settings: Settings, owner: Owner[Matter], game: str) -> None:
    end = await owner.bus.log.last(stream_of(game), game, GameEnded.TOPIC)
    assert end
    last = end.event.time + timedelta(seconds=settings.dispute_window_seconds)
    if utc_now() > last:
        raise Refused(
            409,
            "window_closed",
            f"Cases about this game could be brought until {last:%Y-%m-%d %H:%M} UTC "
            "(GOTHI_DISPUTE_WINDOW_SECONDS).",
        )


async def _check_limits(
    settings: Settings, owner: Owner[Matter], request: BringCase, against: str
) -> None:
    c, week_ago = CASES.c, (utc_now() - timedelta(weeks=1)).timestamp()
    his = await owner.select(
        select(c.game, c.against, c.charge, c.stage, c.listed, c.brought_at).where(
            c.accuser == request.player, or_(c.game == request.game, c.brought_at > week_ago)
        )
    )
    here = [it for it in his if it.game == request.game]
    standing = [it for it in here if it.listed or it.stage != "closed"]
    if any((it.against, it.charge) == (against, request.charge) for it in standing):
        raise Refused(409, "already_brought", f"You have brought this charge against {against}.")
    if len(here) >= settings.max_cases_per_game:
        raise Refused(
            429,
            "too_many_cases",
            f"A player can bring {settings.max_cases_per_game} cases about one game "
            "(GOTHI_MAX_CASES_PER_GAME).",
        )
    if sum(it.brought_at > week_ago for it in his) >= settings.max_cases_per_week:
        raise Refused(
            429,
            "too_many_cases",
            f"A player can bring {settings.max_cases_per_week} cases a week "
            "(GOTHI_MAX_CASES_PER_WEEK).",
        )


async def _check_readable(
    owner: Owner[Matter], request: BringCase, lines: tuple[CitedLine, ...]
) -> None:
    missing = {(it.sender, it.recipient, it.sent_at): it for it in lines}
    for ends in {pair(it.sender, it.recipient) for it in lines if it.sender != it.recipient}:
        asking = ListMessages(game=request.game, player=request.player, between=ends)
        while True:
            page = await owner.bus.ask(asking)
            for it in page.items:
                missing.pop((it.sender, it.recipient, it.sent_at), None)
            if not (missing and page.next):
                break
            asking = asking.model_copy(update={"after": page.next})
    for line in missing.values():
        raise Refused(
            422,
            "unknown_line",
            f"You can read no line from {line.sender} to {line.recipient} with the `sent_at` "
            f"{line.sent_at.isoformat()}. Copy all three from the message.",
        )
