"""Sentences that are worded later, in each reader's language and without the GM's secrets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from gettext import NullTranslations

ENGLISH = NullTranslations()
BLANK = re.compile(r"\{(\w+)\}")
# A list in one of these blanks is read out, with "and". Any other is a row of labels, with commas.
READ_OUT = frozenset({"who", "target", "stunts", "numbers"})


@dataclass(frozen=True, slots=True)
class Name:
    """A name as the GM knows it, and as the players do: `public` is None while its `owner` is hidden."""

    true: str
    public: str | None
    owner: str = ""


# By the owner of a name, what players may call it now.
Masks = Mapping[str, str | None]


class Named:
    """Something that a sentence can mention."""

    def as_name(self) -> Name:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Text:
    """A gettext key and its values. With `plural`, the value `n` picks the form, or else how many `who` are.

    Hundreds are made for each page, so it is no pydantic model, which would check each one.
    """

    key: str
    context: str | None = None
    plural: str | None = None
    values: dict[str, Value] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.key, *self.values.values()))

    def worded(self, language: NullTranslations = ENGLISH) -> str:
        count = self.values.get("n", self.values.get("who")) if self.plural else None
        count = len(count) if isinstance(count, tuple) else count
        if self.plural and isinstance(count, int):
            sentence = language.ngettext(self.key, self.plural, count)
        elif self.context:
            sentence = language.pgettext(self.context, self.key)
        else:
            sentence = language.gettext(self.key)
        if not self.values:
            return sentence
        # Not str.format: a key can come from an imported file, and must reach nothing but its values.
        worded = BLANK.sub(lambda blank: self._filled(blank, language), sentence)
        first = BLANK.match(sentence)
        is_lower_case = first and self.values.get(first[1]) in (UNSEEN, UNEXPLORED)
        return worded[0].upper() + worded[1:] if is_lower_case else worded

    def _filled(self, blank: re.Match[str], language: NullTranslations) -> str:
        value = self.values.get(blank[1], blank[0])
        if blank[1] in READ_OUT and isinstance(value, tuple) and value[1:]:
            value = _("{others} and {last}", others=value[:-1], last=value[-1])
        return _worded(value, language)

    def for_players(self) -> Text:
        """The same sentence with only public names in it."""
        if not self.values:
            return self
        values = {
            blank: UNEXPLORED if blank == "zone" and _is_hidden(value) else _public(value)
            for blank, value in self.values.items()
        }
        return Text(key=self.key, plural=self.plural, values=values)

    def masked(self, masks: Masks) -> Text:
        """The same sentence, keeping the secrets that the GM has made since it was said."""
        return replace(self, values={blank: _masked(value, masks) for blank, value in self.values.items()})

    def named(self, blank: str) -> tuple[Name, ...]:
        value = self.values.get(blank)
        return tuple(
            each for each in (value if isinstance(value, tuple) else [value]) if isinstance(each, Name)
        )

    @property
    def names(self) -> Iterator[Name]:
        for value in self.values.values():
            for part in value if isinstance(value, tuple) else [value]:
                yield from part.names if isinstance(part, Text) else [part] if isinstance(part, Name) else []

    @property
    def names_the_hidden(self) -> bool:
        return any(_is_hidden(value) for value in self.values.values())


class Clause(Text):
    """A sentence without its full stop, for a headline. It is never stored."""

    __slots__ = ()

    def worded(self, language: NullTranslations = ENGLISH) -> str:
        return super().worded(language).removesuffix(".")


Word = int | str | Name | Text
Value = Word | tuple[Word, ...]
Mention = Word | Named


def _(key: str, /, **values: Mention | Sequence[Mention]) -> Text:
    if not values:
        return _label(key)
    return Text(key, None, None, {name: _value(value) for name, value in values.items()})


@cache
def _label(key: str) -> Text:
    return Text(key=key)


def ngettext(
    key: str, plural: str, n: int | Sequence[Mention], /, **values: Mention | Sequence[Mention]
) -> Text:
    """Given a list for `n`, that is `who`, and the form goes by as many of them as the reader may know of."""
    counted: dict[str, Mention | Sequence[Mention]] = {"n" if isinstance(n, int) else "who": n}
    return Text(key=key, plural=plural, values=_(key, **counted, **values).values)


def pgettext(context: str, key: str, /) -> Text:
    """A term that English shares with another, and that other languages tell apart."""
    return Text(key=key, context=context)


def verbatim(words: Mention | Sequence[Mention]) -> Text:
    """Users' own words or a name, where a Text is wanted."""
    return Text(key="{words}", values={"words": _value(words)})


def clause(sentence: Text) -> Text:
    return Clause(sentence.key, sentence.context, sentence.plural, sentence.values)


def as_key(name: str) -> str:
    """A name as an id, so that "Common Knowledge" and "common_knowledge" are one thing."""
    return "_".join("".join(letter if letter.isalnum() else " " for letter in name.lower()).split())


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def _value(value: Mention | Sequence[Mention]) -> Value:
    return _part(value) if isinstance(value, Mention) else tuple(map(_part, value))


def _part(value: Mention) -> Word:
    return value.as_name() if isinstance(value, Named) else value


def _worded(value: Value, language: NullTranslations) -> str:
    match value:
        case tuple():
            return ", ".join(_worded(each, language) for each in value)
        case Text():
            return value.worded(language)
        case Name():
            return value.true
    return str(value)


def _masked(value: Value, masks: Masks) -> Value:
    if isinstance(value, tuple):
        return tuple(_masked_part(each, masks) for each in value)
    return _masked_part(value, masks)


def _masked_part(value: Word, masks: Masks) -> Word:
    if isinstance(value, Name) and value.public:
        return replace(value, public=masks.get(value.owner, value.public))
    return value.masked(masks) if isinstance(value, Text) and value.values else value


def _public(value: Value) -> Value:
    if isinstance(value, tuple):
        return tuple(_public_part(each) for each in value if not _is_hidden(each))
    return _public_part(value)


def _public_part(value: Word) -> Word:
    if isinstance(value, Name):
        return value.public or UNSEEN
    return value.for_players() if isinstance(value, Text) else value


def _is_hidden(value: Value) -> bool:
    """A list gives nothing away while anyone in it can be seen, as the hidden are left out of it."""
    if isinstance(value, tuple):
        return bool(value) and all(_is_hidden(each) for each in value)
    if isinstance(value, Text):
        return value.names_the_hidden
    return isinstance(value, Name) and value.public is None


UNSEEN = _("someone unseen")
UNEXPLORED = _("an unexplored place")
