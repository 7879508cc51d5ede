"""The contracts of Gothi's log: every event as a versioned model, and the streams."""

from gothi_events.althing import (
    EscrowRequested,
    PlayerRegistered,
    QueueJoined,
    QueueLeft,
    QueueMatched,
    SeatTaken,
    TableCancelled,
    TableClosed,
    TableFunded,
    TableOpened,
)
from gothi_events.envelope import Event, Fact, Stream
from gothi_events.game import (
    GameEnded,
    GamePaused,
    GameResumed,
    GameStarted,
    IntelGathered,
    MessageSent,
    OrdersSubmitted,
    PhaseExtended,
    PhaseStarted,
    ReadinessDeclared,
    ReportWritten,
    TurnClosed,
    TurnReconciled,
)
from gothi_events.ledger import EscrowHeld, EscrowSettled
from gothi_events.parking import Parked, Resumed
from gothi_events.subjects import ALTHING, LEDGER, stream_of

__all__ = [
    "ALTHING",
    "LEDGER",
    "EscrowHeld",
    "EscrowRequested",
    "EscrowSettled",
    "Event",
    "Fact",
    "GameEnded",
    "GamePaused",
    "GameResumed",
    "GameStarted",
    "IntelGathered",
    "MessageSent",
    "OrdersSubmitted",
    "Parked",
    "PhaseExtended",
    "PhaseStarted",
    "PlayerRegistered",
    "QueueJoined",
    "QueueLeft",
    "QueueMatched",
    "ReadinessDeclared",
    "ReportWritten",
    "Resumed",
    "SeatTaken",
    "Stream",
    "TableCancelled",
    "TableClosed",
    "TableFunded",
    "TableOpened",
    "TurnClosed",
    "TurnReconciled",
    "stream_of",
]
