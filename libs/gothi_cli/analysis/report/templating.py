"""The templates of a page with charts."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gothi_cli.failure import inert


def templates(*packages: str) -> Environment:
    """Those of the report, and those of other packages that build on them."""
    return Environment(
        loader=ChoiceLoader([PackageLoader(it) for it in (*packages, __package__)]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_harmless,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _harmless(value: object) -> object:
    """Escaping stops markup. This also stops characters that hide text or turn it round."""
    return inert(value) if isinstance(value, str) and not isinstance(value, Markup) else value
