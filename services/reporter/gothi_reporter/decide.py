from datetime import datetime

from gothi_events.game import ReportWritten
from gothi_reporter.prose import write_prose
from gothi_reporter.state import Newsroom
from gothi_rules import public_account
from gothi_runtime.tasks import AT_ONCE


def due(newsroom: Newsroom) -> datetime | None:
    return AT_ONCE if newsroom.pending and newsroom.written < newsroom.pending.turn else None


def written(newsroom: Newsroom) -> ReportWritten:
    """The prose is made from the public account alone, so it has no secret to let slip."""
    assert newsroom.pending
    account = public_account(newsroom.position, newsroom.pending)
    return ReportWritten(account=account, prose=write_prose(account))
