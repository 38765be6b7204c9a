"""What happened, for one seat. It is made of that seat's lines alone, so it can hold no secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from engine.core.base.text import Text, verbatim
from engine.core.play.log import Line, Tone
from engine.core.state.dice import Face, Modifier

# "group" is several who act at once, and "round" is any heading: a new scene is one too.
StoryKind = Literal["action", "group", "entrance", "round", "end", "words"]
RollRole = Literal[
    "main",  # the deed's own roll, or its damage
    "answer",  # one that it calls for: a Soak, armour, Vigor against poison
    "vital",  # whether the fallen live
    "aside",  # a look into a table
]


@dataclass(frozen=True, slots=True)
class Stamp:
    """A few short words, the weightiest first: "1 Wound" and "Shaken", or "Hit" and "Raise"."""

    words: tuple[Text, ...]
    tone: Tone = "plain"

    @property
    def text(self) -> Text:
        return verbatim(self.words)


@dataclass(frozen=True, slots=True)
class ToldRoll:
    """A roll that stands. `name` is what was rolled: "Shooting", "Damage", "Armour".

    A pool has no `total`, as its verdict counts the successes. `number` is what the total had to reach, if
    this seat may know it, and `number_name` is "Parry" or "Toughness" where it is no plain target number.
    A closed foe's dice have 0 `sides`, and are named "die".
    """

    who: str | None
    target: str | None
    name: Text | None
    faces: list[Face]
    modifiers: list[Modifier]
    total: int | None = None
    number: int | None = None
    number_name: Text | None = None
    verdict: Stamp | None = None
    # After a push, how many of the first faces stayed on the table.
    kept: int | None = None
    role: RollRole = "main"


@dataclass(frozen=True, slots=True)
class Remark:
    """A clause after a headline: "7 against Toughness 5", "Mira is Shaken"."""

    text: Text
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Story:
    """One action, or as much of it as has happened. Combatants are given by their ids."""

    kind: StoryKind
    headline: Text
    # What it is told from, by their places in the entry.
    lines: Mapping[int, Line]
    # Who acts, or enters.
    actors: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    # The weapon, the power or the mutation.
    means: Text | None = None
    rolls: tuple[ToldRoll, ...] = ()
    # What came of it for each, which can be the actor too.
    stamps: Mapping[str, Stamp] = field(default_factory=dict)
    # With the headline, these make the log's one line.
    remarks: tuple[Remark, ...] = ()
    # The dice behind the sum that the remarks call out.
    faces: Sequence[Face] = ()
    # The actors' names, as the headline has them.
    subject: Text | None = None
    # What stands for a headline that tells how the dice fell, until they have: "Knight attacks Orc".
    prelude: Text | None = None

    @property
    def actor(self) -> str | None:
        return self.actors[0] if self.actors else None

    @property
    def chief_rolls(self) -> list[ToldRoll]:
        """Those that are told however little room there is."""
        return [roll for roll in self.rolls if roll.role != "aside"]

    @property
    def line(self) -> Text:
        """The log's one line, as plain words."""
        line = self.headline
        for remark in self.remarks:
            line = Text("{line} · {remark}", values={"line": line, "remark": remark.text})
        return line

    @property
    def has_more(self) -> bool:
        """Whether its lines say anything that the one line does not."""
        said = 1 + len(self.remarks) if self.kind == "words" else 1
        return len(self.lines) > said or any(line.roll for line in self.lines.values())

    @property
    def is_typed(self) -> bool:
        return any(line.roll.is_typed for line in self.lines.values() if line.roll)

    @property
    def has_outcome(self) -> bool:
        """A roll, what came of one that this seat did not see, or the end of the fight."""
        told = (line.roll or line.tone in ("good", "bad", "harm") for line in self.lines.values())
        return self.kind == "end" or any(told)
