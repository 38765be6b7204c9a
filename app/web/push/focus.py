"""What a page sends: its commands, and its passing choices."""

from contextlib import suppress

from pydantic import BaseModel

from app.web.push.forms import as_command
from engine.core.base.errors import Malformed
from engine.core.base.model import Json
from engine.core.ui.form_builder import ASIDE


class Submission(BaseModel):
    """A button's command, or a form's with the fields that go over it."""

    command: Json = {}
    fields: list[tuple[str, str]] = []

    def as_command(self) -> Json:
        return as_command(self.command, self.fields)

    def as_sent(self) -> Json:
        """Without the fields that only shape the form."""
        return as_command(self.command, [each for each in self.fields if f".{ASIDE}" not in f".{each[0]}"])


class Focus(BaseModel):
    """The page keeps it, and sends it whole. `serial` tells the page which focus a push was rendered for."""

    serial: int = 0
    choices: dict[str, str] = {}
    drafts: dict[str, Submission] = {}
    # The server fills it in, for what is sorted by its shown name.
    language: str = "en"

    def get(self, choice: str) -> str:
        return self.choices.get(choice, "")

    def draft(self, name: str) -> Json:
        """The command that a form would send now. Its faults are only told when it is sent."""
        with suppress(KeyError, Malformed):
            return self.drafts[name].as_command()
        return {}
