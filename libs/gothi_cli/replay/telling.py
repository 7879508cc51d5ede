"""A log, folded into a story."""

from gothi_cli.logs.reading import GameLog
from gothi_cli.replay.server import Server
from gothi_cli.replay.story import SPECTATOR, Story
from gothi_cli.replay.truth import Truth
from gothi_cli.replay.witness import Witness
from gothi_events.feed import GameEnded


def story_of(log: GameLog, viewer: str | None) -> Story:
    """As a Gothi or `SPECTATOR` saw the game, or with None as it was."""
    server = Server(log.events[0])
    teller: Truth | Witness
    teller = Witness(server, None if viewer == SPECTATOR else viewer) if viewer else Truth(server)
    for event in log.events[1:]:
        server.take_in(event)
        teller.follow(event)
    ending = server.feed(None, int(server.view(None).cursor) - 1)[0].data
    assert isinstance(ending, GameEnded)
    return Story(
        game=log.id,
        gothi=server.progress.position.gothi,
        viewer=viewer,
        chapters=tuple(teller.chapters),
        ending=ending,
    )
