"""The casting roll, and how well it does against each target."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.base.text import _
from engine.core.state.abilities.effect import Plus
from engine.core.state.dice import modifier
from engine.core.state.occasion import Occasion
from engine.savage.powers.spell import is_willing
from engine.savage.powers.workings import to_dispel
from engine.savage.rolls.attempts import TARGET_NUMBER, Attempt, Result
from engine.savage.rolls.opposed import contest
from engine.savage.rolls.trait_roll import TraitRoll, successes_of
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import PowerLine, PowerMode
from engine.savage.state.fight import Fight, Table

ACROSS_TRADITIONS = 2


def opposer(line: PowerLine, caster: Combatant, target: Combatant) -> tuple[Combatant, str] | None:
    is_able = not (target.is_down or target.object or is_willing(line, caster, target))
    return (target, line.opposed) if line.opposed and is_able else None


def _rival(
    fight: Fight, line: PowerLine, caster: Combatant, target: Combatant
) -> tuple[Combatant, str] | None:
    """A dispelling is opposed by whoever cast the power."""
    if "dispel" not in line.works:
        return opposer(line, caster, target)
    owners = [fight.combatants.get(each.caster or "") for each in to_dispel(fight, caster, target)]
    owner = next(iter(owners), None)
    return (owner, owner.arcane_skill) if owner and not (owner.is_down or owner.is_ally_of(caster)) else None


def roll_to_reach(
    table: Table, planned: Attempt, card: PowerMode, targets: Sequence[Combatant]
) -> tuple[Result, list[tuple[Combatant, int]]]:
    """How the casting went, and the successes against each target that it takes on."""
    fight, caster, line = table.scene, planned.who, card.effect
    rivals = {each.id: found for each in targets if (found := _rival(fight, line, caster, each))}
    roll = TraitRoll(table, replace(planned, is_opposed=bool(rivals)))
    if rivals:
        roll.improve()
        roll.announce()
    else:
        roll.settled()
    places = {goal.target.id: place for place, goal in enumerate(planned.goals) if goal.target}
    reached = []
    for target in targets:
        result = roll.results[places.get(target.id, 0)]
        successes = result.successes
        if successes and card.area and line.is_hostile:
            successes = _past_the_wards(table, result, caster, target)
        if successes and target.id in rivals:
            rival, trait = rivals[target.id]
            is_foreign = {"dispel", "drain"} & {*line.works} and rival.arcane_skill != planned.trait
            strange = modifier("tradition", ACROSS_TRADITIONS, _("Another tradition"), is_foreign)
            successes = max(0, contest(table, roll, places.get(target.id, 0), rival, trait, strange))
        if successes and "dispel" in line.works and not to_dispel(fight, caster, target):
            table.log(_("There is no power on {who}.", who=target))
        elif successes:
            reached.append((target, successes))
    if rivals and not any(each.successes for each in roll.results):
        table.log(_("The power fails."), tone="bad", part="verdict", brief=[_("Failure")])
    return roll.results[0], [] if roll.results[0].is_critical else reached


def _past_the_wards(table: Table, result: Result, caster: Combatant, target: Combatant) -> int:
    """In an area, a ward against powers counts for its bearer alone."""
    in_force = Occasion(table.scene, caster, ["power", "for:attack"], target).in_force("roll")
    wards = [e.grant.effect for e in in_force if e.bearer is target and "power" in e.grant.effect.when]
    total = result.total + sum(each.do.amount for each in wards if isinstance(each.do, Plus))
    if not (successes := successes_of(total, TARGET_NUMBER)):
        table.outcome(_("{who} resists the power.", who=target), _("Resisted"), tone="good", part="spared")
    return successes
