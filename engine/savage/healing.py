"""Healing, rest and Fatigue."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.command import Command
from engine.core.errors import Refusal
from engine.core.model import Id
from engine.core.text import _, ngettext
from engine.savage.actions import Action
from engine.savage.attempts import Attempt
from engine.savage.dying import stabilise
from engine.savage.fight import Fight, Table
from engine.savage.sheet import Combatant
from engine.savage.traits import make, roll_trait

DAYS_A_ROLL = 5


def heal(table: Table, who: Combatant, wounds: int) -> None:
    wounds = min(wounds, who.wounds or who.is_wounded_out)
    if not wounds or who.has("dead"):
        return
    who.wounds = max(0, who.wounds - wounds)
    who.lose("incapacitated", "dying", "unconscious")
    who.injuries = [each for each in who.injuries if each.lasting or who.wounds]
    table.log(ngettext("{who} heals a Wound.", "{who} heals {n} Wounds.", wounds, who=who), tone="good")


def tire(table: Table, who: Combatant, levels: int) -> None:
    who.fatigue = max(0, who.fatigue + levels)
    table.scene.tidy()
    table.log(_("{who} has Fatigue {n}.", who=who, n=who.fatigue), tone="bad" if levels > 0 else "good")
    if who.exhausted:
        table.log(_("{who} is Incapacitated.", who=who), tone="bad")


def _check_alive(who: Combatant) -> None:
    if who.has("dead"):
        raise Refusal(_("{who} is dead.", who=who))


class Heal(Action):
    """Make the Dying stable or, outside a fight, heal Wounds."""

    works_outside_a_fight: ClassVar[bool] = True

    do: Literal["heal"] = "heal"
    target: Id

    def check_aim(self, fight: Fight) -> None:
        target = fight[self.target]
        fight[self.by].check_beside(target)
        _check_alive(target)
        if fight.in_fight and not target.has("dying"):
            raise Refusal(_("In a fight, Healing only makes the Dying stable."))
        if not (target.wounds or target.is_wounded_out):
            raise Refusal(_("{target} has no Wound.", target=target))

    def plan(self, fight: Fight) -> Attempt:
        return self.attempt(fight, "healing")

    def run(self, table: Table) -> None:
        target = table.scene[self.target]
        table.log(_("{who} tends to {target}.", who=table.scene[self.by], target=target))
        successes = make(table, self.begin(table)).successes
        if successes and target.has("dying"):
            stabilise(table, target, is_conscious=False)
        else:
            heal(table, target, min(2, successes))


class Rest(Command[Fight]):
    """A Vigor roll for every five days. Days that are left over count next time."""

    do: Literal["rest"] = "rest"
    who: Id
    days: Annotated[int, Field(ge=1, le=365)]

    def check(self, scene: Fight) -> None:
        _check_alive(scene[self.who])
        if scene[self.who].has("dying"):
            raise Refusal(_("{who} must be made stable first.", who=scene[self.who]))

    def run(self, table: Table) -> None:
        who = table.scene[self.who]
        table.log(ngettext("{who} rests for a day.", "{who} rests for {n} days.", self.days, who=who))
        rolls, who.days_rested = divmod(who.days_rested + self.days, DAYS_A_ROLL)
        for _roll in range(rolls):
            if who.wounds or who.is_wounded_out:
                heal(table, who, min(2, roll_trait(table, who, "vigor", "free").successes))
        who.days_rested *= bool(who.wounds or who.is_wounded_out)


class Fatigue(Command[Fight]):
    """Give levels of Fatigue, or take them away."""

    do: Literal["fatigue"] = "fatigue"
    target: Id
    levels: Annotated[int, Field(ge=-3, le=3)] = 1

    def run(self, table: Table) -> None:
        tire(table, table.scene[self.target], self.levels)


class Stun(Command[Fight]):
    do: Literal["stun"] = "stun"
    target: Id

    def run(self, table: Table) -> None:
        table.scene.gain(table.scene[self.target], "stunned")
        table.log(_("{who} is Stunned.", who=table.scene[self.target]), tone="bad")
