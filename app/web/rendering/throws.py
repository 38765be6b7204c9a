"""A roll's dice as they lay on the table: an ace and the throws after it, or a pool by its colours."""

from typing import NamedTuple

from engine.core.state.dice import Face, total
from engine.core.story.story import ToldRoll

# A longer run of aces is shown as its sum.
MOST_THROWS = 3


class DrawnThrow(NamedTuple):
    """An `idle` one adds nothing, `again` follows an ace, and a `kept` one sat out a push."""

    face: Face
    ace: bool = False
    again: bool = False
    idle: bool = False
    kept: bool = False


def throws_of(roll: ToldRoll) -> list[DrawnThrow]:
    """The dice that were beaten come first, so that those which count stand next to the total."""
    counted = _counted(roll)
    beaten = [DrawnThrow(face, idle=True) for place, face in enumerate(roll.faces) if place not in counted]
    return beaten + [throw for place in counted for throw in _run(roll.faces[place])]


def pool_of(roll: ToldRoll) -> list[list[DrawnThrow]]:
    """A list for each kind of die, or none if these are not dice with symbols."""
    kinds: dict[str, list[DrawnThrow]] = {}
    for place, face in enumerate(roll.faces):
        if face.die and face.die.symbols:
            throw = DrawnThrow(face, idle=face.value not in face.die.symbols, kept=place < (roll.kept or 0))
            kinds.setdefault(face.die.name, []).append(throw)
    return [sorted(throws, key=lambda throw: throw.idle) for throws in kinds.values()]


def _counted(roll: ToldRoll) -> list[int]:
    """All the dice, unless one alone makes the total. A closed foe's modifiers are not there to go by."""
    values = [face.value for face in roll.faces]
    thrown = None if roll.total is None else roll.total - total(roll.modifiers)
    if thrown in values and thrown is not None:
        return [values.index(thrown)]
    if any(face.die and face.die.kind == "wild" for face in roll.faces):
        return [values.index(max(values))]
    return list(range(len(values)))


def _run(face: Face) -> list[DrawnThrow]:
    sides = face.die.sides if face.die else 0
    if not (face.aced and sides) or face.value // sides >= MOST_THROWS:
        return [DrawnThrow(face, ace=face.aced)]
    values = [sides] * (face.value // sides) + [face.value % sides]
    return [
        DrawnThrow(face.model_copy(update={"value": value}), ace=value == sides, again=place > 0)
        for place, value in enumerate(values)
    ]
