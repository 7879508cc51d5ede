"""The limits that a table and a tournament share."""

from decimal import Decimal

from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_events.terms import PHASES, Terms
from gothi_rules.values import amount_text


def check_phases(terms: Terms, settings: Settings) -> None:
    least, most = settings.min_phase_seconds, settings.max_phase_seconds
    for phase in PHASES if terms.format == "custom" else ():
        length, optional = terms.phases.length(phase), phase in ("order_entry", "reconciliation")
        if not (least <= length <= most or (optional and length == 0)):
            raise Refused(
                422,
                "phase_length",
                f"phases.{phase} must be {'0, or ' if optional else ''}from {least:g} to {most:g} "
                "seconds (GOTHI_MIN_PHASE_SECONDS, GOTHI_MAX_PHASE_SECONDS).",
            )


def check_stake(stake: Decimal | None, settings: Settings) -> None:
    if stake is not None and not settings.min_stake <= stake <= settings.max_stake:
        raise Refused(
            422,
            "stake_size",
            f"A stake is from {amount_text(settings.min_stake)} to "
            f"{amount_text(settings.max_stake)} GTH (GOTHI_MIN_STAKE, GOTHI_MAX_STAKE).",
        )
