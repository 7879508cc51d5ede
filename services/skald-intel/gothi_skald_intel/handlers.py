from gothi_events.api import IntelLine, Page
from gothi_events.game import Finding
from gothi_events.progress import comm_name, under_way
from gothi_events.requests import ListFindings, ListIntelLines
from gothi_runtime.owner import Owner
from gothi_runtime.tables import Place
from gothi_skald_intel import decide
from gothi_skald_intel.state import Bureau
from gothi_skald_intel.tables import DOSSIERS, LINES

_FINDINGS_A_PAGE = 20
_LINES_A_PAGE_BYTES = 150_000  # redaction's mark can be four times the size of a short name


async def findings(owner: Owner[Bureau], request: ListFindings) -> Page[Finding]:
    bureau = under_way(await owner.state(request.game))
    gothi = bureau.seat_of(request.player)
    filed = await owner.page(
        DOSSIERS,
        request.game,
        gothi or "",
        chapters=range(1, bureau.last_report + 1),
        after=Place.parse(request.after),
        limit=_FINDINGS_A_PAGE,
    )
    return Page[Finding](items=tuple(it.finding for it in filed.items), next=filed.next)


async def lines(owner: Owner[Bureau], request: ListIntelLines) -> Page[IntelLine]:
    bureau = under_way(await owner.state(request.game))
    turn = [request.turn] if request.turn <= bureau.last_report else []
    dossier = await owner.page(DOSSIERS, request.game, bureau.seated(request.player), chapters=turn)
    filed = next(iter(dossier.items), None)
    if not filed or not filed.citation:
        return Page[IntelLine](items=(), next=None)
    comm, after = comm_name(*filed.citation.between), Place.parse(request.after)
    stolen = await owner.page(
        LINES, request.game, comm, chapters=turn, after=after, most_bytes=_LINES_A_PAGE_BYTES
    )
    names = bureau.position.gothi
    items = tuple(decide.as_stolen(filed, at.number, line, names) for at, line in stolen.entries)
    return Page[IntelLine](items=items, next=stolen.next)
