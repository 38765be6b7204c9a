"""Melee and shooting: the parry, the roll, stunts, and the damage."""

from dataclasses import replace
from functools import partial
from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId
from engine.core.base.text import Text, _, ngettext, pgettext
from engine.core.odds.distributions import percent
from engine.core.play.prompts import Stakes
from engine.core.state.dice import Modifier, modifier
from engine.core.state.occasion import Occasion
from engine.mutant.actions.action import SkillRoll, action_to_lend, check_whole, lend_action
from engine.mutant.combat.approach import Approach, approach_to
from engine.mutant.combat.movement import check_standing
from engine.mutant.combat.stunts import choose_stunts
from engine.mutant.harm.armour import get_through
from engine.mutant.harm.trauma import fill_in, suffer
from engine.mutant.mutations.use import hurt
from engine.mutant.rolls.pool import Pool, roll_pool, roll_skill
from engine.mutant.rolls.probabilities import of_success
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import UNARMED, Weapon
from engine.mutant.sheet.terms import Range
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import ARMS_LENGTH, check_within, range_modifier, steps

SHOOTING_AT: dict[Range, int] = {"arms_length": -3, "near": 0, "short": -1, "long": -2, "distant": -3}

STUNTS = {
    "damage": _("+1 damage"),
    "stress": _("1 stress"),
    "disarm": _("Disarm"),
    "knock_down": _("Knock down"),
    "shove": _("Shove back"),
}


class Attack(SkillRoll):
    """With `approach`, the turn's manoeuvre first brings the target within reach, if that is needed."""

    do: Literal["attack"] = "attack"
    weapon: ItemId
    target: CombatantId
    approach: bool = False

    @property
    def opens_a_conflict(self) -> bool:
        return True

    def way(self, conflict: Conflict) -> Approach:
        who, target = conflict[self.by], conflict[self.target]
        if self.approach:
            return approach_to(conflict, who, target, who.weapon(self.weapon).reach)
        return Approach((), steps(conflict, who, target))

    def pool(self, conflict: Conflict) -> Pool:
        who = conflict[self.by]
        weapon = who.weapon(self.weapon)
        if weapon.is_melee:
            return self.pool_of(conflict, "fight", gear=weapon)
        modifiers = _shooting(conflict, who, conflict[self.target], self.way(conflict).distance)
        return self.pool_of(conflict, "shoot", modifiers, weapon)

    def check_aim(self, conflict: Conflict) -> None:
        who, target = conflict[self.by], conflict[self.target]
        weapon = who.weapon(self.weapon)
        if target is who:
            raise Refusal(_("Choose someone else as the target."))
        check_usable(who, weapon)
        if (way := self.way(conflict)).manoeuvres:
            way.check(conflict, who)
        else:
            check_within(conflict, who, target, weapon.reach)

    def resolve(self, table: Table) -> None:
        conflict = table.scene
        for manoeuvre in self.way(conflict).manoeuvres:
            manoeuvre.go(table, "approach")
        who, target, pool = conflict[self.by], conflict[self.target], self.pool(conflict)
        weapon = who.weapon(self.weapon)
        who.last_weapon, who.last_target = weapon.id, target.id
        table.log(
            _("{who} attacks {target} with {means}.", who=who, target=target, means=weapon.label),
            public=_("{who} attacks {target}.", who=who, target=target) if conflict.is_closed(who) else None,
            part="deed",
        )
        who.bullets = max(0, who.bullets - weapon.gun)
        weapon.loaded &= not weapon.single_shot
        # As it is before the roll, since one that breaks in the push still does its damage.
        weapon = weapon.model_copy(update={"damage": weapon.damage_now})

        is_parried = weapon.is_melee and _wants_to_parry(table, who, weapon, target)
        if is_parried:
            pool = replace(pool, parried_by=target)
        rolled, is_pushed, is_all_damage = roll_pool(table, pool, partial(_all_on_damage, weapon, is_parried))
        left = _parry(table, target, rolled) if rolled and is_parried else rolled
        if left or not rolled:
            _call_out(table, who, target, is_hit=left > 0, is_pushed=is_pushed)
        if left:
            _hit(table, who, weapon, target, _stunts(table, who, weapon, target, left - 1, is_all_damage))


def _all_on_damage(weapon: Weapon, is_parried: bool, stunts: int) -> Text:
    most = weapon.damage + stunts
    return _("Keep: up to {n} damage", n=most) if is_parried else _("Keep: {n} damage", n=most)


def _call_out(table: Table, who: Combatant, target: Combatant, *, is_hit: bool, is_pushed: bool) -> None:
    names = {"who": who, "target": target}
    if is_hit:
        text = (
            _("{who} pushes the roll and hits {target}.", **names)
            if is_pushed
            else _("{who} hits {target}.", **names)
        )
        table.log(text, tone="good", part="attack", brief=[_("Hit")])
    else:
        text = (
            _("{who} pushes, but misses {target}.", **names)
            if is_pushed
            else _("{who} misses {target}.", **names)
        )
        table.log(text, tone="bad", part="attack", brief=[_("Miss")])


def _shooting(conflict: Conflict, who: Combatant, target: Combatant, distance: int | None) -> list[Modifier]:
    is_helpless = distance == ARMS_LENGTH and target.has("broken")
    return [
        *([] if is_helpless else range_modifier(conflict, distance, SHOOTING_AT)),
        *modifier("aim", 1, _("Aim"), who.this_turn.aimed),
    ]


def check_usable(who: Combatant, weapon: Weapon) -> None:
    weapon.check_ready(who)
    check_whole(weapon)
    if weapon.is_melee:
        check_standing(who)
    if not weapon.loaded:
        raise Refusal(_("{weapon} must be reloaded first.", weapon=weapon.label))
    if weapon.gun and not who.bullets:
        raise Refusal(_("{who} has no bullets.", who=who))


def can_parry(conflict: Conflict, who: Combatant) -> bool:
    can_pay = not conflict.options.parry_costs_action or action_to_lend(conflict, who) is not None
    return can_pay and not who.has("broken")


def _wants_to_parry(table: Table, attacker: Combatant, weapon: Weapon, who: Combatant) -> bool:
    conflict = table.scene
    costs_action = conflict.options.parry_costs_action
    parries = table.confirm(
        who,
        "parry",
        _("{attacker} strikes at {who}. Parry?", attacker=attacker, who=who),
        yes=_("Parry, for an action") if costs_action else pgettext("mutant", "Parry"),
        no=_("Take it"),
        ask=not who.lacks("strength"),
        possible=lambda: can_parry(conflict, who),
        stakes=lambda: _stakes_of_a_parry(conflict, attacker, weapon, who),
    )
    if parries:
        table.log(_("{who} parries.", who=who))
        if costs_action:
            lend_action(conflict, who)
    return parries


def _stakes_of_a_parry(conflict: Conflict, attacker: Combatant, weapon: Weapon, who: Combatant) -> Stakes:
    is_known = not (who.is_hero and conflict.is_closed(attacker))
    dice = _parrying(conflict, who).dice
    facts = [_("A hit does {n} damage or more, before armour.", n=weapon.damage)] if is_known else []
    facts.append(
        ngettext(
            "A parry rolls {n} die, and a success cancels one of the attacker's.",
            "A parry rolls {n} dice, and each success cancels one of the attacker's.",
            len(dice),
        )
    )
    if conflict.options.odds:
        facts.append(_("It cancels at least one {chance} of the time.", chance=percent(of_success(dice)[0])))
    could_break = is_known and weapon.damage >= who.current("strength")
    return Stakes(facts=facts, favours_yes=could_break or not conflict.options.parry_costs_action)


def _parrying(conflict: Conflict, who: Combatant, needs: int = 1) -> Pool:
    in_hand = (each for each in who.weapons if each.is_melee and each.ready and not each.broken)
    weapon = max(in_hand, key=lambda each: each.bonus, default=UNARMED)
    return Pool(who, "fight", Occasion(conflict, who).modifiers("roll"), weapon, needs, is_a_parry=True)


def _parry(table: Table, who: Combatant, successes: int) -> int:
    """Return the attacker's successes that are left."""
    fill_in(table, who, "strength")
    left = max(0, successes - roll_skill(table, _parrying(table.scene, who, successes)))
    if not left:
        table.outcome(_("{who} turns the blow aside.", who=who), _("Parried"), tone="good", part="spared")
    elif left < successes:
        table.log(ngettext("The parry leaves {n} success.", "The parry leaves {n} successes.", left))
    return left


def _stunts(
    table: Table, who: Combatant, weapon: Weapon, target: Combatant, count: int, is_all_damage: bool
) -> list[str]:
    def so_far(chosen: list[str]) -> Text:
        return _("The hit does {n} damage so far, before armour.", n=weapon.damage + chosen.count("damage"))

    applies = {"stress": weapon.is_melee, "disarm": any(each.is_held for each in target.items)}
    offered = {each: name for each, name in STUNTS.items() if applies.get(each, True)}
    return choose_stunts(
        table, who, target, count, {"damage": STUNTS["damage"]} if is_all_damage else offered, so_far
    )


def _hit(table: Table, who: Combatant, weapon: Weapon, target: Combatant, chosen: list[str]) -> None:
    if "disarm" in chosen:
        _disarm(table, who, target)
    if "knock_down" in chosen:
        table.scene.gain(target, "prone")
        table.outcome(_("{who} is knocked down.", who=target), _("Knocked down"))
    if "shove" in chosen:
        # A shot from afar throws its target out of whatever melee it is in.
        table.scene.disengage(target, who if who.id in target.engaged else None)
        table.outcome(_("{who} is pushed back.", who=target), _("Pushed back"))
    damage = weapon.damage + chosen.count("damage")
    if not weapon.is_melee:
        damage = get_through(table, target, "cover", damage)
    hurt(table, target, "damage", damage)
    suffer(table, target, "stress", chosen.count("stress"))


def _disarm(table: Table, who: Combatant, target: Combatant) -> None:
    held = {each.id: each.label for each in target.items if each.is_held}
    question = _("What does {target} drop?", target=target)
    dropped = table.choose(who, "disarm", question, held) if len(held) > 1 else next(iter(held), None)
    for item in [each for each in target.items if each.id == dropped and each.ready][:1]:
        item.drop()
        table.outcome(_("{who} drops {item}.", who=target, item=item.label), _("Disarmed"))
