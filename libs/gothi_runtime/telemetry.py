"""Logs. They never hold what a player wrote, nor a token."""

import logging
import sys
import traceback
from pathlib import Path

import structlog

logger: structlog.typing.FilteringBoundLogger = structlog.get_logger()

_tracing = False


def configure_logging(level: str) -> None:
    """JSON lines on standard error."""
    global _tracing
    _tracing = level in ("debug", "info")
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso", utc=True),
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(
            logging.getLevelNamesMapping()[level.upper()]
        ),
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )


def is_tracing() -> bool:
    """Whether each request and event is logged. Asking costs a tenth of what `logger.info` does."""
    return _tracing


def described(error: BaseException) -> dict[str, object]:
    """An error's class and where it arose. Its text stays out, since it may quote a secret."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)[-8:]
    places = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} {f.name}" for f in frames]
    return {"error": type(error).__name__, "at": places}
