"""From the lines that a seat may read to their stories."""

from collections.abc import Iterable, Sequence

from engine.core.base.text import Name, Text, _, clause, ngettext, verbatim
from engine.core.play.log import Line
from engine.core.story.outcomes import outcomes, stamp, summed_up
from engine.core.story.passages import Passage, opening, passages
from engine.core.story.rolls import sum_of, told_rolls
from engine.core.story.story import Kind, Remark, Stamp, Story, ToldRoll

MOST_REMARKS = 3


def tell(lines: Sequence[Line]) -> list[Story]:
    return [_story(passage) for passage in passages(lines)]


def _story(passage: Passage) -> Story:
    first, lines = opening(passage), list(passage.values())
    if first.part == "entrance":
        return _entrance(passage)
    if first.tone == "round":
        kind: Kind = "end" if first.part == "end" else "round"
        return Story(kind, clause(first.text), passage, remarks=_notable(lines[1:]))
    if any(line.part or line.roll for line in lines):
        return _action(passage)
    return Story("words", clause(first.text), passage, remarks=_in_full(lines[1:]))


def _entrance(passage: Passage) -> Story:
    who = [name for line in passage.values() for name in line.who]
    headline = clause(opening(passage).text) if len(passage) == 1 else _("{who} appear", who=_together(who))
    return Story("entrance", headline, passage, actors=_ids(who))


def _action(passage: Passage) -> Story:
    lines = list(passage.values())
    first = next((line for line in lines if line.part and line.part != "replaced"), lines[0])
    is_group = first.part == "group" and len(first.who) > 1
    own = [line for line in lines if set(line.who) <= set(first.who)]
    attacks = [line for line in own if line.part == "attack"]
    targets = _ids(name for line in own for name in line.targets)
    rolls, fates = told_rolls(lines), outcomes(lines)
    stamps = {
        name.owner: Stamp(line.brief) for line in attacks if line.tone != "good" for name in line.targets
    } | {who.owner: stamp(told) for who, told in fates.items()}

    decisive = [line for line in own if line.part in ("attack", "verdict", "upkeep")]
    chief = decisive[0] if len(decisive) == 1 and not is_group else first
    remarks = [Remark(_hits(attacks))] if len(attacks) > 1 else [] if is_group else _sums(rolls)
    fates = {who: told for who, told in fates.items() if told != [chief]}
    if not is_group and _ids(fates) == (targets or _ids(first.who)) and len(fates) == 1:
        remarks += [Remark(each.text, each.tone) for each in map(stamp, fates.values())]
    else:
        remarks += summed_up(fates)
    remarks += _notable(line for line in lines if line is not chief and not line.part)
    return Story(
        "group" if is_group else "action",
        _group(first) if is_group else clause(chief.text),
        passage,
        actors=_ids(first.who),
        targets=targets,
        means=next((verbatim(means) for line in own if (means := line.text.values.get("means"))), None),
        rolls=tuple(rolls),
        stamps=stamps,
        remarks=tuple(remarks),
    )


def _group(line: Line) -> Text:
    return clause(Text(line.text.key, values=line.text.values | {"who": _together(line.who)}))


def _together(who: Sequence[Name]) -> Text:
    """Those who differ only in their numbers are named once, and counted."""
    kinds: dict[str, list[Name]] = {}
    for name in who:
        kinds.setdefault(name.true.rstrip("0123456789").rstrip() or name.true, []).append(name)
    return verbatim(
        [f"{kind} ×{len(alike)}" if len(alike) > 1 else alike[0] for kind, alike in kinds.items()]
    )


def _hits(attacks: Sequence[Line]) -> Text:
    hits = sum(line.tone == "good" for line in attacks)
    return ngettext("{n} hit", "{n} hits", hits) if hits else _("no hits")


def _sums(rolls: Sequence[ToldRoll]) -> list[Remark]:
    """Of the actor's last roll, which is the one that settled it."""
    own = [roll for roll in rolls if roll.who == rolls[0].who]
    return [Remark(called) for roll in own[-1:] if (called := sum_of(roll))]


def _notable(lines: Iterable[Line]) -> tuple[Remark, ...]:
    return _in_full([line for line in lines if line.tone in ("good", "bad", "event")][-MOST_REMARKS:])


def _in_full(lines: Sequence[Line]) -> tuple[Remark, ...]:
    return tuple(Remark(clause(line.text), line.tone) for line in lines[:MOST_REMARKS])


def _ids(names: Iterable[Name]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.owner for name in names))
