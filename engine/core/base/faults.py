"""What is wrong with a value, in words for whoever typed it."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic_core import ErrorDetails

from engine.core.base.field_labels import labels_along
from engine.core.base.text import Text, _


class FieldFault(NamedTuple):
    """`for_programs` has the field's path, and pydantic's own account."""

    path: tuple[str | int, ...]
    problem: Text
    for_programs: str

    @classmethod
    def of(cls, error: ErrorDetails, complaint: Text | None) -> "FieldFault":
        """`complaint` is that of a validator of ours."""
        field = ".".join(map(str, error["loc"]))[:80]
        if complaint:
            return cls(error["loc"], complaint, field)
        return cls(error["loc"], _problem(error), f"{field}: {error['msg']}" if field else error["msg"])

    def told(self, words: Mapping[str, Text]) -> Text:
        labels = labels_along(self.path, words)
        return _("{name}: {problem}", name=labels, problem=self.problem) if labels else self.problem


def _problem(error: ErrorDetails) -> Text:
    limits, given = error.get("ctx", {}), error["input"]
    match error["type"]:
        case "extra_forbidden":
            return _("There is no field called “{field}”.", field=str(error["loc"][-1])[:80])
        case kind if kind in ("missing", "string_too_short") or given is None:
            return _("This must be filled in.")
        case "greater_than_equal":
            return _("The least is {n}.", n=str(limits["ge"]))
        case "less_than_equal":
            return _("The most is {n}.", n=str(limits["le"]))
        case "int_parsing" | "int_from_float" | "int_type":
            return _("This must be a whole number.")
        case "string_too_long":
            return _("There is room for {limit} characters.", limit=limits["max_length"])
        case "too_long":
            return _("There is room for {limit}.", limit=limits["max_length"])
        case "too_short":
            return _("It takes at least {n}.", n=limits["min_length"])
    if isinstance(given, str | int | float):
        return _("“{text}” cannot be used here.", text=str(given)[:40])
    return _("That cannot be used here.")
