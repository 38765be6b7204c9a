"""The attack commands, and what the rules have against them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.command import Command
from engine.core.errors import Invalid, Refusal
from engine.core.model import MAX_COMBATANTS, Id
from engine.core.seat import Seat
from engine.core.text import _
from engine.savage.actions import Action
from engine.savage.fight import Fight, Table
from engine.savage.ranges import check_range
from engine.savage.strike import strike
from engine.savage.to_hit import Blow, Manner, plan
from engine.savage.traits import Attempt

# In a group's attack, for a member that holds back.
NOBODY = "-"


class Attack(Action, Manner):
    do: Literal["attack"] = "attack"
    weapon: Id
    target: Id | None = None
    targets: Annotated[list[Id], Field(max_length=20)] = []

    @model_validator(mode="after")
    def _has_a_target(self) -> Self:
        if bool(self.target) == bool(self.targets):
            raise Invalid(_("An attack needs either a target or a list of targets."))
        return self

    def blow(self, fight: Fight) -> Blow:
        who = fight[self.by]
        targets = [fight[each] for each in self.targets or [self.target or ""]]
        return Blow(who, who.weapon(self.weapon), targets, self, self.declared(fight))

    def plan(self, fight: Fight) -> Attempt:
        return plan(fight, self.blow(fight))

    def check(self, scene: Fight) -> None:
        super().check(scene)
        self.check_reach(scene)

    def check_reach(self, fight: Fight) -> None:
        """All that is wrong with the weapon and the targets, whoever's turn it is."""
        blow = self.blow(fight)
        blow.weapon.check_ready(blow.by)
        if len(blow.targets) > 1:
            raise Refusal(_("{weapon} has one target at a time.", weapon=blow.weapon.label))
        for target in blow.targets:
            if target is blow.by:
                raise Refusal(_("Choose someone else as the target."))
            if blow.weapon.is_melee:
                blow.by.check_beside(target)
            else:
                check_range(fight, blow.by, blow.weapon, target.zone)

    def run(self, table: Table) -> None:
        blow = self.blow(table.scene)
        blow.by.last_weapon, blow.by.last_target = self.weapon, blow.targets[0].id
        self.spend(table.scene)
        strike(table, blow)


class GroupAttack(Command[Fight], Manner):
    """Several members of a group attack in one go. `pairs` gives each attacker's target."""

    do: Literal["group_attack"] = "group_attack"
    by: Id
    weapon: Id
    pairs: Annotated[dict[Id, Id], Field(max_length=MAX_COMBATANTS)]

    def attacks(self) -> list[Attack]:
        manner = self.model_dump(include=set(Manner.model_fields))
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
            if blow.weapon.is_melee:
                fight.engage(blow.by, blow.targets[0])
        for attack, blow in blows:
            if blow.targets[0].is_down and blow.targets[0].id in standing:
                table.log(
                    _("{who} keeps the action, as {target} is down.", who=blow.by, target=blow.targets[0])
                )
            else:
                attack.run(table)
