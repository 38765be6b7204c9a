"""Suffering trauma, and being Broken by it."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.model import CombatantId
from engine.core.base.text import _, verbatim
from engine.core.play.command import Command
from engine.core.play.log import LinePart, Roll
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import HIGHEST_RATING
from engine.mutant.sheet.terms import ATTRIBUTES, CONDITIONS, LOWERS, TRAUMA_OF, TRAUMAS, Attribute, Trauma
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.dice import D6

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


def suffer(table: Table, who: Combatant, kind: Trauma, amount: int, *, from_a_push: bool = False) -> None:
    if not amount:
        return
    attribute = LOWERS[kind]
    had = who.current(attribute)
    table.scene.overflow(who, ("trauma", kind), 0 if who.lacks(attribute) else amount - had)
    who.trauma[kind] += amount
    who.take_stock()
    part: LinePart = "price" if from_a_push else "outcome"
    text = _("{who} takes {n} {trauma}.", who=who, n=amount, trauma=TRAUMAS[kind])
    table.outcome(text, _("{n} {trauma}", n=amount, trauma=TRAUMAS[kind]), part=part)
    if who.lacks(attribute) and not who.has("broken"):
        reminder = _(
            "{who} has {n} {trauma} in all. Mark them Broken if that is enough.",
            who=who,
            n=who.trauma[kind],
            trauma=TRAUMAS[kind],
        )
        table.log(reminder, secret=True)
    elif had and not who.current(attribute):
        table.outcome(
            _("{who} is Broken by {trauma}.", who=who, trauma=TRAUMAS[kind]),
            CONDITIONS["broken"].label,
            tone="event",
            part=part,
        )
        if kind == "damage" and not from_a_push:
            table.note(who, "critical_injury")
            _critical_injury(table, who)


def _critical_injury(table: Table, who: Combatant) -> None:
    tens, ones = faces = table.roll_on_table(who, "injury", [D6, D6])
    result = 10 * tens.value + ones.value
    text = _("{who} suffers a critical injury ({n}).", who=who, n=result)
    table.log(text, Roll(faces=faces, name=_("Injury")), tone="event", secret=True)
    how = _(
        "Look up {n} in the rulebook’s table. To track its effect, select {who} and choose More, then Mark.",
        who=who,
        n=result,
    )
    table.log(how, secret=True)


class InflictTrauma(Command[Conflict]):
    """Trauma from the GM: a fall, the Rot, a horror. Armour is not rolled."""

    do: Literal["trauma"] = "trauma"
    target: CombatantId
    kind: Trauma
    amount: Annotated[int, Field(ge=1, le=999)]

    def run(self, table: Table) -> None:
        suffer(table, table.scene[self.target], self.kind, self.amount)
