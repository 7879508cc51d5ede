from pydantic import AwareDatetime

from gothi_events.terms import Format, Kind, Motion, Phases
from gothi_rules.values import Value


class Vacancy(Value):
    """A seat that waits for a substitute. Its game, its turn and its Gothi are for its taker."""

    id: str
    kind: Kind | str
    format: Format | str
    phases: Phases
    hour: int | None


class LostSeat(Value):
    """In `turn` a substitute took the viewer's seat, after `missed_turns` without a sheet."""

    gothi: str
    turn: int
    missed_turns: int


class Pause(Value):
    """One thing that holds the clock. `reason` is `vote`, `operator` or `fault`."""

    reason: str
    until: AwareDatetime | None


class PauseVote(Value):
    """Whether anyone is for the `motion`, and whether the viewer is. Nobody gets a count."""

    motion: Motion | str = "pause"
    proposed: bool = False
    yours: bool = False
