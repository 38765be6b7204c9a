"""The language in which a request is answered."""

from dataclasses import dataclass
from gettext import NullTranslations

from starlette.requests import HTTPConnection

from engine.core import text


@dataclass(frozen=True)
class Language:
    code: str
    translations: NullTranslations


ENGLISH = Language("en", text.ENGLISH)


def language_of(connection: HTTPConnection) -> Language:
    """English is the only language so far."""
    return ENGLISH
