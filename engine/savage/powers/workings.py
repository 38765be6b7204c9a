"""What some powers do by a rule of their own."""

from collections.abc import Callable, Mapping

from engine.core.base.text import _, verbatim
from engine.core.play.condition_log import log_lost
from engine.core.state.abilities.timed import Timed
from engine.core.state.dice import modifier
from engine.savage.harm.afflictions import afflict
from engine.savage.harm.ailments import cure
from engine.savage.harm.damage import Hit, land
from engine.savage.harm.impact import Impact
from engine.savage.harm.wounds import soak, wound
from engine.savage.hazards.fear import frighten
from engine.savage.powers.running import end_power, powers_on
from engine.savage.powers.spell import Spell
from engine.savage.rolls.power_points import set_points
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import d, damage
from engine.savage.sheet.power import Working
from engine.savage.sheet.terms import CONDITIONS
from engine.savage.state.fight import Fight, most_wounds

RAISED_WITH_FATIGUE = 2


def _banish(spell: Spell, target: Combatant) -> None:
    table, wounds, tags = spell.table, spell.successes - 1, frozenset({"power"})
    if wounds and not (
        wounds := soak(table, Impact(table.scene, target, tags=tags, by=spell.caster), wounds)
    ):
        return
    if wounds:
        wound(table, target, wounds, tags, spell.caster)
    else:
        afflict(table, target, "shaken", spell.caster)
    if target.is_wounded_out:
        table.log(_("{who} is banished.", who=target), tone="good")


def to_dispel(fight: Fight, caster: Combatant, target: Combatant) -> list[Timed]:
    """The latest first, and those of the caster's enemies before the rest."""

    def is_friendly(running: Timed) -> bool:
        owner = fight.combatants.get(running.caster or "")
        return bool(owner and owner.is_ally_of(caster))

    latest_first = powers_on(target)[::-1]
    return sorted(latest_first, key=is_friendly)


def _dispel(spell: Spell, target: Combatant) -> None:
    """Of the powers of the one who opposed it, the caster chooses only among those that they can know of."""
    fight = spell.table.scene
    found = to_dispel(fight, spell.caster, target)
    if "dispel_all" not in spell.effect.works:
        found = [each for each in found if each.caster == found[0].caster]
        names = {each.id: verbatim(each.name) for each in found if fight.is_known(target, each)}
        chosen = names and spell.choose(_("Which power on {who} ends?", who=target), names)
        found = [each for each in found if each.id == chosen] or found[:1]
    for running in found:
        end_power(spell.table, target, running)


def _drain(spell: Spell, target: Combatant) -> None:
    table, caster = spell.table, spell.caster
    question = _("{who} rolls for the Power Points that are drained.", who=caster)
    (face,) = table.roll(caster, "drain", [d(6, aces=False)], question)
    drained = min(face.value, target.power_points)
    table.log(_("{who} loses up to {n} of their Power Points.", who=target, n=face.value), tone="bad")
    set_points(table, target, target.power_points - drained)
    if "absorb" in spell.effect.works:
        set_points(table, caster, caster.power_points + drained, "good")


def _frighten(spell: Spell, target: Combatant) -> None:
    frighten(spell.table, [target], "terror", spell.effect.resist_modifier, ["power"])


def _hurl(spell: Spell, target: Combatant) -> None:
    table = spell.table
    aloft = modifier("flier", -2, _("Flying"), target.knacks("own_pace"))
    if target.object or spell.is_resisted_by(target, "strength", aloft):
        return
    inches = sum(face.value for face in table.roll_on_table(target, "thrown", [d(6, aces=False)] * 2))
    table.scene.disengage(target)
    target.cover = "none"
    table.outcome(_("{who} is thrown {n}″.", who=target, n=inches), _("Thrown back"))
    question = _("Is {who} thrown into something, within {n}″?", who=target, n=inches)
    if table.confirm(None, "collision", question, yes=_("2d4 damage"), no=_("No"), about=target.id):
        land(table, Hit(spell.caster, target, damage("2d4")))


def _mend(spell: Spell, target: Combatant) -> None:
    if injuries := {each.id: each.label for each in target.injuries}:
        chosen = spell.choose(_("Which injury of {who}’s is mended?", who=target), injuries)
        target.injuries = [each for each in target.injuries if each.id != chosen]
        spell.table.log(_("{who} is rid of: {what}.", who=target, what=injuries[chosen]), tone="good")


def sicknesses(who: Combatant) -> list[Timed]:
    return [each for each in who.effects if not each.caster and each.id.endswith(("poison", "infection"))]


def _cure(spell: Spell, target: Combatant) -> None:
    for each in sicknesses(target):
        cure(spell.table, target, each)


def _unstun(spell: Spell, target: Combatant) -> None:
    if target.has("stunned"):
        target.lose("stunned")
        log_lost(spell.table, target, CONDITIONS["stunned"])


def _resurrect(spell: Spell, target: Combatant) -> None:
    fight = spell.table.scene
    target.conditions, target.wounds = [], most_wounds(target)
    target.fatigue = min(RAISED_WITH_FATIGUE, fight.options.fatigue_limit - 1)
    target.wound_ages = []
    fight.tidy()
    spell.table.outcome(_("{who} lives again.", who=target), _("Alive"), tone="good")


# The rest only change how one of these, or another part of the line, is done.
BEFORE_THE_REST: Mapping[Working, Callable[[Spell, Combatant], None]] = {
    "resurrect": _resurrect,
    "unstun": _unstun,
    "cure": _cure,
    "mend": _mend,
}
AFTER_THE_REST: Mapping[Working, Callable[[Spell, Combatant], None]] = {
    "banish": _banish,
    "drain": _drain,
    "frighten": _frighten,
    "hurl": _hurl,
    "dispel": _dispel,
}
