"""Healing and helpful powers in a rehearsal. Each says whether it took the turn's action."""

from engine.core.odds.rehearsal import RehearsalTable
from engine.savage.harm.healing import Heal
from engine.savage.powers.casting import Cast
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import Power
from engine.savage.state.fight import Fight

WOUNDS_WORTH_A_TURN = 2
# A power helps in a fight if it changes one of these, or hinders whoever attacks its bearer.
FIGHTING_POINTS = ("trait", "damage", "parry", "toughness", "armor")


def tends(stage: RehearsalTable[Fight], who: Combatant) -> bool:
    """The worst hurt first. Nobody leaves their zone for it, and only a trained healer tries bandages."""
    cures = [each for each in who.powers if each.effect.heal and each.cost <= who.power_points]
    is_a_healer = "healing" in who.traits
    if not (cures or is_a_healer):
        return False
    allies = (each for each in stage.scene.cast if each.is_ally_of(who) and not each.has("dead"))
    hurt = (each for each in allies if each.wounds >= WOUNDS_WORTH_A_TURN or each.has("dying"))
    for patient in sorted(hurt, key=lambda each: (not each.is_down, -each.wounds)):
        if any(stage.tries(Cast(by=who.id, power=each.id, targets=[patient.id])) for each in cures):
            return True
        if is_a_healer and patient.has("dying") and stage.tries(Heal(by=who.id, target=patient.id)):
            return True
    return False


def strengthens(stage: RehearsalTable[Fight], who: Combatant) -> bool:
    """Once a fight and out of melee, on the best fighter whom the power reaches."""
    if not who.powers or who.engaged or stage.counts[who.id, "strengthened"]:
        return False
    stage.note(who, "strengthened")
    allies = [each for each in stage.scene.cast if each.is_ally_of(who) and each.is_fighting]
    allies.sort(key=lambda each: (not each.wild_card, -each.rating("fighting").sides))
    return any(
        stage.tries(Cast(by=who.id, power=power.id, targets=[ally.id], trait="fighting"))
        for power in filter(_helps_in_a_fight, who.powers)
        for ally in allies
        if not any(each.name == power.name for each in ally.effects)
    )


def _helps_in_a_fight(power: Power) -> bool:
    is_of_use = any(each.on in FIGHTING_POINTS or each.reach == "opponent" for each in power.effect.grants)
    return is_of_use and not power.effect.is_hostile
