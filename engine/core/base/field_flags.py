"""What a field is, said in its annotation: `wounds: Annotated[Count, EDITABLE, PUBLIC, WORN]`.

A field of a sheet that has no flag is the GM's secret: players neither see nor set it, even on their hero.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import get_args

from pydantic import BaseModel


class FieldFlag(Enum):
    # Who sees it. Each of these four shows it to the hero's own player, and the first does no more.
    READABLE = auto()
    # That player may also set it.
    EDITABLE = auto()
    # Everyone sees it, unless the combatant's numbers are closed.
    OPEN = auto()
    # Everyone who sees the combatant sees it.
    PUBLIC = auto()

    # It belongs to the running of turns, which taking back an old action leaves alone.
    PASSING = auto()
    # It means nothing away from this table.
    PLACED = auto()
    # A fresh copy of a foe starts without it.
    WORN = auto()
    # Of a scene: taking back an old action can change it.
    LASTING = auto()

    # It holds ids, which may be of the hidden. A seat's command can name only those that the seat sees.
    NAMES_COMBATANT = auto()
    NAMES_ZONE = auto()
    # It holds ids that the command itself must look up, or has no need to.
    UNCHECKED = auto()


READABLE, EDITABLE, OPEN, PUBLIC = FieldFlag.READABLE, FieldFlag.EDITABLE, FieldFlag.OPEN, FieldFlag.PUBLIC
PASSING, PLACED, WORN, LASTING = FieldFlag.PASSING, FieldFlag.PLACED, FieldFlag.WORN, FieldFlag.LASTING
NAMES_COMBATANT, NAMES_ZONE, UNCHECKED = FieldFlag.NAMES_COMBATANT, FieldFlag.NAMES_ZONE, FieldFlag.UNCHECKED


@cache
def flagged(model: type[BaseModel], *flags: FieldFlag) -> tuple[str, ...]:
    """The fields that have any of these flags, in the model's order."""
    return tuple(
        name
        for name, field in model.model_fields.items()
        if any(flag in flags for flag in _flags_in(field.annotation, *field.metadata))
    )


def _flags_in(*annotations: object) -> Iterator[FieldFlag]:
    """At any depth, so that `list[CombatantId] | None` has its flag."""
    for each in annotations:
        yield from [each] if isinstance(each, FieldFlag) else _flags_in(*get_args(each))
