"""What a page sends: its commands, and its passing choices."""

from contextlib import suppress

from pydantic import BaseModel

from app.web.forms import as_command
from engine.core.errors import Malformed
from engine.core.model import Json


class Submission(BaseModel):
    """A button's command, or a form's with the fields that go over it."""

    command: Json = {}
    fields: list[tuple[str, str]] = []

    def as_command(self) -> Json:
        return as_command(self.command, self.fields)


class Focus(BaseModel):
    """The page keeps it, and sends it whole. `serial` tells the page which focus a push was rendered for."""

    serial: int = 0
    choices: dict[str, str] = {}
    drafts: dict[str, Submission] = {}

    def get(self, choice: str) -> str:
        return self.choices.get(choice, "")

    def draft(self, name: str) -> Json:
        """The command that a form would send now. Its faults are only told when it is sent."""
        with suppress(KeyError, Malformed):
            return self.drafts[name].as_command()
        return {}
