"""Prints the API's OpenAPI document, from which the web client's types are generated."""

import json
from typing import Any

from gothi_events.settings import Settings
from gothi_gateway.http.app import make_app
from gothi_gateway.http.caller import Backend

if __name__ == "__main__":
    no_bus: Any = None
    print(json.dumps(make_app(Backend(no_bus, Settings()), bool, with_api=True).openapi()))
