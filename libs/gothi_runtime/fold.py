"""Folding one record into one entry, and setting the entry aside when that fails."""

from gothi_events.parking import HandlerParked, HandlerResumed
from gothi_runtime.memory import Memory
from gothi_runtime.projection import Projection, State
from gothi_runtime.reader import Record
from gothi_runtime.store import Entry
from gothi_runtime.tasks import AT_ONCE
from gothi_runtime.telemetry import described, logger


def fold(
    projection: Projection[State], memory: Memory[State], entry: Entry[State], record: Record
) -> None:
    entry.seq = entry.fences[record.topic] = record.seq
    if entry.fault or record.topic not in projection.topics:
        return
    try:
        event = record.event
        if event.idempotencykey and event.source == projection.source:
            memory.keep_receipt(event.idempotencykey, record.seq)
            entry.note_receipt(event.idempotencykey)
        if entry.state is None:
            entry.state = projection.begin(event)
        if entry.state is None:
            return
        memory.rows.key, memory.rows.seq = entry.key, record.seq
        projection.evolve(entry.state, event, memory.rows)
        due = projection.due(entry.state)
    except Exception as error:
        fail(projection, entry, error)
        return
    if due != entry.due:
        entry.due, entry.cause, entry.correlation = due, event.id, event.correlationid


def fail(projection: Projection[State], entry: Entry[State], error: Exception) -> None:
    """Stop folding this key. What is due for it now is to say so in the log."""
    place = {"handler": projection.name, "subject": entry.key, "correlation_id": entry.correlation}
    logger.error("handler.failed", **place, **described(error))
    entry.fault, entry.due = type(error).__name__, AT_ONCE


def parking_notice(record: Record) -> HandlerParked | HandlerResumed | None:
    if record.topic != HandlerParked.TOPIC:
        return None
    try:
        notice = record.event.data
    except ValueError:
        return None
    return notice if isinstance(notice, HandlerParked | HandlerResumed) else None
