"""Sheets as people write them: any letter case, accents or spaces, and null for "none"."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError, model_validator

from gothi_rules.names import word
from gothi_rules.sheet import Sheet
from gothi_rules.values import Refusal, Written

_ORDER_WORDS = ("order", "action", "relationship")
_SHOWN_ERRORS = 3


class Tidied(Written):
    """A value whose keys may be in any letter case, and in which null means "the default"."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, written: object) -> object:
        return tidy_keys(written, nullable="owner")


def read_sheet(written: object) -> Sheet:
    """A sheet from parsed JSON. Raises `Refusal` if it is not one; `check_sheet` judges it."""
    try:
        return Sheet.model_validate(tidy_sheet(written))
    except ValidationError as error:
        raise Refusal("malformed", explain(error.errors())) from None


def tidy_sheet(written: object) -> object:
    """Spell keys and order words as the rules do, and leave whatever is amiss to be refused."""
    sheet = tidy_keys(written)
    if isinstance(sheet, dict):
        for part, tidy in (("kinsmen", _tidy_order), ("gifts", _as_is), ("pledges", tidy_word)):
            if isinstance(entries := sheet.get(part), dict):
                sheet[part] = {name: tidy(it) for name, it in entries.items() if it is not None}
        if "skald" in sheet:
            sheet["skald"] = _tidy_order(sheet["skald"])
    return sheet


def tidy_keys(written: object, *, nullable: str | None = None) -> object:
    if not isinstance(written, dict):
        return written
    tidied: dict[object, object] = {}
    for typed, value in written.items():
        key = tidy_word(typed)
        if key in tidied:
            raise Refusal("malformed", f"The key {key!r} is there twice.")
        if value is not None or key == nullable:
            tidied[key] = value
    return tidied


def tidy_word(written: object) -> object:
    return word(written) if isinstance(written, str) else written


def _as_is(written: object) -> object:
    return written


def _tidy_order(written: object) -> object:
    order = tidy_keys(written)
    if not isinstance(order, dict):
        return order
    return {key: tidy_word(it) if key in _ORDER_WORDS else it for key, it in order.items()}


def explain(errors: Iterable[Mapping[str, Any]]) -> str:
    """Pydantic's errors as one sentence that says where each is."""
    told = []
    for error in list(errors)[:_SHOWN_ERRORS]:
        context = error.get("ctx", {})
        match error["type"]:
            case "union_tag_invalid":
                cause = f"{context['tag'][:64]!r} is no order; use {context['expected_tags']}"
            case "union_tag_not_found":
                cause = 'it needs an "order"'
            case "extra_forbidden":
                cause = "there is no such key"
            case "missing":
                cause = "this is required"
            case "model_attributes_type" if tuple(error["loc"][-2:]) == ("kinsmen", "order"):
                cause = 'name the company first, as in {"kinsmen": {"Njal": {"order": ...}}}'
            case "model_type" | "model_attributes_type" | "dict_type":
                cause = "this must be a JSON object"
            case "tuple_type" | "list_type":
                cause = "this must be a JSON array"
            case _:
                cause = error["msg"].removeprefix("Value error, ").rstrip(".")
        place = ".".join(str(step)[:64] for step in error["loc"])
        told.append(f"{place}: {cause}" if place else cause)
    return "; ".join(told) + "."
