"""From the lines that a seat may read to their stories."""

from collections.abc import Sequence

from engine.core.base.text import _
from engine.core.play.log import Line
from engine.core.story.action import MOST_ASIDES, ActionTelling, asides
from engine.core.story.outcomes import outcomes, summed_up
from engine.core.story.passages import Passage, passages
from engine.core.story.story import Remark, Story, StoryKind
from engine.core.story.wording import in_short, together


def tell(lines: Sequence[Line]) -> list[Story]:
    return [_story(passage) for passage in passages(lines)]


def _story(passage: Passage) -> Story:
    opening, lines = passage.opening, list(passage.lines.values())
    if opening.tone == "round":
        return _heading(passage)
    if opening.part == "entrance":
        return _entrance(passage)

    if any(line.roll for line in lines) if passage.is_plain else opening.part != "deal":
        return ActionTelling(passage).story()
    rest = tuple(Remark(in_short(line), line.tone) for line in lines[1 : 1 + MOST_ASIDES])
    return Story("words", in_short(lines[0]), passage.lines, remarks=rest)


def _heading(passage: Passage) -> Story:
    """A round says who has drawn or rolled best, unless a Joker says so."""
    lines = list(passage.lines.values())
    dealt = [line for line in lines if line.part == "deal"]
    best = max(dealt, key=lambda line: (line.roll and line.roll.total) or 0, default=None)
    remarks = [*asides(lines), *summed_up(outcomes(lines))]
    remarks += [Remark(in_short(best))] if best and best.tone == "plain" else []
    kind: StoryKind = "end" if passage.opening.part == "end" else "round"
    return Story(kind, in_short(passage.opening), passage.lines, remarks=tuple(remarks))


def _entrance(passage: Passage) -> Story:
    who = [name for line in passage.lines.values() if line.part == "entrance" for name in line.who]
    is_one_line = len(who) == len(passage.opening.who)
    return Story(
        "entrance",
        in_short(passage.opening) if is_one_line else _("{who} appear", who=together(who)),
        passage.lines,
        actors=tuple(name.owner for name in who),
        remarks=tuple(asides(passage.lines.values())),
        subject=together(who),
    )
