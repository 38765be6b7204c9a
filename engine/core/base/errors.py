"""The three ways in which a command is turned down. None of them changes anything."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from pydantic import ValidationError

from engine.core.base.faults import FieldFault
from engine.core.base.text import Text


class Rejection(Exception):
    code = "rejected"
    # The id of the side change that was turned down, if it was not the action itself.
    side_change: str | None = None
    fault: FieldFault | None = None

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
    """Turn pydantic's report into a sentence that names the field by its label."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        fault = FieldFault.of(first, cause.text if isinstance(cause, Invalid) else None)
        malformed = Malformed(fault.told({}))
        malformed.fault = fault
        raise malformed from None


@contextmanager
def labelling(words: Mapping[str, Text]) -> Iterator[None]:
    """Give a fault the game's own labels, which are not known where it is found."""
    try:
        yield
    except Malformed as malformed:
        if malformed.fault:
            malformed.text = malformed.fault.told(words)
        raise


class Invalid(ValueError):
    """What a validator raises, so that its complaint can be translated."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.worded())
        self.text = text
