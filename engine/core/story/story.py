"""What happened, for one seat. It is made of that seat's lines alone, so it can hold no secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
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
    # Of an attack's own roll, whether it hits.
    hits: bool | None = None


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
    def telling_rolls(self) -> list[ToldRoll]:
        """Without the dice that miss, if another hits: they account for nothing."""
        has_a_hit = any(roll.hits for roll in self.rolls)
        return [roll for roll in self.rolls if not (has_a_hit and roll.hits is False)]

    @staticmethod
    def weightiest(rolls: Sequence[ToldRoll], most: int = 3) -> list[ToldRoll]:
        """In their order. Damage that did nothing is left out first, and what decides a life last."""

        def weight(place: int) -> tuple[bool, bool, int]:
            roll = rolls[place]
            return roll.role == "vital", not (roll.verdict and roll.verdict.tone == "harm"), place

        return [rolls[place] for place in sorted(sorted(range(len(rolls)), key=weight)[-most:])]

    @property
    def has_a_vain_reroll(self) -> bool:
        """Whether a roll that stands is followed at once by a worse try at it."""
        told = [line for line in self.lines.values() if line.part]
        return any(
            one.roll
            and not one.is_replaced
            and then.is_replaced
            and (one.part, one.who) == (then.part, then.who)
            for one, then in pairwise(told)
        )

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
        """A round's heading names one roll of many, so it is typed only if they all are."""
        typed = [line.roll.is_typed for line in self.lines.values() if line.roll]
        return any(typed) and (self.kind != "round" or all(typed))

    @property
    def has_outcome(self) -> bool:
        """A roll, what came of one that this seat did not see, or the end of the fight."""
        told = (line.roll or line.tone in ("good", "bad", "harm") for line in self.lines.values())
        return self.kind == "end" or any(told)
