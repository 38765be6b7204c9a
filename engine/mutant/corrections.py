"""What follows when the GM adds or corrects a character, and the one-click corrections themselves."""

from collections.abc import Collection

from engine.core.cast import Edit
from engine.core.controls import Button, Corrections, Stepper, button, stepper
from engine.core.correction_log import log_anything_else, log_conditions, log_number
from engine.core.seat import GM
from engine.core.text import _
from engine.mutant.sheet.combatant import HIGHEST_RATING, MOST_POINTS, Combatant
from engine.mutant.sheet.terms import (
    ATTRIBUTES,
    CONDITIONS,
    LOWERS,
    TRAUMA_OF,
    TRAUMAS,
    Attribute,
    Condition,
    Trauma,
)
from engine.mutant.state.conflict import Conflict, Table


def admit(conflict: Conflict, newcomer: Combatant) -> None:
    newcomer.initiative, newcomer.disoriented_until = None, conflict.round + 1
    newcomer.goes_last = False
    newcomer.take_stock()


def corrected(table: Table, before: Combatant, who: Combatant, named: Collection[str]) -> None:
    conflict = table.scene
    if who.zone != before.zone and who.cover == before.cover:
        who.cover = 0
    if who.has("disoriented") and not before.has("disoriented"):
        who.disoriented_until = conflict.round + 1
    worn = {item.id: item.bonus for item in before.items}
    for item in who.items:
        # Giving it back a bonus is the repair.
        item.broken &= item.bonus <= worn.get(item.id, item.bonus)
    earlier = {weapon.id: weapon for weapon in before.weapons}
    for weapon in who.weapons:
        weapon.follow_kind(earlier.get(weapon.id, weapon))
    conflict.tidy()
    _log_changes(table, before, who)


def _log_changes(table: Table, before: Combatant, who: Combatant) -> None:
    for attribute, name in ATTRIBUTES.items():
        what, old, new = name, before.current(attribute), who.current(attribute)
        if who.lacks(attribute) and before.lacks(attribute):
            kind = TRAUMA_OF[attribute]
            what, old, new = TRAUMAS[kind], before.trauma[kind], who.trauma[kind]
        log_number(table, who, what, old, new, secret=table.scene.is_closed(who))
    log_conditions(table, before, who, CONDITIONS)
    log_anything_else(table, before, who)


def corrections(conflict: Conflict, who: Combatant | None) -> Corrections:
    if who is None:
        return Corrections([], [])
    steppers = [_track(conflict, who, attribute) for attribute in ATTRIBUTES if who.attributes[attribute]]
    steppers += [
        _tally(conflict, who, kind)
        for kind in TRAUMAS
        if who.lacks(LOWERS[kind]) and (who.trauma[kind] or kind == "damage")
    ]
    if who.mutant:
        steppers.append(
            stepper(conflict, who, _("Mutation Points"), "mp", who.mp, MOST_POINTS, lambda n: {"mp": n})
        )
    steppers += [
        stepper(conflict, who, _("Armour"), "defending", who.armor, HIGHEST_RATING, lambda n: {"armor": n}),
        stepper(conflict, who, _("Cover"), "cover", who.cover, 7, lambda n: {"cover": n}),
    ]
    # While an attribute is at 0, only raising it ends Broken.
    by_hand = [each for each in CONDITIONS if each != "broken" or not who.broken_in]
    return Corrections(steppers, [_toggle(conflict, who, each) for each in by_hand])


def _track(conflict: Conflict, who: Combatant, attribute: Attribute) -> Stepper:
    now, full = who.current(attribute), who.attributes[attribute]
    return stepper(
        conflict, who, ATTRIBUTES[attribute], attribute, now, full, lambda n: {"current": {attribute: n}}
    )


def _tally(conflict: Conflict, who: Combatant, kind: Trauma) -> Stepper:
    """Trauma counts up where there is no attribute to count down."""
    return stepper(
        conflict,
        who,
        TRAUMAS[kind],
        kind,
        who.trauma[kind],
        HIGHEST_RATING,
        lambda n: {"trauma": who.trauma | {kind: n}},
    )


def _toggle(conflict: Conflict, who: Combatant, condition: Condition) -> Button:
    others = who.without(condition)
    edit = Edit(who=who.id, set={"conditions": others if who.has(condition) else [*others, condition]})
    return button(
        conflict, GM, CONDITIONS[condition].label, edit, CONDITIONS[condition].icon, who.has(condition)
    )
