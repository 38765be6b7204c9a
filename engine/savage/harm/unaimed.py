"""Damage that nobody deals. Each victim rolls their own, with no bonus and no reroll."""

from collections.abc import Callable, Sequence

from engine.core.base.text import _
from engine.core.play.log import Roll
from engine.core.state.dice import Modifier, modifier, total
from engine.savage.harm.impact import Impact
from engine.savage.harm.wounds import take_damage
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Damage, d
from engine.savage.state.fight import Table

# What softens so much damage for one victim.
Cushion = Callable[[Combatant, int], list[Modifier]]


def hurt_by_dice(
    table: Table,
    victims: Sequence[Combatant],
    dice: Damage,
    ap: int = 0,
    tags: frozenset[str] = frozenset(),
    cushion: Cushion = lambda who, damage: [],
) -> None:
    for who, roll in table.each(victims, lambda who: _roll(table, who, dice, cushion)):
        table.log(_("{target} takes {n} damage.", target=who, n=roll.total or 0), roll, part="damage")
        take_damage(table, Impact(table.scene, who, ap, tags), roll.total or 0)


def _roll(table: Table, who: Combatant, dice: Damage, cushion: Cushion) -> Roll:
    bonus = modifier("danger", dice.bonus, _("The danger"))
    thrown = [d(sides, aces=not who.object) for sides in dice.dice]
    question = _("Roll the damage to {who}.", who=who)
    faces = table.roll(who, "hazard", thrown, question, modifiers=bonus, one_number="sum")
    rolled = max(0, sum(face.value for face in faces) + dice.bonus)
    softer = cushion(who, rolled)
    return Roll(faces=faces, modifiers=[*bonus, *softer], total=rolled + total(softer), name=_("Damage"))
