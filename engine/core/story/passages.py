"""Which of an entry's lines belong together. One command can end a turn, deal a round and start the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.core.play.log import Line


@dataclass(eq=False)
class Passage:
    """`opening` is the line that says what it is about, and plain words may come before it."""

    opening: Line
    # By their places in the entry.
    lines: dict[int, Line] = field(default_factory=dict)

    @property
    def is_plain(self) -> bool:
        return self.opening.part in (None, "number") and self.opening.tone != "round"

    @property
    def awaits_its_topic(self) -> bool:
        return self.is_plain or self.opening.part == "approach"

    def add(self, place: int, line: Line) -> None:
        self.lines[place] = line
        if self.awaits_its_topic and line.part:
            self.opening = line


def passages(lines: Sequence[Line]) -> list[Passage]:
    found: list[Passage] = []
    current = None
    for place, line in enumerate(lines):
        if current is None or _begins_anew(line, current):
            found.append(current := Passage(line))
        elif line.part == "deal":
            current = next((each for each in reversed(found) if each.opening.tone == "round"), current)
        elif interrupted := _interrupted(found, line):
            found.remove(interrupted)
            found.append(current := interrupted)
        current.add(place, line)
    return found


def _begins_anew(line: Line, current: Passage) -> bool:
    topic = current.opening.part
    match line.part:
        case "upkeep" | "entrance":
            return topic != line.part and not (line.part == "entrance" and topic == "group")
        case "approach" | "deed" | "group":
            return topic != "group" and not current.awaits_its_topic
    is_about_something_else = topic == "entrance" and line.part not in (None, "deal")
    return line.tone == "round" or is_about_something_else


def _interrupted(found: Sequence[Passage], line: Line) -> Passage | None:
    """A First Strike comes between a deed and its roll."""
    if line.part not in ("attempt", "attack"):
        return None
    begun = (each for each in reversed(found) if each.opening.part == "deed")
    return next((each for each in begun if each.opening.who == line.who), None)
