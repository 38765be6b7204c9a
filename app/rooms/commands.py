"""The commands that a room carries out itself, because they reach outside the snapshot."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from engine.core.errors import validating
from engine.core.model import Id, Json, Model


class Envelope(BaseModel):
    """What any command may carry beside its own fields."""

    model_config = ConfigDict(extra="ignore")

    revision: int | None = None


class RoomCommand(Model):
    do: str
    force: bool = False  # accepted, as on any command, but there is no rule here to overrule


class Undo(RoomCommand):
    """Take back the last command, with all its answers."""

    do: Literal["undo"] = "undo"


class Redo(RoomCommand):
    """Bring back the command that was last undone, with the same dice."""

    do: Literal["redo"] = "redo"


class Claim(RoomCommand):
    """Play a hero that nobody else plays."""

    do: Literal["claim"] = "claim"
    who: Id


class Release(RoomCommand):
    """Stop playing a hero, so that someone else can."""

    do: Literal["release"] = "release"
    who: Id


ROOM_COMMANDS: dict[str, type[RoomCommand]] = {"undo": Undo, "redo": Redo, "claim": Claim, "release": Release}


def unwrap(given: Json) -> tuple[Json, int | None]:
    """The command, and the revision that it was chosen on."""
    with validating():
        revision = Envelope.model_validate(given).revision
    return {field: value for field, value in given.items() if field != "revision"}, revision


def room_command(command: Json) -> RoomCommand | None:
    """None for a command that is the game's."""
    model = ROOM_COMMANDS.get(str(command.get("do")))
    with validating():
        return model.model_validate(command) if model else None
