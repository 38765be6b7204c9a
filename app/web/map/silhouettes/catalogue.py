"""The silhouettes that there are, and the words for each, read from words.txt."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("en", "sv", "hu")


class Keyword(NamedTuple):
    text: str
    language: str
    # A skeleton archer is a skeleton, but a dragon hunter is no dragon.
    is_decisive: bool


class Silhouette(NamedTuple):
    id: str
    words: tuple[Keyword, ...]

    @property
    def file(self) -> str:
        return f"/static/vendor/game-icons/{self.id}.svg"

    @property
    def href(self) -> str:
        """For a `<use>`, which gives it its size and its `fill`."""
        return f"{self.file}#icon"

    def label(self, language: str) -> str:
        return next((word for word in self.words if word.language == language), self.words[0]).text

    @property
    def searched_as(self) -> str:
        return " ".join(dict.fromkeys([*(word.text for word in self.words), *self.id.split("-")]))


def _read(lines: list[str]) -> Iterator[Silhouette]:
    section = ""
    for line in lines:
        if line.startswith("["):
            section = line
        elif line and not line.startswith("#"):
            name, *columns = line.split(" | ")
            words = (
                Keyword(word.removesuffix("!"), language, section == "[creatures]" or word.endswith("!"))
                for language, column in zip(LANGUAGES, columns, strict=True)
                for word in column.split(", ")
            )
            yield Silhouette(name, tuple(words))


_LINES = Path(__file__).with_name("words.txt").read_text(encoding="utf-8").splitlines()
SILHOUETTES = {each.id: each for each in _read(_LINES)}
