"""The log: what was said of each command, and what it changed.

Every open room holds its latest lines, so they are dataclasses, at a tenth of a pydantic model's size.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from engine.core.base.changes import Change
from engine.core.base.model import Frozen
from engine.core.base.text import Masks, Text
from engine.core.state.dice import Face, Modifier, public, total

# "harm" is what damage comes to, short of being good or bad.
Tone = Literal["plain", "good", "bad", "harm", "round", "event"]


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

    @property
    def is_typed(self) -> bool:
        return any(face.typed or not face.die for face in self.faces)

    def for_players(self) -> Roll:
        against = None if self.secret_target or not self.against else self.against.for_players()
        if self.secret_dice:
            return Roll(faces=[], total=self.total, against=against)
        known = public(self.modifiers)
        shown = None if self.total is None else self.total - total(self.modifiers) + total(known)
        return Roll(faces=self.faces, modifiers=known, total=shown, against=against)


@dataclass(slots=True)
class Line:
    """Players read `public` if there is one, and nothing of a line that is secret or names the hidden."""

    text: Text
    public: Text | None = None
    roll: Roll | None = None
    tone: Tone = "plain"
    secret: bool = False

    def for_players(self, masks: Masks | None = None) -> Line | None:
        text = self.public or self.text
        text = text.masked(masks) if masks else text
        if self.secret or text.names_the_hidden:
            return None
        return Line(text=text.for_players(), roll=self.roll and self.roll.for_players(), tone=self.tone)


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
