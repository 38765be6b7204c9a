"""Suffering trauma, being Broken by it, and getting it back."""

from typing import Literal

from engine.core.base.text import _, verbatim
from engine.core.play.condition_log import log_lost
from engine.core.play.log import LinePart
from engine.mutant.harm.injuries import collapse, critical_injury, die
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import HIGHEST_RATING
from engine.mutant.sheet.terms import (
    ATTRIBUTES,
    CONDITIONS,
    DEADLY_WANTS,
    LOWERS,
    TRAUMA_OF,
    TRAUMAS,
    Attribute,
    Trauma,
)
from engine.mutant.state.conflict import Table

# Being Broken by a blow brings a critical injury, and by other damage a collapse. The rest bring neither.
Cause = Literal["blow", "other", "push", "want"]

USUAL_ATTRIBUTE = 3


def fill_in(table: Table, who: Combatant, attribute: Attribute, *, gives_way: bool = False) -> None:
    """Ask the GM for what a sheet lacks, once. Whoever still stands has more of it than their trauma."""
    if not who.lacks(attribute):
        return
    least = min(who.trauma[TRAUMA_OF[attribute]] + 1, HIGHEST_RATING)
    numbers = {str(each): verbatim(each) for each in range(least, HIGHEST_RATING + 1)[:10]}
    question = _("What is {who}’s {attribute}?", attribute=ATTRIBUTES[attribute], who=who)
    if least > 1:
        question = _(
            "{question} With less than {n}, they would be Broken by now.", question=question, n=least
        )
    usual = str(max(least, USUAL_ATTRIBUTE))
    answer = table.choose(
        None, attribute, question, numbers, about=who.id, default=usual, gives_way=gives_way
    )
    for each in table.learn(who, "attributes", attribute):
        if each is who or (each.lacks(attribute) and each.trauma[TRAUMA_OF[attribute]] < int(answer)):
            each.attributes[attribute] = int(answer)


def suffer(table: Table, who: Combatant, kind: Trauma, amount: int, cause: Cause = "blow") -> None:
    """Nothing stops it any more."""
    attribute = LOWERS[kind]
    if not amount or who.has("dead") or who.is_without(attribute):
        return
    had = who.current(attribute)
    table.scene.overflow(who, ("trauma", kind), 0 if who.lacks(attribute) else amount - had)
    who.trauma[kind] += amount
    who.take_stock()
    part: LinePart = "price" if cause == "push" else "outcome"
    text = _("{who} takes {n} {trauma}.", who=who, n=amount, trauma=TRAUMAS[kind])
    table.outcome(text, _("{n} {trauma}", n=amount, trauma=TRAUMAS[kind]), part=part)
    if who.lacks(attribute):
        _remind(table, who, kind)
    elif kind == "damage" and who.monster and not who.current(attribute):
        die(table, who)
    elif not who.current(attribute):
        if had:
            by_trauma = _("{who} is Broken by {trauma}.", who=who, trauma=TRAUMAS[kind])
            text = _("The push Breaks {who}.", who=who) if cause == "push" else by_trauma
            table.outcome(text, CONDITIONS["broken"].label, tone="event", part=part)
            _give_another_day(who, attribute)
        if kind == "damage" and (who.is_hero or not who.group):
            _lay_low(table, who, cause)


def _give_another_day(who: Combatant, attribute: str) -> None:
    """Hunger and thirst kill a whole day after the body has Broken."""
    if {"strength", "agility"} & {*who.broken_in} == {attribute}:
        who.minutes_towards = {key: n for key, n in who.minutes_towards.items() if key not in DEADLY_WANTS}


def _remind(table: Table, who: Combatant, kind: Trauma) -> None:
    if not who.has("broken"):
        reminder = _(
            "{who} has {n} {trauma} in all. Mark them Broken if that is enough.",
            who=who,
            n=who.trauma[kind],
            trauma=TRAUMAS[kind],
        )
        table.log(reminder, secret=True)


def _lay_low(table: Table, who: Combatant, cause: Cause) -> None:
    if cause == "blow" and not who.kept_as:
        critical_injury(table, who)
    elif cause == "other" and not who.kept_as:
        collapse(table, who)


def restore(table: Table, who: Combatant, kind: Trauma, points: int) -> None:
    if not (points := min(points, who.trauma[kind])):
        return
    was_broken = who.has("broken")
    who.trauma[kind] -= points
    who.take_stock()
    attribute = ATTRIBUTES[LOWERS[kind]]
    text = _("{who} regains {n} {attribute}.", who=who, n=points, attribute=attribute)
    table.outcome(text, _("+{n} {attribute}", n=points, attribute=attribute), tone="good")
    if was_broken and not who.has("broken"):
        log_lost(table, who, CONDITIONS["broken"])


def grow(table: Table, who: Combatant, points: int) -> None:
    """Strength is gained, past its full value if need be."""
    if points > 0 and not (who.is_helpless or who.lacks("strength")):
        healed = min(points, who.trauma["damage"])
        who.trauma["damage"] -= healed
        who.attributes["strength"] = min(HIGHEST_RATING, who.attributes["strength"] + points - healed)
        brief = _("+{n} {attribute}", n=points, attribute=ATTRIBUTES["strength"])
        table.outcome(_("{who} grows by {n} Strength.", who=who, n=points), brief, tone="event")
