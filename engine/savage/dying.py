"""Incapacitation, and the Dying roll."""

from engine.core.text import _
from engine.savage.fight import Table
from engine.savage.sheet import Combatant
from engine.savage.traits import roll_trait


def incapacitate(table: Table, who: Combatant) -> None:
    table.scene.gain(who, "incapacitated")
    table.scene.tidy()
    table.log(_("{who} is Incapacitated.", who=who), tone="bad")
    if not who.wild_card:
        return
    roll = roll_trait(table, who, "vigor", "death")
    if roll.is_critical:
        die(table, who)
    elif roll.successes:
        stabilise(table, who, is_conscious=roll.is_raise)
    else:
        who.lose("unconscious")
        table.scene.gain(who, "dying")
        table.log(_("{who} is Dying.", who=who), tone="bad")


def dying_roll(table: Table, who: Combatant) -> None:
    roll = roll_trait(table, who, "vigor", "death")
    if roll.successes:
        stabilise(table, who, is_conscious=roll.is_raise)
    elif roll.is_critical or who.failed_dying_roll:
        die(table, who)
    else:
        who.failed_dying_roll = True
        table.log(_("{who} is fading. One more failure is death.", who=who), tone="bad")


def stabilise(table: Table, who: Combatant, is_conscious: bool) -> None:
    who.lose("dying", "unconscious")
    table.scene.gain(who, "incapacitated")
    if is_conscious:
        table.log(_("{who} is stable and conscious, but out of the scene.", who=who))
    else:
        table.scene.gain(who, "unconscious")
        table.log(_("{who} is stable, but unconscious.", who=who))


def die(table: Table, who: Combatant) -> None:
    who.lose("dying", "unconscious")
    table.scene.gain(who, "dead")
    table.log(_("{who} is dead.", who=who), tone="bad")
