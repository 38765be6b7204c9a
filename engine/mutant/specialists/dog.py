"""Sic a Dog. A dog has a token and a sheet, but no turn: it acts in its handler's."""

from dataclasses import replace
from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, Json, Label
from engine.core.base.text import Text, _
from engine.core.play.command import Command
from engine.mutant.actions.action import SkillRoll, check_able, check_turn
from engine.mutant.actions.manoeuvres import Manoeuvre
from engine.mutant.combat.movement import check_mobile, close_with, go_to
from engine.mutant.combat.strike import Strike
from engine.mutant.rolls.pool import Pool
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import check_within

DOG: Json = {
    "monster": True,
    "mutant": False,
    "silhouette": "sitting-dog",
    "attributes": {"strength": 4, "agility": 6},
    "weapons": [{"name": "Bite", "damage": 2}],
}


def beside(master: Combatant) -> Json:
    """What a newcomer has of whoever brings it."""
    return {"side": master.side, "zone": master.zone, "hidden": master.hidden, "follows": master.id}


def _dog_of(conflict: Conflict, who: Combatant) -> Combatant:
    if not (dog := conflict.dog_of(who)):
        raise Refusal(_("{who} has no dog.", who=who))
    return dog


class BringDog(Command[Conflict]):
    do: Literal["bring_dog"] = "bring_dog"
    by: CombatantId
    name: Label

    def check(self, scene: Conflict) -> None:
        who = scene[self.by]
        if not who.level("sic_a_dog") or scene.dog_of(who):
            raise Refusal(_("That takes Sic a Dog, and having no dog yet."))
        if scene.in_fight and any(each.follows == who.id for each in scene.cast):
            raise Refusal(_("That takes longer than a conflict allows."))

    def run(self, table: Table) -> None:
        dog = DOG | beside(table.scene[self.by]) | {"name": self.name, "kept_as": "dog"}
        table.carry_out({"do": "add", "combatant": dog})


class Sic(SkillRoll):
    """It is the handler's action. The dog then fights on: each later bite at that target takes none."""

    do: Literal["sic"] = "sic"
    target: CombatantId

    @property
    def opens_a_conflict(self) -> bool:
        return True

    def fights_on(self, conflict: Conflict) -> bool:
        return _dog_of(conflict, conflict[self.by]).quarry == self.target

    def pool(self, conflict: Conflict) -> Pool:
        dog = _dog_of(conflict, conflict[self.by])
        pool = self.pool_of(
            conflict, "sic_a_dog", during="attack", tags=["melee"], other=conflict[self.target]
        )
        return replace(pool, dog=dog, attribute="strength")

    def check_time(self, conflict: Conflict) -> None:
        who = conflict[self.by]
        if who.this_turn.dog_has_bitten:
            raise Refusal(_("The dog has had its bite this turn."))
        return check_turn(conflict, who) if self.fights_on(conflict) else super().check_time(conflict)

    def take_time(self, conflict: Conflict) -> None:
        if not self.fights_on(conflict):
            super().take_time(conflict)
        conflict[self.by].this_turn.dog_has_bitten = conflict.in_fight

    def check_aim(self, conflict: Conflict) -> None:
        dog, target = _dog_of(conflict, conflict[self.by]), conflict[self.target]
        check_able(dog)
        if self.target in (dog.id, self.by):
            raise Refusal(_("Choose someone else as the target."))
        if target.id not in dog.engaged and dog.is_held:
            check_mobile(dog)
        check_within(conflict, dog, target, "short")

    def resolve(self, table: Table) -> None:
        conflict, who, target = table.scene, table.scene[self.by], table.scene[self.target]
        dog = _dog_of(conflict, who)
        dog.lose("prone")
        close_with(conflict, dog, target)
        dog.quarry, who.last_target = target.id, target.id
        table.log(_("{who} sets {means} on {target}.", who=who, means=dog, target=target), part="deed")
        Strike.made(table, self.pool(conflict), dog.arsenal[0], target).resolve()


class CallDog(Manoeuvre):
    do: Literal["call_dog"] = "call_dog"

    def check_sense(self, conflict: Conflict, who: Combatant) -> None:
        dog = _dog_of(conflict, who)
        check_able(dog)
        if dog.is_held:
            check_mobile(dog)
        if dog.zone == who.zone and not dog.engaged:
            raise Refusal(_("The dog is at heel already."))

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        dog = _dog_of(conflict, who)
        conflict.disengage(dog)
        if who.zone:
            go_to(conflict, dog, who.zone)
        return _("{who} calls {dog} back.", who=who, dog=dog)
