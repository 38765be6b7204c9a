"""What a power does, once it has been cast and has reached its target."""

from typing import cast

from engine.core.base.text import Text, _
from engine.core.play.condition_log import log_lost
from engine.core.state.zones import LIGHTS, Light
from engine.savage.harm.afflictions import afflict
from engine.savage.harm.fatigue import tire
from engine.savage.harm.healing import heal, heal_fresh
from engine.savage.powers.lamps import light_up
from engine.savage.powers.lasting import leave_for_a_turn, leave_lingering, leave_on
from engine.savage.powers.shape_change import become
from engine.savage.powers.spell import Spell
from engine.savage.powers.summoning import VANISHES, summon, summons
from engine.savage.powers.walls import build
from engine.savage.powers.workings import AFTER_THE_REST, BEFORE_THE_REST
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS, Condition

RELIEVED: tuple[Condition, ...] = ("shaken", "distracted", "vulnerable")


def work_on(spell: Spell, target: Combatant, is_harmed: bool) -> None:
    """All but the damage."""
    table, line = spell.table, spell.effect
    if summons(spell.power):
        for _each in range(1 + line.further):
            leave_on(spell, summon(table, spell.caster, spell.power), also=[VANISHES])
        return
    if "become" in line.works:
        become(spell, target)
        return
    if "wall" in line.works:
        build(spell)
        return
    for working in (each for each in line.works if each in BEFORE_THE_REST):
        BEFORE_THE_REST[working](spell, target)
    (heal if "any_wound" in line.works else heal_fresh)(table, target, line.heal)
    for either in line.condition.split("_and_") if line.condition else []:
        afflict(table, target, _inflicted(spell, target, either), spell.caster)
    for _each in range(line.ends):
        _relieve(spell, target)
    if line.fatigue and (is_harmed or not line.damage):
        _weary(spell, target)
    _leave(spell, target)
    if line.teleport:
        _teleport(spell, target)
    for working in (each for each in line.works if each in AFTER_THE_REST):
        AFTER_THE_REST[working](spell, target)


def change_the_light(spell: Spell, zone: str | None) -> None:
    """The caster bears it, as a zone cannot."""
    if not spell.effect.light:
        return
    fight, running = spell.table.scene, leave_on(spell, spell.caster, about=zone or "")
    if zone:
        choices = {each: LIGHTS[each] for each in spell.effect.light.split("_or_")}
        light = cast(Light, spell.choose(_("What becomes of {zone}?", zone=fight.map[zone]), choices))
        light_up(fight, spell.caster.id, zone, light, running)
        place = fight.map[zone]
        spell.table.log(_("{what} in {zone}.", zone=place, what=LIGHTS[place.light]), tone="good")


def _leave(spell: Spell, target: Combatant) -> None:
    line = spell.effect
    if line.grants or line.rows or line.choice == "edge" or (spell.duration and not line.light):
        leave_on(spell, target)
    if not spell.duration:
        leave_for_a_turn(spell, target)
    if line.lingers and line.damage and not (target.is_down or target.object):
        leave_lingering(spell, target)


def _weary(spell: Spell, target: Combatant) -> None:
    levels = min(spell.effect.fatigue, spell.table.scene.options.fatigue_limit - 1 - target.fatigue)
    if levels > 0 and not (target.object or target.is_down):
        tire(spell.table, target, levels)


def _choose_condition(spell: Spell, question: Text, among: list[Condition]) -> Condition:
    return cast(Condition, spell.choose(question, {each: CONDITIONS[each].label for each in among}))


def _inflicted(spell: Spell, target: Combatant, either: str) -> Condition:
    among = cast(list[Condition], either.split("_or_"))
    if not spell.power.area:
        return _choose_condition(spell, _("Which condition does {who} get?", who=target), among)
    if either not in spell.for_all:
        spell.for_all[either] = _choose_condition(spell, _("Which condition do they all get?"), among)
    return cast(Condition, spell.for_all[either])


def _relieve(spell: Spell, target: Combatant) -> None:
    if among := [each for each in RELIEVED if each in target.conditions]:
        condition = _choose_condition(spell, _("Which condition ends for {who}?", who=target), among)
        target.lose(condition)
        log_lost(spell.table, target, CONDITIONS[condition])


def _teleport(spell: Spell, target: Combatant) -> None:
    fight = spell.table.scene
    known = fight.map_for(not spell.caster.is_hero)
    links = known.distances(target.zone)
    zones = {z.id: known.title(z) for z in known.zones if 0 < links.get(z.id, 0) <= spell.effect.teleport}
    if zones:
        target.zone = spell.choose(_("Where does {who} go?", who=target), zones)
    target.cover = "none"
    fight.disengage(target)
    fight.tidy()
    where = fight.map[target.zone] if target.zone else _("somewhere else")
    spell.table.outcome(
        _("{who} is teleported to {zone}.", who=target, zone=where), _("Teleported"), tone="good"
    )
