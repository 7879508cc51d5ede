from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field

from gothi_events.setting_types import DAY, Limit, Seconds
from gothi_rules.values import Amount

_JurySize = Annotated[int, Field(ge=1, le=99)]
_Fraction = Annotated[float, Field(ge=0, le=1)]
_Factor = Annotated[float, Field(ge=1, le=10**9)]


class JurySettings(BaseModel):
    case_bond: Amount = Decimal("0.1")
    jury_fee: Amount = Decimal("0.1")
    jury_size: _JurySize = 3
    appeal_jury_size: _JurySize = 7
    max_jury_pool: int = Field(1000, ge=99, le=10_000)  # it must fit in a bus message
    frequent_company_games: Limit = 3
    conduct_memory_seconds: Seconds = 30 * DAY
    case_answer_seconds: Seconds = DAY
    jury_commit_seconds: Seconds = 2 * DAY
    jury_reveal_seconds: Seconds = DAY
    case_ruling_seconds: Seconds = 7 * DAY
    case_appeal_seconds: Seconds = 2 * DAY
    case_suspension_seconds: Seconds = 7 * DAY
    case_context_lines: int = Field(3, ge=0, le=20)

    max_cited_lines: int = Field(10, ge=1, le=100)
    max_statement_chars: int = Field(2000, ge=1, le=10_000)
    max_cases_per_game: Limit = 3
    max_cases_per_week: Limit = 5
    max_case_revisions: Limit = 5

    signal_seating_games: Limit = 8
    signal_seating_share: _Fraction = 0.75
    signal_seating_factor: _Factor = 4
    signal_split_games: Limit = 3
    signal_split_share: _Fraction = 0.5
    signal_split_factor: _Factor = 2
    signal_timing_turns: int = Field(8, ge=4, le=10**9)
    signal_timing_seconds: Seconds = 0.15
    signal_stopped_messages: Limit = 3
    max_signals_per_game: int = Field(2, ge=0, le=28)
