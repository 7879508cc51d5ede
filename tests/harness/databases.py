"""Most tests run on SQLite and on PostgreSQL. A costly one whose subject is neither names one."""

import pytest


def only_on(database):
    return pytest.mark.parametrize("_server_url", [database], indirect=True)
