"""Dozens of short-lived processes share a few cores. This keeps them from wasting those."""

import os
import sys
from contextlib import suppress

_MEMORY = "/dev/shm"
_ROOM_BYTES = 4 * 2**30


def spare_the_machine():
    """Every process that a test starts inherits it all."""
    os.environ.setdefault("GOMAXPROCS", "1")  # the idle threads of a cluster's nodes would spin
    os.environ.setdefault("GOGC", "400")  # a nats-server's heap is a few megabytes here
    if sys.platform != "linux":
        return
    with suppress(OSError):
        # A process that is sent a message waits for its turn, and then finds several.
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    with suppress(OSError):
        if _has_room(_MEMORY) and "TMPDIR" not in os.environ:
            os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _MEMORY)  # nats-server syncs each write


def _has_room(folder):
    """And lets a program in it run. A container's usually does neither."""
    disk = os.statvfs(folder)
    usable = os.access(folder, os.W_OK) and not disk.f_flag & os.ST_NOEXEC
    return usable and disk.f_bavail * disk.f_frsize > _ROOM_BYTES
