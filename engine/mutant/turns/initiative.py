"""Who acts when: rolled once, and kept from round to round."""

from engine.core.base.text import _, ngettext
from engine.core.play.log import Roll
from engine.core.state.dice import modifier, total
from engine.core.state.occasion import Occasion
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import ATTRIBUTES
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.dice import D6


def roll_initiative(table: Table, among: list[Combatant]) -> None:
    """A latecomer acts this round only if their place is still to come."""
    conflict = table.scene
    unplaced = [who for who in among if who.id not in conflict.order and _needs_a_place(who)]
    for who, _rolled in table.each(unplaced, lambda who: _initiative(table, who)):
        behind = (n for n, each in enumerate(conflict.order) if _goes_before(who, conflict[each]))
        place = next(behind, len(conflict.order))
        if _is_passed(conflict, who, conflict.order[place:]):
            conflict.done.append(who.id)
        conflict.order.insert(place, who.id)
    if unrolled := [who for who in unplaced if who.goes_last]:
        table.log(
            ngettext(
                "{who} has no Agility to roll, and goes last until you choose a place.",
                "{who} have no Agility to roll, and go last until you choose a place.",
                unrolled,
            ),
            secret=True,
        )


def _needs_a_place(who: Combatant) -> bool:
    return who.takes_part and not (who.has("fled") or who.has("dead"))


def move_up(table: Table, who: Combatant) -> None:
    """Between rounds, by what their initiative has gained."""
    conflict, gain, who.initiative_gain = table.scene, who.initiative_gain, 0
    if who.initiative is not None and who.id in conflict.order:
        who.initiative += gain
        ahead = conflict.order[: conflict.order.index(who.id)]
        place = next((n for n, each in enumerate(ahead) if _goes_before(who, conflict[each])), len(ahead))
        conflict.order.remove(who.id)
        conflict.order.insert(place, who.id)
        table.log(_("{who}’s initiative rises to {n}.", who=who, n=who.initiative))


def _is_passed(conflict: Conflict, who: Combatant, behind: list[str]) -> bool:
    """The unseen roll once the first turn has begun, which must not cost them theirs."""
    if who.is_unseen and conflict.round == 1:
        return False
    return any(each in conflict.turn + conflict.done and not conflict[each].is_unseen for each in behind)


def _initiative(table: Table, who: Combatant) -> None:
    if who.lacks("agility"):
        who.goes_last = True
        return
    modifiers = [
        *modifier("agility", who.current("agility"), ATTRIBUTES["agility"]),
        *modifier("mutation", who.initiative_gain, _("Mutation")),
        *Occasion(table.scene, who).modifiers("initiative"),
    ]
    question = _("{who} rolls for initiative.", who=who)
    faces = table.roll(
        who, "initiative", [D6] * (2 if who.knacks("veteran") else 1), question, modifiers=modifiers
    )
    who.initiative, who.initiative_gain = max(face.value for face in faces) + total(modifiers), 0
    # A closed foe's face would give its Agility away.
    roll = Roll(
        faces=faces, modifiers=modifiers, total=who.initiative, secret_dice=table.scene.is_closed(who)
    )
    table.log(_("{who} rolls {n} for initiative.", who=who, n=who.initiative), roll, part="deal")


def _goes_before(who: Combatant, other: Combatant) -> bool:
    """Ties go to agility, then to players, and then to whoever was there first."""

    def rank(each: Combatant) -> tuple[int, int, bool]:
        return each.initiative or 0, each.current("agility"), each.is_hero

    # Whoever began it, or was put somewhere by the GM without a roll, is passed by nobody.
    return (other.initiative is not None or other.goes_last) and rank(who) > rank(other)
