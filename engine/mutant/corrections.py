"""What follows when the GM adds or corrects a character."""

from collections.abc import Collection

from engine.core.base.text import _
from engine.core.commands.correction_log import OwnWords, log_anything_else, log_conditions
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import ATTRIBUTES, CONDITIONS, TRAUMA_OF, TRAUMAS, Condition
from engine.mutant.state.conflict import Conflict, Table


def admit(conflict: Conflict, newcomer: Combatant) -> None:
    newcomer.initiative, newcomer.disoriented_until = None, conflict.round + 1
    newcomer.goes_last = False
    newcomer.take_stock()


def corrected(table: Table, before: Combatant, who: Combatant, named: Collection[str]) -> None:
    conflict = table.scene
    if who.zone != before.zone and who.cover == before.cover:
        who.cover = 0
    if dog := who.zone != before.zone and conflict.dog_at_heel(who, before.zone):
        dog.zone = who.zone
    # One that is raised by hand is taken as whole.
    who.full_ratings = {
        layer: full
        for layer, full in who.full_ratings.items()
        if "full_ratings" in named or getattr(who, layer) <= getattr(before, layer)
    }
    if who.has("disoriented") and not before.has("disoriented"):
        who.disoriented_until = conflict.round + 1
    worn = {item.id: item.bonus for item in before.items}
    for item in who.items:
        # One that is given a bonus by hand works again.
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
        if old != new:
            text = _("{who} goes from {old} to {new} {what}.", who=who, what=what, old=old, new=new)
            table.log(text, secret=table.scene.is_closed(who))
    if who.rot != before.rot:
        text = _(
            "{who} goes from {old} to {new} {what}.", who=who, what=_("Rot"), old=before.rot, new=who.rot
        )
        table.log(text, secret=table.scene.is_closed(who))
    log_conditions(table, before, who, CONDITIONS, _own_words(who))
    log_anything_else(table, before, who)


def _own_words(who: Combatant) -> dict[Condition, OwnWords]:
    return {
        "prone": (_("{who} falls prone.", who=who), _("{who} stands up.", who=who)),
        "fled": (_("{who} has fled.", who=who), _("{who} is back in the conflict.", who=who)),
    }
