"""The attack commands, and what the rules have against them."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from engine.core.base.errors import Invalid, Refusal
from engine.core.base.field_flags import UNCHECKED
from engine.core.base.model import MAX_COMBATANTS, CombatantId, Id, ItemId
from engine.core.base.text import _, ngettext
from engine.core.play.command import Command
from engine.core.state.dice import modifier
from engine.core.state.occasion import Occasion
from engine.core.state.seat import Seat
from engine.savage.actions.action import LIMITED, TurnAction, check_another
from engine.savage.combat.approach import check_way, come_up, foreseen, way_to
from engine.savage.combat.movement import Move
from engine.savage.combat.ranges import check_range
from engine.savage.combat.strike import close_in, strike
from engine.savage.combat.to_hit import SPOTS, AttackChoices, Blow, Spot, plan
from engine.savage.harm.damage import Hit, land, roll_damage
from engine.savage.rolls.attempts import Attempt, attempt
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.weapon import Weapon
from engine.savage.state.fight import Fight, Table

# In a group's attack, for a member that holds back.
NOBODY = "-"


class Attack(TurnAction, AttackChoices):
    """`targets` has one for each shot of a burst, or each Fighting die of a Frenzy. A Sweep needs none."""

    do: Literal["attack"] = "attack"
    weapon: ItemId
    target: CombatantId | None = None
    targets: list[CombatantId] = Field(default_factory=list, max_length=20)

    @model_validator(mode="after")
    def _has_a_target(self) -> Self:
        if not self.sweep and bool(self.target) == bool(self.targets):
            raise Invalid(_("An attack needs either a target or a list of targets."))
        return self

    def blow(self, fight: Fight) -> Blow:
        who = fight[self.by]
        named = [fight[each] for each in self.targets or [self.target or ""] if each]
        swept = {each.id: each for each in [*named, *(_in_the_sweep(fight, who) if self.sweep else [])]}
        if not (targets := list(swept.values()) if self.sweep else named):
            raise Refusal(_("{who} is not engaged with anyone.", who=who))
        is_first = not who.this_turn.has_acted
        return Blow(who, who.weapon(self.weapon), targets, self, self.declared(fight), is_first, who.aimed_at)

    def way(self, fight: Fight) -> Move | None:
        """The move that comes first, towards the first target."""
        first = self.target or next(iter(self.targets), None)
        if not (self.approach and first):
            return None
        who = fight[self.by]
        return way_to(fight, who, who.weapon(self.weapon), fight[first].zone)

    def plan(self, fight: Fight) -> Attempt:
        there = foreseen(fight, self.way(fight))
        return plan(there, self.blow(there))

    def is_extra(self, who: Combatant) -> bool:
        edge = "second_blade" if who.weapon(self.weapon).is_melee else "second_gun"
        return self.off_hand and bool(who.knacks(edge)) and "off_hand" not in who.this_turn.used

    def is_limited(self, who: Combatant) -> bool:
        """A Sweep or a Frenzy."""
        return self.sweep or (len(self.targets) > 1 and who.weapon(self.weapon).is_melee)

    def check_aim(self, fight: Fight) -> None:
        if move := self.way(fight):
            check_way(fight, move)
        there = foreseen(fight, move)
        blow = self.blow(there)
        self.check_manner(there, blow)
        for target in blow.targets:
            self.check_target(there, blow, target)

    def check_target(self, fight: Fight, blow: Blow, target: Combatant) -> None:
        """From where the attacker stands."""
        check_another(blow.by, target)
        if blow.weapon.is_melee:
            blow.by.check_beside(target)
        else:
            check_range(fight, blow.by, blow.weapon, target.zone, self, blow.aimed_at == target.id)
            check_exposed(target)

    def check_manner(self, fight: Fight, blow: Blow) -> None:
        who, weapon = blow.by, blow.weapon
        weapon.check_ready(who)
        if blow.dice > (most := most_dice(fight, who, weapon)):
            raise Refusal(
                ngettext(
                    "{weapon} can attack only one target now.",
                    "{weapon} can attack at most {n} times at once.",
                    most,
                    weapon=weapon.label,
                )
            )
        self.check_suits(weapon, blow.dice)
        if not weapon.is_melee:
            weapon.check_loaded(blow.rounds(fight))
        if (self.wild or self.sweep) and not weapon.is_melee:
            raise Refusal(_("A Wild Attack or a Sweep needs a melee weapon."))
        if self.sweep and not who.knacks("sweep"):
            raise Refusal(_("{who} lacks the Sweep Edge.", who=who))
        self.check_spot()

    def run(self, table: Table) -> None:
        if not come_up(table, self.way(table.scene)):
            return
        blow = self.blow(table.scene)
        who = blow.by
        is_extra = self.is_extra(who)
        who.last_weapon, who.last_target = self.weapon, blow.targets[0].id
        self.spend(table.scene)
        who.this_turn.used += ["off_hand"] * is_extra
        if not blow.weapon.is_melee and blow.dice > blow.weapon.rof:
            Occasion(table.scene, who).spend("rate_of_fire")
        strike(table, blow, self.land)

    def land(self, table: Table, hit: Hit) -> None:
        land(table, hit)


def _in_the_sweep(fight: Fight, who: Combatant) -> list[Combatant]:
    spares = bool(who.knacks("spares_allies"))
    return [each for each in fight.engaged_with(who) if not (spares and each.is_ally_of(who))]


def most_dice(fight: Fight, who: Combatant, weapon: Weapon) -> int:
    if not weapon.is_melee:
        more = Occasion(fight, who).amount("rate_of_fire") if weapon.kind == "ranged" else 0
        return max(1, weapon.rof + more)
    return 1 if LIMITED in who.this_turn.used else 1 + who.amount("fighting_dice")


def check_exposed(target: Combatant) -> None:
    if target.cover == "total":
        raise Refusal(_("{target} is behind total cover.", target=target))


class Disarm(Attack):
    """Left out, `item` is the first weapon that the target has in hand."""

    do: Literal["disarm"] = "disarm"  # type: ignore[assignment]
    target: CombatantId
    item: ItemId | None = None
    at: Literal["limb", "hand", "item"]

    @property
    def spot(self) -> Spot:
        return self.at

    def held(self, target: Combatant) -> Weapon | None:
        return next(
            (each for each in target.body.weapons if each.is_held and self.item in (None, each.id)), None
        )

    def check_manner(self, fight: Fight, blow: Blow) -> None:
        super().check_manner(fight, blow)
        if self.touch:
            raise Refusal(_("A touch cannot disarm."))
        if self.sweep:
            raise Refusal(_("A Sweep cannot disarm."))

    def check_target(self, fight: Fight, blow: Blow, target: Combatant) -> None:
        super().check_target(fight, blow, target)
        if not self.held(target):
            raise Refusal(_("{target} has no such thing in hand.", target=target))

    def land(self, table: Table, hit: Hit) -> None:
        target = hit.target
        if self.at == "item":
            number = roll_damage(table, replace(hit, is_at_item=True))
            grip = attempt(table.scene, target, "strength", "resist", number=number)
        elif land(table, hit):
            grip = attempt(table.scene, target, "strength", "resist", modifier("called", *SPOTS[self.at]))
        else:
            return
        if (item := self.held(target)) and (target.is_down or not make(table, grip).successes):
            item.drop()
            table.outcome(_("{who} drops {item}.", who=target, item=item.label), _("Disarmed"))


class GroupAttack(Command[Fight], AttackChoices):
    """Several members of a group attack in one go. `pairs` gives each attacker's target."""

    reveals: ClassVar[bool] = True

    do: Literal["group_attack"] = "group_attack"
    by: CombatantId
    weapon: ItemId
    pairs: Annotated[dict[Id, Id], Field(max_length=MAX_COMBATANTS), UNCHECKED]

    def attacks(self) -> list[Attack]:
        manner = self.model_dump(include=set(AttackChoices.model_fields))
        pairs = [(by, target) for by, target in self.pairs.items() if target != NOBODY]
        return [Attack(by=by, target=target, weapon=self.weapon, **manner) for by, target in pairs]

    def names(self) -> list[str]:
        return [self.by, *(name for attack in self.attacks() for name in attack.names())]

    def is_for(self, seat: Seat, scene: Fight) -> bool:
        return super().is_for(seat, scene) and all(attack.is_for(seat, scene) for attack in self.attacks())

    def check(self, scene: Fight) -> None:
        if not self.attacks():
            raise Refusal(_("Choose a target for at least one of them."))
        for attack in self.attacks():
            attack.check(scene)

    def run(self, table: Table) -> None:
        fight = table.scene
        blows = [(attack, attack.blow(fight)) for attack in self.attacks()]
        standing = {blow.targets[0].id for _attack, blow in blows if not blow.targets[0].is_down}
        table.dice_of = {attack.by: self.dice for attack, _blow in blows if self.dice}
        # They close in together, so that the first to swing has its friends beside it too.
        for _attack, blow in blows:
            table.reveal(blow.by)
        attackers = [blow.by for _attack, blow in blows]
        table.log(ngettext("{who} attacks.", "{who} attack.", attackers), part="group")
        stopped = {attack.by for attack, _blow in blows if not come_up(table, attack.way(fight))}
        stopped |= {
            attack.by
            for attack, blow in blows
            if blow.engages and attack.by not in stopped and not close_in(table, blow.by, blow.targets[0])
        }
        for attack, blow in (each for each in blows if each[0].by not in stopped):
            if blow.targets[0].is_down and blow.targets[0].id in standing:
                table.log(
                    _("{who} keeps the action, as {target} is down.", who=blow.by, target=blow.targets[0])
                )
            else:
                attack.run(table)
