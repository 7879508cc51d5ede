"""The gateway's HTML. Jinja escapes every value, so what players write stays text."""

import re

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

_templates = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)


def page(template: str, **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(values))


def prefers(request: Request, media_type: str) -> bool:
    """Whether `Accept` names a type, and ranks it no lower than JSON."""
    weights = {}
    for choice in request.headers.get("accept", "").lower().split(","):
        weight = re.search(r";\s*q=([01](?:\.[0-9]*)?)", choice)
        weights[choice.partition(";")[0].strip()] = float(weight[1]) if weight else 1.0
    return 0 < weights.get(media_type, 0) >= weights.get("application/json", 0)
