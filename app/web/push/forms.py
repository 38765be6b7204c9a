"""A form's fields, made into a command.

    a.b        nests
    a.0.b      numbered keys make a list, and a row whose `name` is blank is left out
    a[]        adds to a list
    a:json     is read as JSON, and `a:number` as a whole number; anything else is text
    a:text     stays "" when blank, and `a:null` becomes null; any other blank is left out
    a:key      is a typed name, whose id stands for the `*` in the next `a.*`; a blank leaves that out

A later field overrides an earlier one, so a hidden `a:json` of false or [] stands in for no tick at all.
"""

import copy
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from engine.core.base.errors import Malformed
from engine.core.base.model import Json
from engine.core.base.text import _, as_key

MOST_FIELDS = 2000
DEEPEST = 12
UNREADABLE = _("The server could not read that. Reload the page, and try again.")

Fields = Sequence[tuple[str, str]]


def as_command(fixed: Json, fields: Fields) -> Json:
    """Lay the fields over what the form had fixed."""
    if len(fields) > MOST_FIELDS:
        raise Malformed(_("A form holds at most {limit} fields.", limit=MOST_FIELDS))
    command = copy.deepcopy(fixed)
    blank_rows = tuple(
        name.removesuffix("name") for name, typed in fields if _names_a_row(name) and not typed.strip()
    )
    for name, typed in _with_typed_keys(fields):
        path, *kinds = name.split(":")
        if not path.startswith(blank_rows) and (typed.strip() or {"text", "null"} & set(kinds)):
            _put(command, path, _value(kinds, typed))
    return {name: _with_lists(value) for name, value in command.items()}


def _with_typed_keys(fields: Fields) -> Iterator[tuple[str, str]]:
    key = ""
    for name, typed in fields:
        if name.endswith(":key"):
            key = as_key(typed)
            if typed.strip() and not key:
                raise Malformed(_("A name needs a letter or a digit."))
        elif not name.endswith(".*"):
            yield name, typed
        elif key:
            yield name.removesuffix("*") + key, typed


def _names_a_row(name: str) -> bool:
    return name.endswith(".name") and name.split(".")[-2].isdecimal()


def _value(kinds: list[str], typed: str) -> object:
    if not typed.strip():
        return None if "null" in kinds else ""
    if "number" in kinds:
        with suppress(ValueError):  # the command refuses what is no number, and knows the field's label
            return int(typed.replace("−", "-"))
    try:
        return json.loads(typed) if "json" in kinds else typed
    except (ValueError, RecursionError):
        raise Malformed(UNREADABLE) from None


def _put(command: Json, path: str, value: object) -> None:
    *parents, last = path.removesuffix("[]").split(".")
    if len(parents) >= DEEPEST:
        raise Malformed(UNREADABLE)
    holder = command
    for step in parents:
        if not isinstance(holder.get(step), dict):
            holder[step] = {}
        holder = holder[step]
    if path.endswith("[]"):
        earlier = holder.get(last)
        value = [*earlier, value] if isinstance(earlier, list) else [value]
    holder[last] = value


def _with_lists(value: Any, depth: int = 0) -> Any:
    if not isinstance(value, dict) or depth > DEEPEST:
        return value
    inner = {key: _with_lists(each, depth + 1) for key, each in value.items()}
    is_numbered = inner and all(key.isdecimal() and len(key) < 5 for key in inner)
    return [inner[key] for key in sorted(inner, key=int)] if is_numbered else inner
