"""The rolls that stand, each with its number and its verdict."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.base.text import Name, Text, _
from engine.core.play.log import Line, Roll
from engine.core.story.outcomes import outcomes, stamp
from engine.core.story.story import Stamp, ToldRoll


def told_rolls(lines: Sequence[Line]) -> list[ToldRoll]:
    return [
        _damage(line, _as_logged(line, line.roll), lines[place + 1 :])
        if line.part == "damage"
        else _as_logged(line, line.roll)
        for place, line in enumerate(lines)
        if line.roll and line.part != "replaced"
    ]


def sum_of(roll: ToldRoll) -> Text | None:
    """As it is called out: "7 against Toughness 5"."""
    if roll.total is None or roll.number is None:
        return None
    total = str(roll.total).replace("-", "−")
    if roll.number_name:
        return _("{total} against {name} {n}", total=total, name=roll.number_name, n=roll.number)
    return _("{total} against {n}", total=total, n=roll.number)


def _as_logged(line: Line, roll: Roll) -> ToldRoll:
    return ToldRoll(
        who=_only(line.who),
        target=_only(line.targets),
        name=roll.name,
        faces=roll.faces,
        modifiers=roll.modifiers,
        total=roll.total,
        number=_number(roll.against),
        number_name=roll.number_name,
        verdict=Stamp(line.brief, line.tone) if line.brief else None,
        kept=roll.kept,
    )


def _damage(line: Line, roll: ToldRoll, later: Sequence[Line]) -> ToldRoll:
    """Its number and its verdict are said afterwards, and are its own only if it met one target."""
    end = next((place for place, each in enumerate(later) if each.part in ("damage", "deed")), len(later))
    numbers, fates = [each for each in later[:end] if each.part == "number"], outcomes(later[:end])
    if len(fates) > 1 or len(numbers) > 1:
        return replace(roll, target=None)
    if numbers:
        roll = replace(roll, number=_number(numbers[0].text), number_name=next(iter(numbers[0].brief), None))
    return replace(roll, verdict=next(map(stamp, fates.values()), None))


def _number(said: Text | None) -> int | None:
    number = said.values.get("n") if said else None
    return number if isinstance(number, int) else None


def _only(names: Sequence[Name]) -> str | None:
    return names[0].owner if len(names) == 1 else None
