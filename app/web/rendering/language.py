"""The language in which a request is answered: the device's own choice, or else its browser's."""

from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from unicodedata import combining, normalize

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

from engine.core.base import text

LOCALES = Path(__file__).parents[3] / "locales"
COOKIE = "zonedeck-language"
# Each language's name for itself, by its code.
NAMES = {
    code: str(Locale(code).display_name).capitalize()
    for code in ["en", *sorted(path.stem for path in LOCALES.glob("*.po"))]
}
# The letters that have a place of their own in an alphabet. A tilde sorts after any letter.
OWN_LETTERS = {
    "sv": str.maketrans({"å": "z~1", "ä": "z~2", "ö": "z~3"}),
    "hu": str.maketrans({"ö": "o~", "ő": "o~", "ü": "u~", "ű": "u~"}),
}


@dataclass(frozen=True)
class Language:
    code: str
    translations: NullTranslations

    def sort_key(self, name: text.Text) -> str:
        """Any other accent makes no difference."""
        letters = name.worded(self.translations).casefold().translate(OWN_LETTERS.get(self.code, {}))
        return "".join(each for each in normalize("NFD", letters) if not combining(each))


def language_of(connection: HTTPConnection) -> Language:
    """Browsers list their languages in the order of preference."""
    listed = connection.headers.get("accept-language", "").lower().split(",")
    wanted = [
        connection.cookies.get(COOKIE),
        *(each.strip().partition(";")[0].partition("-")[0] for each in listed),
    ]
    return language(next((code for code in wanted if code in NAMES), "en"))


@cache
def language(code: str) -> Language:
    """Compiled here, so that there is no build step."""
    if code == "en":
        return Language(code, text.ENGLISH)
    compiled = BytesIO()
    with (LOCALES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return Language(code, GNUTranslations(BytesIO(compiled.getvalue())))
