"""The settings, from the environment and the flags."""

import os
import sys
from difflib import get_close_matches
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError

from gothi_cli.failure import Failure, inert
from gothi_events.bus_settings import BusSettings
from gothi_events.settings import Settings


def read_settings(**flags: Any) -> Settings:
    given = {name: value for name, value in flags.items() if value is not None}
    if "data" in given:  # the folder has its own bus, and a flag overrides the environment
        given |= {name: field.default for name, field in BusSettings.model_fields.items()}
    _warn_of_slips()
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        if not fault["loc"]:
            raise Failure(f"{cause}.") from None
        name = str(fault["loc"][0])
        setting = f"--{name}" if name in given else f"GOTHI_{name.upper()}"
        value = "that" if name.endswith(("_key", "chain_url")) else repr(fault["input"])
        raise Failure(f"{setting} cannot be {value}: {cause}.") from None


def check_nats_url(servers: str) -> None:
    """The failure does not quote it, since there is no telling which part is the password."""
    for server in map(str.strip, servers.split(",")):
        try:
            url = urlsplit(server if "://" in server else f"nats://{server}")
            sound = url.scheme in ("nats", "tls", "ws", "wss") and url.hostname and url.port != 0
        except ValueError:
            sound = False
        if not sound:
            raise Failure("GOTHI_NATS_URL must be nats://HOST:PORT, or several with commas.")


def _warn_of_slips() -> None:
    known = [name.upper() for name in Settings.model_fields]
    for variable in os.environ:
        name = variable.upper().removeprefix("GOTHI_")
        if variable.upper().startswith("GOTHI_") and name not in known:
            for meant in get_close_matches(name, known, 1, 0.8):
                warning = f"gothi: {variable} is no setting and is ignored. Is it GOTHI_{meant}?"
                print(inert(warning), file=sys.stderr)
