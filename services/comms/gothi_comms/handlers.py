from gothi_comms import decide
from gothi_comms.state import Comms
from gothi_comms.tables import LINES
from gothi_events.api import Message, Page
from gothi_events.game import PhaseStarted
from gothi_events.progress import as_message, under_way
from gothi_events.requests import ListMessages, SendMessage
from gothi_events.settings import Settings
from gothi_runtime.owner import Owner
from gothi_runtime.tables import Place


async def send(settings: Settings, owner: Owner[Comms], request: SendMessage) -> Message:
    event = await owner.command(
        request,
        request.game,
        lambda comms: decide.send(under_way(comms), request, settings),
        fence=PhaseStarted.TOPIC,
    )
    assert event
    return as_message(event)


async def messages(owner: Owner[Comms], request: ListMessages) -> Page[Message]:
    comms = under_way(await owner.state(request.game))
    comm = comms.comm_between(request.between)
    turns = decide.readable_turns(comms, request.player, comm)
    after = Place.parse(request.after)
    lines = await owner.page(LINES, request.game, comm, chapters=turns, after=after)
    return Page[Message](items=lines.items, next=lines.next)
