"""The base of everything that is stored or sent, and the limits on what users type."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Self, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from engine.core.base.field_flags import NAMES_COMBATANT, NAMES_ZONE, UNCHECKED, FieldFlag, flagged

Json = dict[str, Any]

MAX_COMBATANTS = 300
MAX_ITEMS = 60
HIGHEST_COUNT = 999
MOST_NOTES = 10_000  # characters

Id = Annotated[str, StringConstraints(pattern=r"^[\w-]+$", max_length=64)]
Ids = Annotated[list[Id], Field(max_length=MAX_COMBATANTS), AfterValidator(lambda ids: [*dict.fromkeys(ids)])]
CombatantId = Annotated[Id, NAMES_COMBATANT]
CombatantIds = Annotated[Ids, NAMES_COMBATANT]
ZoneId = Annotated[Id, NAMES_ZONE]
# Of something on a sheet, such as a weapon.
ItemId = Annotated[Id, UNCHECKED]
Label = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=r"^[^\x00-\x1f]*$")
]
Notes = Annotated[str, StringConstraints(max_length=MOST_NOTES, pattern=r"^[^\x00]*$")]
Count = Annotated[int, Field(ge=0, le=HIGHEST_COUNT)]
Bonus = Annotated[int, Field(ge=-30, le=30)]


class Model(BaseModel):
    """A misspelt field is an error, never something dropped in silence."""

    model_config = ConfigDict(extra="forbid")

    @classmethod
    def fields_flagged(cls, *flags: FieldFlag) -> set[str]:
        return set(flagged(cls, *flags))

    def duplicate(self) -> Self:
        """A deep copy that shares whatever cannot change. It is several times quicker than pydantic's."""
        fields = vars(self).copy()
        for name in _changeable(type(self)):
            fields[name] = _duplicate(fields[name])
        twin = object.__new__(type(self))
        twin.__setstate__(_blank_state(type(self)) | {"__dict__": fields})
        return twin


class Frozen(Model):
    model_config = ConfigDict(frozen=True)

    def duplicate(self) -> Self:
        return self


_PLAIN = (str, int, float, bool, NoneType, tuple, frozenset)


@cache
def _blank_state(model: type[Model]) -> Json:
    """Copies share one record of the fields that are set, which would take half of each one's memory."""
    return model.model_construct(set(model.model_fields)).__getstate__()


@cache
def _changeable(model: type[Model]) -> list[str]:
    return [name for name, field in model.model_fields.items() if not _is_plain(field.annotation)]


def _is_plain(annotation: Any) -> bool:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return all(map(_is_plain, arguments))
    return _is_plain(arguments[0]) if origin is Annotated else (origin or annotation) in (*_PLAIN, Literal)


def _duplicate(value: Any) -> Any:
    if type(value) is list:
        return [each if type(each) is str else _duplicate(each) for each in value] if value else []
    if type(value) is dict:
        return {key: _duplicate(each) for key, each in value.items()}
    return value if type(value) in _PLAIN else value.duplicate()
