"""Choosing an attack in a rehearsal."""

from collections.abc import Iterator
from functools import partial

from engine.core.base.errors import objection
from engine.savage.actions.reloading import Reload
from engine.savage.combat.attack import Attack, most_dice
from engine.savage.combat.overrunning import Stomp, Swarm
from engine.savage.combat.web import Web
from engine.savage.harm.impact import Impact
from engine.savage.hazards.breath import Breathe, breath_of
from engine.savage.powers.casting import Cast
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import damage
from engine.savage.sheet.power import Power
from engine.savage.sheet.weapon import UNARMED, Weapon
from engine.savage.state.fight import Fight

# On the tape measure, everyone is taken to be this far apart.
INCHES_APART = 3
# How many an area catches.
SMALL_AREA, MEDIUM_AREA = 2, 3


def best_attack(fight: Fight, who: Combatant, target: Combatant) -> Attack | Cast | Reload | None:
    """One that the target is immune to is the last resort."""
    futile = None
    for attack in _possible(fight, who, target):
        if isinstance(attack, Reload) or not _is_futile(fight, attack, target):
            return attack
        futile = futile or attack
    return futile


def best_breath(fight: Fight, who: Combatant, least: int) -> Breathe | None:
    """At the zone with the most enemies, if that is at least so many. It is aimed past any allies."""
    if not breath_of(fight, who):
        return None
    crowds: dict[str | None, list[str]] = {}
    for each in (each for each in fight.enemies_of(who) if each.is_fighting):
        crowds.setdefault(each.zone, []).append(each.id)
    breaths = (
        Breathe(by=who.id, zone=zone, targets=ids) for zone, ids in crowds.items() if len(ids) >= least
    )
    allowed = (each for each in breaths if not objection(partial(each.check, fight)))
    return max(allowed, key=lambda each: len(each.targets), default=None)


def best_overrun(fight: Fight, who: Combatant) -> Swarm | Stomp | Web | None:
    """On those in its own zone. A swarm always does so, and the others where they catch more than one."""
    if not (who.knacks("swarms") or who.knacks("stomps") or who.grants("web")):
        return None
    near = [each for each in fight.enemies_of(who) if each.is_fighting and each.zone == who.zone]
    caught = [each.id for each in near[:MEDIUM_AREA]]
    free = [each.id for each in near if not (each.has("entangled") or each.has("bound"))][:SMALL_AREA]
    if who.knacks("swarms") and caught:
        return Swarm(by=who.id, targets=caught)
    if who.grants("web") and free[1:]:
        return Web(by=who.id, zone=who.zone, targets=free)
    return Stomp(by=who.id, targets=caught) if who.knacks("stomps") and caught[1:] else None


def _possible(fight: Fight, who: Combatant, target: Combatant) -> Iterator[Attack | Cast | Reload]:
    """By the size of their dice, with a blade first for someone who is engaged."""

    def worth(thing: Weapon | Power, dice: str) -> float:
        trait = thing.trait if isinstance(thing, Weapon) else who.skill_for(thing)
        harm, skill = damage(dice), who.rating(trait)
        strength = who.rating("strength").sides * harm.strength
        is_clumsy = bool(who.engaged) and trait != "fighting"
        return (skill.sides + 2 * skill.bonus - 4 * is_clumsy) * (sum(harm.dice) + strength + 2 * harm.bonus)

    weapons = [each for each in who.body.weapons if each.ready and not each.area] or [UNARMED]
    affordable = [each for each in who.powers if each.cost <= who.power_points and not each.area]
    bolts = [(each, each.effect.damage) for each in affordable if each.effect.damage]
    means: list[tuple[Weapon | Power, str]] = [*((each, each.damage) for each in weapons), *bolts]
    for thing, _dice in sorted(means, key=lambda pair: -worth(*pair)) if means[1:] else means:
        if isinstance(thing, Weapon) and thing.ammo == 0:
            yield Reload(by=who.id, weapon=thing.id)
            continue
        attack = (
            _with_weapon(fight, who, thing, target)
            if isinstance(thing, Weapon)
            else Cast(by=who.id, power=thing.id, targets=[target.id])
        )
        if not objection(partial(attack.check_aim, fight)):
            yield attack


def _with_weapon(fight: Fight, who: Combatant, weapon: Weapon, target: Combatant) -> Attack:
    attack = partial(Attack, by=who.id, weapon=weapon.id, inches=None if fight.uses_zones else INCHES_APART)
    if weapon.is_melee and who.engaged[1:] and who.knacks("sweep"):
        return attack(target=target.id, sweep=True)
    if weapon.is_melee and (dice := most_dice(fight, who, weapon)) > 1:
        return attack(targets=[target.id] * dice)
    return attack(target=target.id)


def _is_futile(fight: Fight, attack: Attack | Cast, target: Combatant) -> bool:
    if not target.grants("damage_taken"):
        return False
    tags = {*attack.plan(fight).occasion.tags, "armed" if isinstance(attack, Attack) else "power"}
    return Impact(fight, target, tags=frozenset(tags), by=fight[attack.by]).is_harmless
