"""How long after each fault the probes of each service and stream were answered again."""

from chaos.check.record import Json, Record, Violation, Violations

DEATHS = ("kill", "stop", "freeze")
"""The faults of a replica, to which the target applies."""


def seconds_to_recover(recovery: Json) -> float:
    """Until the last of its probes was answered."""
    return float(max(it["at"] or float("inf") for it in recovery["probes"]) - recovery["struck"])


def served_again(record: Record, target: float) -> Violations:
    for number, recovery in enumerate(record.entries("recovery"), 1):
        fault = f"fault {number} ({recovery['kind']})"
        for probe in recovery["probes"]:
            what = f"{probe['handler']} on {probe['stream']}"
            if probe["at"] is None:
                yield Violation("not served again", f"{what}, after {fault}")
            elif recovery["kind"] in DEATHS and (took := probe["at"] - recovery["struck"]) > target:
                yield Violation("served late", f"{what}, {took:.1f} s after {fault}")
