"""Two of our libraries load a large package if it is installed, for a feature of their own."""

import os
import re
import sys
from importlib import import_module


def import_lightly() -> None:
    _import_without("rich", "structlog")  # for a coloured console, and our logs are JSON
    urls = (value for name, value in os.environ.items() if name.upper() == "GOTHI_NATS_URL")
    if not any(re.search("wss?://", url, re.IGNORECASE) for url in urls):
        _import_without("aiohttp", "nats")  # for WebSockets


def _import_without(package: str, module: str) -> None:
    """As if `package` were not installed. Whoever imports that later still gets it."""
    if package not in sys.modules:
        sys.modules[package] = None  # type: ignore[assignment]
        try:
            import_module(module)
        finally:
            del sys.modules[package]
