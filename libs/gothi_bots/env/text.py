"""A game as a spectator sees it, in a few lines."""

from gothi_rules import Account, Position, board_view
from gothi_rules.kinsmen import Support
from gothi_rules.values import amount_text


def as_text(position: Position, report: Account | None) -> str:
    rows = [("Longhouse", "held by", "its company", "his Skald")]
    for name, house in board_view(position).items():
        holder = (house.owner or "nobody") + ", compromised" * house.compromised
        rows.append((name, holder, _march(report, name), _skald(report, house.owner)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"After turn {position.turn - 1}" if position.turn > 1 else "Before turn 1"]
    lines += ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if report and report.ending:
        paid = [f"{name} {amount_text(part)}" for name, part in report.ending.payout.items()]
        lines.append(f"The end: {', '.join([report.ending.kind, *paid])}")
    return "\n".join(lines)


def _march(report: Account | None, company: str) -> str:
    if not report or company not in report.kinsmen:
        return ""
    order = report.kinsmen[company].order
    deed = (
        f"support {order.company} to {order.action}" if isinstance(order, Support) else order.order
    )
    return f"{deed} {order.longhouse}" + " (failed)" * (not report.kinsmen[company].succeeded)


def _skald(report: Account | None, gothi: str | None) -> str:
    if report and gothi in report.masked:
        return "mask"
    if not report or gothi not in report.skalds:
        return ""
    return report.skalds[gothi].order + " (failed)" * (not report.skalds[gothi].succeeded)
