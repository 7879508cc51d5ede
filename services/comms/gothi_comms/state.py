from gothi_comms.mutes import Mute, Mutes, Place
from gothi_comms.tables import LINES
from gothi_events.conduct import CONDUCT, MessageStopped, SenderMuted, SenderUnmuted
from gothi_events.envelope import Event
from gothi_events.game import MessageSent, SeatReassigned
from gothi_events.progress import Progress, as_message, comm_name
from gothi_runtime.tables import Rows

TOPICS = Progress.TOPICS | {MessageSent.TOPIC, CONDUCT}


class Comms(Progress):
    written: dict[str, int] = {}
    """How many lines each Gothi has written this turn, under any name."""
    readable: dict[str, dict[str, set[int]]] = {}
    """For each Gothi and Comm, the turns whose lines he may read."""
    mutes: dict[str, Mutes] = {}
    stopped: dict[str, int] = {}
    """For each player, how many of his lines are recorded as stopped."""

    def turns_open_to(self, gothi: str, comm: str) -> set[int]:
        return self.readable.setdefault(gothi, {}).setdefault(comm, set())

    def next_place(self, one: str, other: str) -> Place:
        """Where a Comm's next line will be. In Solitary Analysis that is in the next turn."""
        return self.position.turn, self.lines_in((one, other))


def evolve(comms: Comms, event: Event, rows: Rows) -> None:
    if comms.advance(event):
        comms.written = {}
        position = comms.position
        for puppet, puppeteer in position.puppets.items():  # P3: history included
            for partner in position.partners(puppet):
                turns = comms.turns_open_to(puppeteer, comm_name(puppet, partner))
                turns.update(range(1, position.turn))
    match event.data:
        case MessageSent() as line:
            comms.written[line.author] = comms.written.get(line.author, 0) + 1
            comm, place = comms.place_of(line)
            rows.add(LINES, comm, place, as_message(event))
            for reader in line.readers:
                comms.turns_open_to(reader, comm).add(line.turn)
        case SenderMuted(gothi=gothi, sender=sender):
            begun = Mute(sender=sender, first=comms.next_place(gothi, sender))
            comms.mutes.setdefault(gothi, Mutes()).stretches.append(begun)
        case SenderUnmuted(gothi=gothi, sender=sender):
            while mute := comms.mutes.get(gothi, Mutes()).current(sender):
                mute.end = comms.next_place(gothi, sender)
        case MessageStopped(player=player):
            comms.stopped[player] = comms.stopped.get(player, 0) + 1
        case SeatReassigned(gothi=gothi):
            comms.written.pop(gothi, None)
