"""The rolls that stand, each with its number and its verdict."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from engine.core.base.text import Name, Text, _
from engine.core.play.log import Line, Roll
from engine.core.state.dice import modifier
from engine.core.story.outcomes import outcomes, stamp
from engine.core.story.story import RollRole, Stamp, ToldRoll


def told_roll(line: Line, roll: Roll, later: Sequence[Line], earlier: Sequence[Line] = ()) -> ToldRoll:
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
        role=_role(line, roll, earlier),
        hits=line.tone == "good" if line.part == "attack" else None,
    )
    if told.role == "vital":
        return _vital(told, line, later)
    if line.part == "damage":
        return _damage(told, _of_this_blow(later))
    if _lessens(line, earlier) and (fate := _fate(_of_this_blow(later))):
        return replace(told, verdict=Stamp((*line.brief[:1], *fate.words), fate.tone))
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


def _role(line: Line, roll: Roll, earlier: Sequence[Line]) -> RollRole:
    if line.part != "roll":
        # In an entry from before lines had parts, every roll is a main one.
        return "aside" if line.part is None and any(each.part for each in earlier) else "main"
    if line.brief and roll.total is not None and roll.against is None:
        return "aside"
    return "vital" if any(each.part == "fall" and each.who == line.who for each in earlier) else "answer"


def _vital(roll: ToldRoll, line: Line, later: Sequence[Line]) -> ToldRoll:
    """Its verdict says what it decided: "Failure, Dying"."""
    told = next((each for each in later if each.who == line.who and outcomes([each])), None)
    return replace(roll, verdict=Stamp((*line.brief, *told.brief), told.tone)) if told else roll


def _damage(roll: ToldRoll, after: Sequence[Line]) -> ToldRoll:
    """A roll that several share has no one number or verdict."""
    numbers = [each for each in after if each.part == "number"]
    if len(numbers) > 1 or len(outcomes(after)) > 1:
        return replace(roll, target=None)
    for said in numbers:
        roll = replace(
            _as_taken(roll, said), number=_number(said.text), number_name=next(iter(said.brief), None)
        )
    # What is left after a Soak is for that roll to tell.
    if any(_is_made(each) for each in takewhile(lambda each: not outcomes([each]), after)):
        return replace(roll, verdict=None)
    return replace(roll, verdict=_fate(after) or roll.verdict)


def _of_this_blow(later: Sequence[Line]) -> list[Line]:
    return list(takewhile(lambda each: each.part not in ("damage", "deed"), later))


def _is_made(line: Line) -> bool:
    return line.part == "roll" and line.tone == "good" and bool(line.roll and line.roll.total is not None)


def _lessens(line: Line, earlier: Sequence[Line]) -> bool:
    """Whether it is made between the roller's damage and what comes of that, as a Soak is."""
    last = next((each for each in reversed(earlier) if each.part == "damage" or outcomes([each])), None)
    return _is_made(line) and last is not None and last.part == "damage" and last.targets == line.who


def _fate(after: Sequence[Line]) -> Stamp | None:
    """What becomes of the fallen is for their own roll to tell."""
    fall = next((place for place, each in enumerate(after) if each.part == "fall"), len(after))
    fates = outcomes(after[: fall + 1] if any(each.roll for each in after[fall:]) else after)
    return next(map(stamp, fates.values()), None)


def _as_taken(roll: ToldRoll, said: Line) -> ToldRoll:
    """A weakness or a resistance comes between the dice and the number."""
    taken = said.text.values.get("damage")
    if roll.total is None or not isinstance(taken, int):
        return roll
    return replace(
        roll, total=taken, modifiers=[*roll.modifiers, *modifier("taken", taken - roll.total, _("Other"))]
    )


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
