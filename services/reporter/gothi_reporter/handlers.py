from gothi_events.api import Message, Page
from gothi_events.game import ReportWritten
from gothi_events.progress import comm_name, under_way
from gothi_events.requests import GetReport, ListPrintedLines
from gothi_events.rpc import Refused
from gothi_reporter.state import Newsroom
from gothi_reporter.tables import ISSUES, LINES, REPORTS
from gothi_runtime.owner import Owner
from gothi_runtime.tables import Place


async def report(owner: Owner[Newsroom], request: GetReport) -> ReportWritten:
    newsroom = under_way(await owner.state(request.game))
    return await _issue(owner, newsroom, request.game, request.turn)


async def printed_lines(owner: Owner[Newsroom], request: ListPrintedLines) -> Page[Message]:
    newsroom = under_way(await owner.state(request.game))
    issue = await _issue(owner, newsroom, request.game, request.turn)
    comm = newsroom.comm_between(request.between)
    turns = [
        turn
        for it in issue.account.published
        if comm_name(*it.between) == comm
        for turn in range(it.first_turn, request.turn + 1)
    ]
    after = Place.parse(request.after)
    lines = await owner.page(LINES, request.game, comm, chapters=turns, after=after)
    return Page[Message](items=lines.items, next=lines.next)


async def _issue(owner: Owner[Newsroom], newsroom: Newsroom, game: str, turn: int) -> ReportWritten:
    if not 1 <= turn <= newsroom.last_report:
        raise Refused(404, "no_report", f"The Report of turn {turn} is not out.")
    return (await owner.page(REPORTS, game, ISSUES, chapters=[turn])).items[0]
