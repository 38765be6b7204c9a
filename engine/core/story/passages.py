"""Which of an entry's lines belong together. One command can end a turn, deal a round and start the next."""

from collections.abc import Sequence

from engine.core.play.log import Line

# Lines by their places in the entry.
Passage = dict[int, Line]


def passages(lines: Sequence[Line]) -> list[Passage]:
    found: list[Passage] = []
    for place, line in enumerate(lines):
        if not found or _begins_anew(line, opening(found[-1])):
            found.append({})
        elif line.part == "attack" and opening(found[-1]).part != "group":
            # A First Strike comes between an attack and its roll.
            begun = (each for each in reversed(found) if _is_deed_of(opening(each), line))
            if interrupted := next(begun, None):
                found = [*(each for each in found if each is not interrupted), interrupted]
        found[-1][place] = line
    return found


def opening(passage: Passage) -> Line:
    return next(iter(passage.values()))


def _begins_anew(line: Line, first: Line) -> bool:
    if line.tone == "round" or line.part in ("group", "upkeep"):
        return True
    if "entrance" in (line.part, first.part):
        return line.part != first.part and first.part != "group"
    return line.part == "deed" and first.part != "group"


def _is_deed_of(first: Line, roll: Line) -> bool:
    return first.part == "deed" and first.who == roll.who
