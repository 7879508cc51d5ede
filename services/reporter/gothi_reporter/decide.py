from datetime import datetime

from gothi_events.game import ReportWritten
from gothi_reporter.prose import write_report
from gothi_reporter.state import Newsroom
from gothi_rules import public_account
from gothi_runtime.tasks import AT_ONCE


def due(newsroom: Newsroom) -> datetime | None:
    return AT_ONCE if newsroom.pending and newsroom.written < newsroom.pending.turn else None


def written(newsroom: Newsroom) -> ReportWritten:
    assert newsroom.pending
    account = public_account(newsroom.position, newsroom.pending)
    return write_report(account, newsroom.memory, newsroom.start.ruleset.turn_limit)
