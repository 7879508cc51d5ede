"""The numbered rule cases, and how an outcome is held against what a case expects."""

from pathlib import Path

import yaml

FILES = ("casebook.yaml", "more_cases.yaml")


def cases() -> list[dict]:
    """Each has `case`, `name`, `position`, and either `expect` or `refused: true`."""
    texts = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in FILES)
    return [case for text in texts for case in yaml.safe_load(text)]


def matches(expected, actual) -> bool:
    """A mapping is compared key by key, an empty one must be empty, and the rest must be equal."""
    if isinstance(expected, dict) and expected:
        return isinstance(actual, dict) and all(
            key in actual and matches(value, actual[key]) for key, value in expected.items()
        )
    return expected == actual
