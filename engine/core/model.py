"""The base of everything that is stored or sent, and the limits on what users type."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

Json = dict[str, Any]

MAX_COMBATANTS = 300
MAX_ITEMS = 60

Id = Annotated[str, StringConstraints(pattern=r"^[\w-]+$", max_length=64)]
Ids = Annotated[list[Id], Field(max_length=MAX_COMBATANTS), AfterValidator(lambda ids: [*dict.fromkeys(ids)])]
Label = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=r"^[^\x00-\x1f]*$")
]
Notes = Annotated[str, StringConstraints(max_length=10_000, pattern=r"^[^\x00]*$")]
Count = Annotated[int, Field(ge=0, le=999)]
Bonus = Annotated[int, Field(ge=-30, le=30)]


class Model(BaseModel):
    """A misspelt field is an error, never something dropped in silence."""

    model_config = ConfigDict(extra="forbid")


class Frozen(Model):
    model_config = ConfigDict(frozen=True)
