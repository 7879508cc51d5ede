"""Short deadlines that wait until a test has set its scene, however busy the machine is."""

from contextlib import contextmanager
from datetime import UTC, datetime
from unittest.mock import patch

from gothi_althing.vigil import Vigil
from gothi_runtime import tasks
from gothi_runtime.errors import unavailable


@contextmanager
def time_held():
    """No phase runs out in this process. Time crawls, so that events keep their order."""
    start = datetime.now(UTC)

    class Crawling:
        @staticmethod
        def now(zone):
            return start + (datetime.now(zone) - start) / 1000

    with patch.object(tasks, "datetime", Crawling):
        yield


def roll_calls_held():
    """No roll call runs out, as none does while players cannot reach the Althing."""
    return patch.object(Vigil, "up_since", side_effect=unavailable("The test holds it open"))
