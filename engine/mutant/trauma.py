"""Suffering trauma, and being Broken by it."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.command import Command
from engine.core.dice import Die
from engine.core.log import Roll
from engine.core.model import Id
from engine.core.text import _
from engine.mutant.conflict import Conflict, Table
from engine.mutant.sheet import Combatant
from engine.mutant.terms import ATTRIBUTES, LOWERS, TRAUMAS, Attribute, Trauma

D6 = Die(name="d6", sides=6)


def fill_in(table: Table, who: Combatant, attribute: Attribute) -> None:
    """For someone added by name alone. It goes on the sheet, so it is asked once."""
    if not who.attributes[attribute] and attribute not in who.broken_in:
        question = _("What is the {attribute} of {who}?", attribute=ATTRIBUTES[attribute], who=who)
        who.attributes[attribute] = table.ask_number(who, attribute, question, range(11), default=3)


def suffer(table: Table, who: Combatant, kind: Trauma, amount: int, *, from_a_push: bool = False) -> None:
    if not amount:
        return
    attribute = LOWERS[kind]
    fill_in(table, who, attribute)
    had = who.current(attribute)
    who.trauma[kind] += amount
    who.take_stock()
    table.log(_("{who} takes {n} {trauma}.", who=who, n=amount, trauma=TRAUMAS[kind]), tone="bad")
    if had and not who.current(attribute):
        table.log(_("{who} is Broken by {trauma}.", who=who, trauma=TRAUMAS[kind]), tone="event")
        if kind == "damage" and not from_a_push:
            table.note(who, "critical_injury")
            _critical_injury(table, who)


def _critical_injury(table: Table, who: Combatant) -> None:
    tens, ones = faces = table.roll_on_table(who, "injury", [D6, D6])
    result = 10 * tens.value + ones.value
    text = _("Critical injury for {who}: look up {n}. Note it with Mark.", who=who, n=result)
    table.log(text, Roll(faces=faces), tone="event", secret=True)


class Inflict(Command[Conflict]):
    """Trauma from the GM: a fall, the Rot, a horror. Armour is not rolled."""

    do: Literal["trauma"] = "trauma"
    target: Id
    kind: Trauma
    amount: Annotated[int, Field(ge=1, le=999)]

    def run(self, table: Table) -> None:
        suffer(table, table.scene[self.target], self.kind, self.amount)
