"""The blanks of a sentence. Each call adds one to the last phrase, and returns what the draft has in it."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from engine.core.base.model import Json
from engine.core.base.text import Text, signed, verbatim
from engine.core.state.abilities.effect import Effect


class MenuSection(NamedTuple):
    title: Text | None
    options: Mapping[str, Text]


class Blank(NamedTuple):
    """`shown` is how a menu or an empty text reads. A spare one adds to a list, and has nothing chosen."""

    name: str
    kind: Literal["menu", "spare", "text", "toggle", "hidden"]
    label: Text
    value: str
    shown: Text | None = None
    sections: tuple[MenuSection, ...] = ()


class Phrase(NamedTuple):
    title: Text
    blanks: list[Blank]


class Sentence(NamedTuple):
    """`words` say its effect back, or else why it has none yet."""

    phrases: list[Phrase]
    effect: Effect | None
    words: Text


class Blanks:
    """One place in the draft, whose fields' names begin with `at`. Any nonsense in it is ignored."""

    def __init__(self, at: str, given: object, phrases: list[Phrase]) -> None:
        self.at = at
        self.given: Json = given if isinstance(given, dict) else {}
        self.phrases = phrases

    def begin(self, title: Text) -> None:
        self.phrases.append(Phrase(title, []))

    def within(self, key: str) -> "Blanks":
        return Blanks(f"{self.at}.{key}", self.given.get(key), self.phrases)

    def rows(self, key: str) -> list[Json]:
        given = self.given.get(key)
        return [each for each in given if isinstance(each, dict)] if isinstance(given, list) else []

    def rows_left(self, key: str, remove: str, more: str) -> list[Json]:
        """After the buttons of these names, if one has just been pressed."""
        rows = [row for place, row in enumerate(self.rows(key)) if str(place) != self.sent(remove)]
        return [*rows, *[{}] * bool(self.sent(more))]

    def row(self, key: str, place: int, given: Json | None = None) -> "Blanks":
        """Rows move up when one is dropped, so a row's place need not be the one that it was sent from."""
        return Blanks(f"{self.at}.{key}.{place}", given, self.phrases)

    def sent(self, key: str) -> str:
        return "" if self.given.get(key) is None else str(self.given[key])

    def menu(
        self,
        key: str,
        label: Text,
        choices: Mapping[str, Text] | Iterable[MenuSection],
        default: str = "",
        shown: Mapping[str, Text] | None = None,
    ) -> str:
        """It falls back on the default, and then on the first choice."""
        sections = _sections(choices)
        options = {value: words for each in sections for value, words in each.options.items()}
        sent = [self.sent(key)] if key in self.given else []
        value = next(each for each in [*sent, default, *options] if each in options)
        self._add(key, "menu", label, value, (shown or {}).get(value, options[value]), sections)
        return value

    def spare(self, key: str, label: Text, choices: Mapping[str, Text] | Iterable[MenuSection]) -> None:
        self._add(key, "spare", label, "", label, (MenuSection(None, {"": label}), *_sections(choices)))

    def number(
        self, key: str, label: Text, usual: Iterable[int], default: int, has_a_sign: bool = False
    ) -> int:
        """An unusual number that is there already stays on offer."""
        sent = self.sent(key)
        numbers = {*usual, *([int(sent)] if sent.removeprefix("-").isdecimal() and len(sent) < 4 else [])}
        options = {
            str(each): verbatim(signed(each) if has_a_sign or each < 0 else each) for each in sorted(numbers)
        }
        return int(self.menu(key, label, options, str(default)))

    def text(self, key: str, label: Text, default: str = "", hint: Text | None = None) -> str:
        value = self.sent(key) if key in self.given else default
        self._add(key, "text", label, value, hint)
        return value.strip()

    def toggle(self, key: str, label: Text) -> bool:
        is_on = bool(self.given.get(key))
        self._add(key, "toggle", label, "on" * is_on)
        return is_on

    def hidden(self, key: str, value: str) -> None:
        self._add(key, "hidden", verbatim(key), value)

    def _add(
        self,
        key: str,
        kind: Literal["menu", "spare", "text", "toggle", "hidden"],
        label: Text,
        value: str,
        shown: Text | None = None,
        sections: tuple[MenuSection, ...] = (),
    ) -> None:
        self.phrases[-1].blanks.append(Blank(f"{self.at}.{key}", kind, label, value, shown, sections))


def _sections(choices: Mapping[str, Text] | Iterable[MenuSection]) -> tuple[MenuSection, ...]:
    sections = [MenuSection(None, choices)] if isinstance(choices, Mapping) else choices
    return tuple(each for each in sections if each.options)
