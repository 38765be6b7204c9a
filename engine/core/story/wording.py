"""Keeping a line short when it is about a crowd."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.base.numbering import unnumbered
from engine.core.base.text import Name, Text, Word, _, clause
from engine.core.play.log import Line

MOST_NAMED = 2


def together(who: Sequence[Word]) -> Text:
    """Of three or more who differ only in their numbers, the first is named and the others are counted.

    A name is the user's own, in any language, so it is never made plural.
    """
    kinds: dict[str, list[str]] = {}
    for name in (each.true if isinstance(each, Name) else str(each) for each in who):
        kinds.setdefault(unnumbered(name), []).append(name)
    named = [name for alike in kinds.values() for name in (alike[:1] if len(alike) > MOST_NAMED else alike)]
    others = [_("{n} others", n=len(who) - len(named))] if len(named) < len(who) else []
    return Text("{who}", values={"who": (*named, *others)})


def in_short(line: Line) -> Text:
    """Its sentence, as part of the log's one line."""
    values = line.text.values
    crowds = {
        blank: who for blank in ("who", "target") if isinstance(who := values.get(blank), tuple) and who[1:]
    }
    if not crowds:
        return clause(line.text)
    count = {"n": len(crowds["who"])} if "who" in crowds else {}
    shortened = {blank: together(who) for blank, who in crowds.items()}
    return clause(replace(line.text, values={**count, **values, **shortened}))
