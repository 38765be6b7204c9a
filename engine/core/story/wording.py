"""Keeping a line short when it is about a crowd."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.base.text import Name, Text, clause, verbatim
from engine.core.play.log import Line

MOST_NAMED = 2


def together(who: Sequence[Name]) -> Text:
    """Three or more who differ only in their numbers are named once, and counted."""
    kinds: dict[str, list[str]] = {}
    for name in who:
        kinds.setdefault(name.true.rstrip("0123456789").rstrip() or name.true, []).append(name.true)
    named = ([f"{kind} ×{len(alike)}"] if len(alike) > MOST_NAMED else alike for kind, alike in kinds.items())
    return verbatim([name for names in named for name in names])


def in_short(line: Line) -> Text:
    """Its sentence, as part of the log's one line."""
    crowds = {blank: together(who) for blank, who in (("who", line.who), ("target", line.targets)) if who[1:]}
    if not crowds:
        return clause(line.text)
    return clause(replace(line.text, values={"n": len(line.who), **line.text.values, **crowds}))
