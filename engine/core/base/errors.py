"""The three ways in which a command is turned down. None of them changes anything."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from engine.core.base.text import Text, _


class Rejection(Exception):
    code = "rejected"
    # The id of the side change that was turned down, if it was not the action itself.
    side_change: str | None = None

    def __init__(self, text: Text) -> None:
        super().__init__(text.key)
        self.text = text

    def __str__(self) -> str:
        return self.text.worded()


class Refusal(Rejection):
    """The rules say no."""

    code = "refused"


class Forbidden(Rejection):
    """It is not this seat's to do."""

    code = "forbidden"


class Malformed(Rejection):
    """It is no command, sheet or answer at all."""

    code = "malformed"


def objection(check: Callable[[], object]) -> Text | None:
    """What the rules have against something, if anything."""
    try:
        check()
    except Refusal as refusal:
        return refusal.text
    return None


@contextmanager
def validating() -> Iterator[None]:
    """Turn pydantic's report into a sentence that names the field."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault.get("ctx", {}).get("error")
        problem = cause.text if isinstance(cause, Invalid) else fault["msg"]
        field = ".".join(str(step) for step in fault["loc"])[:80]
        if fault["type"] == "missing":
            raise Malformed(_("“{field}” is missing.", field=field)) from None
        if fault["type"] == "extra_forbidden":
            raise Malformed(_("There is no field called “{field}”.", field=field)) from None
        if isinstance(problem, Text):
            raise Malformed(problem) from None
        raise Malformed(_("Check “{field}”: {problem}.", field=field, problem=problem)) from None


class Invalid(ValueError):
    """What a validator raises, so that its complaint can be translated."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.worded())
        self.text = text
