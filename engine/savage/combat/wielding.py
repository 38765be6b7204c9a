"""What a weapon is worth in the hands that hold it."""

from dataclasses import replace

from engine.core.base.text import _
from engine.core.state.dice import Modifier, modifier
from engine.savage.combat.ranges import MEDIUM, SHORT
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Damage, damage
from engine.savage.sheet.weapon import Weapon


def handling(who: Combatant, weapon: Weapon, is_braced: bool) -> list[Modifier]:
    """To hit, whoever the target is."""
    is_borne = weapon.kind == "ranged" and not (weapon.bipod and is_braced)
    return [
        *modifier("weapon", weapon.to_hit, _("Weapon")),
        *modifier("min_strength", -who.steps_short(weapon.min_strength), _("Minimum Strength"), is_borne),
        *modifier("snapfire", -2, _("Snapfire"), weapon.snapfire and who.this_turn.has_moved),
        *modifier("improvised", -2, _("Improvised"), weapon.improvised),
    ]


def sighting(weapon: Weapon, band: int | None) -> list[Modifier]:
    return modifier("laser_sight", 1, _("Laser sight"), weapon.laser_sight and band in (SHORT, MEDIUM))


def damage_by(who: Combatant, weapon: Weapon) -> Damage:
    """One that is too heavy to swing or throw has no die above Strength's."""
    dice = damage(weapon.damage)
    if weapon.kind == "ranged" or not (dice.strength and who.steps_short(weapon.min_strength)):
        return dice
    most = who.rating("strength").stepped(who.amount("min_strength")).sides
    return replace(dice, dice=tuple(min(sides, most) for sides in dice.dice))


def has_reach(who: Combatant, weapon: Weapon) -> bool:
    return bool(who.knacks("reach") or (weapon.reach and not who.steps_short(weapon.min_strength)))


def guard(who: Combatant) -> list[Modifier]:
    """How the weapons in hand change the sheet's Parry, which includes that of the best one."""
    if not any(each.parry for each in who.body.weapons):
        return []
    held = [each for each in who.body.weapons if each.ready and (each.is_melee or each.parry)]
    now = max((_parry_with(who, each) for each in held), default=0)
    if who.knacks("parries_with_both"):
        one_handed = sorted(max(0, _parry_with(who, each)) for each in held if not each.two_handed)
        now = max(now, sum(one_handed[-2:])) if one_handed[1:] else now
    return modifier("weapon_parry", now - who.best_weapon_parry, _("Weapon"))


def _parry_with(who: Combatant, weapon: Weapon) -> int:
    return min(0, weapon.parry) if who.steps_short(weapon.min_strength) else weapon.parry
