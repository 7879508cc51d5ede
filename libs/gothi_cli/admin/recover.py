"""`gothi admin recover`: the way back in for a player with no mail and no code."""

import sys

from gothi_cli.admin.reaching import operate
from gothi_cli.failure import inert
from gothi_events.accounts.requests import IssueRecoveryLink
from gothi_events.settings import Settings


def run_recover(name: str, settings: Settings) -> None:
    request = IssueRecoveryLink(name=name.encode(errors="replace").decode())
    link = operate(lambda bus: bus.ask(request), settings)
    site = str(settings.public_url or f"http://127.0.0.1:{settings.port}").rstrip("/")
    print(f"{site}/account/recovery#{link.code}")
    note = (
        f"Give it to {link.name} alone. It works once, until {link.expires_at:%Y-%m-%d %H:%M} UTC."
    )
    if not settings.public_url:
        note += f" If he does not reach the server at {site}, change that part."
    print(inert(note), file=sys.stderr)
