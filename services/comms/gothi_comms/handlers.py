from gothi_comms import decide
from gothi_comms.contact import outside_contact
from gothi_comms.state import Comms
from gothi_comms.tables import LINES
from gothi_events.api import Message, Page
from gothi_events.conduct import ContactKind, MessageStopped
from gothi_events.game import PhaseStarted
from gothi_events.progress import as_message, under_way
from gothi_events.requests import ListMessages, SendMessage, SetMute
from gothi_events.rpc import Done, Refused
from gothi_events.settings import Settings
from gothi_runtime.owner import Owner
from gothi_runtime.tables import Place


async def send(settings: Settings, owner: Owner[Comms], request: SendMessage) -> Message:
    too_long = len(request.text) > settings.max_message_chars
    if not too_long and (kind := outside_contact(request.text)):
        raise await _stop(settings, owner, request, kind)
    event = await owner.command(
        request,
        request.game,
        lambda comms: decide.send(under_way(comms), request, settings),
        fence=PhaseStarted.TOPIC,
    )
    assert event
    if isinstance(event.data, MessageStopped):  # an empty text, under a stopped line's key
        raise decide.refusal_of_contact(event.data.kind, event.data.repeats)
    return as_message(event)


async def _stop(
    settings: Settings, owner: Owner[Comms], request: SendMessage, kind: ContactKind
) -> Refused:
    event = await owner.command(
        # An event keeps a hash of its request, from which a phone number could be worked out.
        request.model_copy(update={"text": ""}),
        request.game,
        lambda comms: decide.stop(under_way(comms), request, kind, settings),
        fence=PhaseStarted.TOPIC,
    )
    assert event and isinstance(event.data, MessageStopped)
    return decide.refusal_of_contact(event.data.kind, event.data.repeats)


async def messages(owner: Owner[Comms], request: ListMessages) -> Page[Message]:
    comms = under_way(await owner.state(request.game))
    comm = comms.comm_between(request.between)
    turns = decide.readable_turns(comms, request.player, comm)
    after, seat = Place.parse(request.after), comms.seat_of(request.player)
    lines = await owner.page(LINES, request.game, comm, chapters=turns, after=after)
    if seat != comms.seat_of(request.player):  # the page may have lines from after he lost it
        return await messages(owner, request)
    heard = [it for at, it in lines.entries if not decide.is_muted(comms, request.player, at, it)]
    return Page[Message](items=tuple(heard), next=lines.next)


async def set_mute(settings: Settings, owner: Owner[Comms], request: SetMute) -> Done:
    await owner.command(
        request,
        request.game,
        lambda comms: decide.set_mute(under_way(comms), request, settings),
        fence=PhaseStarted.TOPIC,
    )
    return Done()
