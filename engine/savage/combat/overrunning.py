"""A swarm's own attack and a stomp, which fall on those in the creature's own zone."""

from dataclasses import replace
from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantIds
from engine.core.base.text import _
from engine.savage.actions.action import TurnAction
from engine.savage.combat.area import check_exposed_in, exposed
from engine.savage.combat.strike import plain_hit
from engine.savage.combat.to_hit import AttackChoices, Blow
from engine.savage.harm.damage import Hit, land_each
from engine.savage.harm.impact import LEAST_ARMOR
from engine.savage.rolls.attempts import Attempt, Result, attempt
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Damage
from engine.savage.state.fight import Fight, Table

A_STOMP = frozenset({"armed", "melee", "natural", "area", "weapon:stomp"})


class Overrun(TurnAction):
    """Lying prone is no shelter from it."""

    has_odds: ClassVar[bool] = False
    knack: ClassVar[str]

    targets: CombatantIds = []

    def check_aim(self, fight: Fight) -> None:
        who = fight[self.by]
        if not who.knacks(self.knack):
            raise Refusal(_("{who} has no such attack.", who=who))
        check_exposed_in(fight, who.zone, self.targets)

    def underneath(self, table: Table) -> list[Combatant]:
        who = table.scene[self.by]
        there = exposed(table, who.zone, [*dict.fromkeys(self.targets)], is_settled=table.by_gm)
        return [each for each in there if each is not who]


class Swarm(Overrun):
    """With no roll, for the damage of its melee weapon."""

    knack: ClassVar[str] = "swarms"

    do: Literal["swarm"] = "swarm"

    def is_limited(self, who: Combatant) -> bool:
        """With no roll, further actions would cost it nothing."""
        return True

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        table.log(_("{who} swarms over an area.", who=who), part="deed")
        blow = Blow(who, who.melee_weapon, self.underneath(table), AttackChoices())
        self.spend(fight)
        hits = (plain_hit(fight, blow, target) for target in blow.targets)
        land_each(table, [replace(hit, tags=hit.tags | {"area", LEAST_ARMOR}, order=self) for hit in hits])


class Stomp(Overrun):
    """One Athletics roll, which each victim opposes with Agility."""

    knack: ClassVar[str] = "stomps"

    do: Literal["stomp"] = "stomp"

    def plan(self, fight: Fight) -> Attempt:
        return replace(self.attempt(fight, "athletics", tags=["opposed"]), has_raises=False)

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        table.log(_("{who} stomps on an area.", who=who), part="deed")
        victims, stomp = self.underneath(table), make(table, self.begin(table))
        escapes = table.each(
            victims if stomp.successes else [], lambda each: _leaps_clear(table, each, who, stomp)
        )
        crushed = [each for each, is_clear in escapes if not is_clear]
        land_each(
            table, [Hit(who, each, Damage(strength=True), tags=A_STOMP, order=self) for each in crushed]
        )


def _leaps_clear(table: Table, who: Combatant, by: Combatant, stomp: Result) -> bool:
    """All roll at once, against the total that stands. The defender wins a tie."""
    if who.is_down or who.object:
        return False
    tags = ["opposed", "against:athletics", "during:stomp"]
    planned = attempt(table.scene, who, "agility", "resist", tags=tags, other=by)
    is_secret = any(each.secret for each in stomp.goal.modifiers)
    goal = replace(planned.goals[0], number=stomp.total, is_secret=is_secret)
    if not make(table, replace(planned, goals=[goal], has_raises=False)).successes:
        return False
    table.outcome(_("{who} evades.", who=who), _("Evaded"), tone="good", part="spared")
    return True
