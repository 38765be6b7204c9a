"""The rolls that stand, each with its number and its verdict."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from engine.core.base.text import Name, Text, _
from engine.core.play.log import Line, Roll
from engine.core.story.outcomes import outcomes, stamp
from engine.core.story.story import Stamp, ToldRoll


def told_roll(line: Line, roll: Roll, later: Sequence[Line]) -> ToldRoll:
    """The `later` lines may say what it was held against, and what came of it."""
    told = ToldRoll(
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
    if line.part == "damage":
        return _damage(told, list(takewhile(lambda each: each.part not in ("damage", "deed"), later)))
    return _opposed(told, later) if line.part == "attempt" and not line.brief else told


def called_out(line: Line, roll: ToldRoll) -> Text | None:
    """Its sum in a few words: "7 against Toughness 5"."""
    if roll.total is None:
        return None
    total = str(roll.total).replace("-", "−")
    if roll.number is None:
        return _("{n} damage", n=total) if line.part == "damage" else _("a total of {total}", total=total)
    if roll.number_name:
        return _("{total} against {name} {n}", total=total, name=roll.number_name, n=roll.number)
    return _("{total} against {n}", total=total, n=roll.number)


def _damage(roll: ToldRoll, after: Sequence[Line]) -> ToldRoll:
    """A roll that several share has no one number or verdict."""
    numbers = [each for each in after if each.part == "number"]
    fates = outcomes(after)
    if len(numbers) > 1 or len(fates) > 1:
        return replace(roll, target=None)
    for said in numbers:
        roll = replace(roll, number=_number(said.text), number_name=next(iter(said.brief), None))
    return replace(roll, verdict=next(map(stamp, fates.values()), roll.verdict))


def _opposed(roll: ToldRoll, later: Sequence[Line]) -> ToldRoll:
    contest = takewhile(lambda each: each.part != "verdict", later)
    answer = next((each.roll.total for each in contest if each.roll and each.part == "roll"), None)
    verdicts = (Stamp(each.brief, each.tone) for each in later if each.part == "verdict")
    return replace(roll, number=answer, verdict=next(verdicts, None))


def _number(said: Text | None) -> int | None:
    number = said.values.get("n") if said else None
    return number if isinstance(number, int) else None


def _only(names: Sequence[Name]) -> str | None:
    return names[0].owner if len(names) == 1 else None
