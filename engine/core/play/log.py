"""The log: what was said of each command, and what it changed.

Every open room holds its latest lines, so they are dataclasses, at a tenth of a pydantic model's size.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from engine.core.base.changes import Change
from engine.core.base.model import Frozen
from engine.core.base.text import Masks, Name, Text
from engine.core.state.dice import Face, Modifier, public, total

# "harm" is what damage comes to, short of being good or bad.
Tone = Literal["plain", "good", "bad", "harm", "round", "event"]
# What a line is to the story of its action. Its sentence then names `who`, and perhaps `target` and `means`.
Part = Literal[
    "deed",  # what someone sets out to do
    "group",  # the same, for several at once
    "upkeep",  # a roll that the start of a turn calls for
    "attack",  # a roll that hits or misses
    "verdict",  # how the deed went
    "roll",  # any other roll
    "replaced",  # a roll that a reroll or a push has done away with
    "damage",
    "number",  # `n`, which the damage before it is held against
    "outcome",  # what came of it for `who`
    "fall",  # an outcome that makes the earlier ones moot
    "entrance",
    "end",
]


@dataclass(frozen=True, slots=True)
class Roll:
    """The sums behind a line."""

    faces: list[Face]
    modifiers: list[Modifier] = field(default_factory=list)
    total: int | None = None
    against: Text | None = None
    # Dice and modifiers would show the sheet of a foe who rolls, and `against` that of one who is the target.
    secret_dice: bool = False
    secret_target: bool = False
    # What is rolled, and what the number `n` of `against` is called.
    name: Text | None = None
    number_name: Text | None = None
    # After a push, how many of the first faces stayed on the table.
    kept: int | None = None

    @property
    def is_typed(self) -> bool:
        return any(face.typed or not face.die for face in self.faces)

    def for_players(self) -> Roll:
        against = None if self.secret_target or not self.against else self.against.for_players()
        named = replace(self, against=against, secret_dice=False, secret_target=False)
        if self.secret_dice:
            return replace(named, faces=[], modifiers=[])
        known = public(self.modifiers)
        shown = None if self.total is None else self.total - total(self.modifiers) + total(known)
        return replace(named, modifiers=known, total=shown)


@dataclass(slots=True)
class Line:
    """Players read `public` if there is one, and nothing of a line that is secret or names the hidden."""

    text: Text
    public: Text | None = None
    roll: Roll | None = None
    tone: Tone = "plain"
    secret: bool = False
    part: Part | None = None
    # A roll's verdict or an outcome, in a word or two each.
    brief: tuple[Text, ...] = ()

    @property
    def who(self) -> tuple[Name, ...]:
        return self._named("who")

    @property
    def targets(self) -> tuple[Name, ...]:
        return self._named("target")

    def for_players(self, masks: Masks | None = None) -> Line | None:
        text = self.public or self.text
        text = text.masked(masks) if masks else text
        if self.secret or text.names_the_hidden:
            return None
        heard = text.for_players()
        for blank in ("who", "target") if self.part else ():
            # A story must know whose tokens these are.
            if names := [each for each in _names(text, blank) if each.public]:
                heard.values[blank] = tuple(Name(str(each.public), each.public, each.owner) for each in names)
        return Line(
            heard, None, self.roll and self.roll.for_players(), self.tone, False, self.part, self.brief
        )

    def _named(self, blank: str) -> tuple[Name, ...]:
        return _names(self.text, blank) if self.part else ()


def _names(text: Text, blank: str) -> tuple[Name, ...]:
    value = text.values.get(blank)
    return tuple(each for each in (value if isinstance(value, tuple) else [value]) if isinstance(each, Name))


class Entry(Frozen):
    """What one command did. It is written anew, under the same id, as its prompts are answered."""

    id: str
    lines: list[Line] = []
    changes: list[Change] = []
    # What it did that shows in no change: Shaking the Shaken, or Wounds past the most that can be taken.
    restated: list[Change] = []


def for_players(lines: list[Line], masks: Masks | None = None) -> list[Line]:
    """As players and the TV read them."""
    return [shown for line in lines if (shown := line.for_players(masks))]
