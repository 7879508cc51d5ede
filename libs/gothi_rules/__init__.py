"""The rules of Gothi: pure and deterministic, with no I/O, no clock and no chance but the seed."""

from gothi_rules.account import Account, public_account
from gothi_rules.draws import draw
from gothi_rules.endings import share_by_holdings
from gothi_rules.outcome import Outcome
from gothi_rules.position import Position, Ruleset
from gothi_rules.reading import read_sheet
from gothi_rules.reconciliation import REVISION, reconcile
from gothi_rules.redaction import redact
from gothi_rules.sandbox import read_position, write_outcome
from gothi_rules.sheet import Options, Sheet, check_sheet, legal_options
from gothi_rules.values import Refusal
from gothi_rules.views import SeatView, board_view, seat_view

__all__ = [
    "REVISION",
    "Account",
    "Options",
    "Outcome",
    "Position",
    "Refusal",
    "Ruleset",
    "SeatView",
    "Sheet",
    "board_view",
    "check_sheet",
    "draw",
    "legal_options",
    "public_account",
    "read_position",
    "read_sheet",
    "reconcile",
    "redact",
    "seat_view",
    "share_by_holdings",
    "write_outcome",
]
