"""`gothi admin moderator`: the first one, who can then appoint the others."""

from gothi_cli.admin.reaching import operate
from gothi_events.desk.requests import OPERATOR, SetModerator
from gothi_events.requests import FindPerson
from gothi_events.settings import Settings
from gothi_runtime.bus import Bus


def run_moderator(name: str, dismiss: bool, settings: Settings) -> None:
    async def work(bus: Bus) -> str:
        person = await bus.ask(FindPerson(name=name.encode(errors="replace").decode()))
        await bus.ask(SetModerator(player=OPERATOR, target=person.id, appointed=not dismiss))
        return f"{person.name!r} ({person.id})"

    who = operate(work, settings)
    print(f"{who} is no moderator." if dismiss else f"{who} is a moderator. The desk is at /desk.")
