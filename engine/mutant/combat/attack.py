"""Melee and shooting: what the rules ask of an attack, and its pool."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId
from engine.core.base.text import _
from engine.core.state.dice import Modifier, modifier
from engine.mutant.actions.action import (
    SkillRoll,
    check_turn,
    check_unhindered,
    check_unpinned,
    check_whole,
    has_action,
)
from engine.mutant.actions.manoeuvres import check_manoeuvres
from engine.mutant.combat.approach import Approach, approach_to
from engine.mutant.combat.movement import check_standing
from engine.mutant.combat.strike import Strike
from engine.mutant.rolls.pool import Pool
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import Weapon
from engine.mutant.sheet.terms import Range
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import ARMS_LENGTH, check_within, range_modifier, steps

SHOOTING_AT: dict[Range, int] = {"arms_length": -3, "near": 0, "short": -1, "long": -2, "distant": -3}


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
        if self.approach and who.has_the_drop is None:
            return approach_to(conflict, who, target, who.weapon(self.weapon).reach)
        return Approach((), steps(conflict, who, target))

    def pool(self, conflict: Conflict) -> Pool:
        who, target = conflict[self.by], conflict[self.target]
        weapon = who.weapon(self.weapon)
        if weapon.is_melee:
            return self.pool_of(conflict, "fight", gear=weapon, tags=weapon.tags, other=target)
        distance = self.way(conflict).distance
        is_helpless = distance == ARMS_LENGTH and target.is_helpless
        modifiers = [
            *([] if is_helpless else range_modifier(conflict, distance, SHOOTING_AT)),
            *aim_of(conflict, who),
        ]
        tags = [*weapon.tags, *["aimed"] * who.this_turn.aimed]
        return self.pool_of(conflict, "shoot", modifiers, weapon, tags=tags, other=target)

    def _is_the_second(self, conflict: Conflict) -> bool:
        who = conflict[self.by]
        skill = "fight" if who.weapon(self.weapon).is_melee else "shoot"
        return skill in who.this_turn.second_attack and not has_action(conflict, who)

    def check_time(self, conflict: Conflict) -> None:
        if not self._is_the_second(conflict):
            return super().check_time(conflict)
        who = conflict[self.by]
        check_turn(conflict, who)
        check_unpinned(who)
        return check_manoeuvres(
            conflict, who, sum(each.cost(conflict) for each in self.way(conflict).manoeuvres)
        )

    def take_time(self, conflict: Conflict) -> None:
        if self._is_the_second(conflict):
            conflict[self.by].this_turn.second_attack = []
        super().take_time(conflict)

    def check_aim(self, conflict: Conflict) -> None:
        who, target = conflict[self.by], conflict[self.target]
        weapon = who.weapon(self.weapon)
        if target is who:
            raise Refusal(_("Choose someone else as the target."))
        if weapon.blast:
            raise Refusal(_("{weapon} is thrown at a zone.", weapon=weapon.label))
        check_usable(who, weapon)
        if (way := self.way(conflict)).manoeuvres:
            way.check(conflict, who)
        else:
            check_within(conflict, who, target, weapon.reach)
        if who.grants("roll") and _lacks_a_hold(self.pool(conflict)):
            raise Refusal(_("{weapon} takes a held target, or a sneak attack.", weapon=weapon.label))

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
        weapon.fire()
        Strike.made(table, pool, weapon, target).resolve()


def _lacks_a_hold(pool: Pool) -> bool:
    has_an_opening = pool.occasion.all_tags & {"holding", "sneak_attack"}
    return "needs_a_hold" in pool.procedures and not has_an_opening


def aim_of(conflict: Conflict, who: Combatant) -> list[Modifier]:
    if conflict.options.full_stunts and who.cover:
        return modifier("aim", 2, _("Aim from cover"), who.this_turn.aimed)
    return modifier("aim", 1, _("Aim"), who.this_turn.aimed)


def check_usable(who: Combatant, weapon: Weapon) -> None:
    if not weapon.count:
        raise Refusal(_("{who} has no {item} left.", who=who, item=weapon.label))
    weapon.check_ready(who)
    check_whole(weapon)
    check_unhindered(who, "blind")
    if weapon.two_handed:
        check_unhindered(who, "one_hand")
    if weapon.is_melee:
        check_standing(who)
    if not weapon.loaded:
        raise Refusal(_("{weapon} must be reloaded first.", weapon=weapon.label))
    if weapon.gun and not who.bullets:
        raise Refusal(_("{who} has no bullets.", who=who))
