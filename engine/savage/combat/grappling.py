"""Grappling, crushing, escaping and pushing."""

from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _, pgettext
from engine.core.play.command import Command
from engine.core.play.condition_log import log_gained
from engine.core.state.dice import modifier
from engine.savage.actions.action import TurnAction, check_another
from engine.savage.combat.strike import close_in
from engine.savage.combat.target_modifiers import gang_up
from engine.savage.harm.damage import Hit, land
from engine.savage.rolls.attempts import Attempt
from engine.savage.rolls.modifiers import against
from engine.savage.rolls.trait_roll import roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Damage, Trait
from engine.savage.sheet.terms import CONDITIONS, trait_name
from engine.savage.state.fight import Fight, Table

# What each trait is rolled at, by the option `escape`.
ESCAPES = {"campaign": {"strength": 0, "agility": 0}, "published": {"athletics": 0, "strength": -2}}


def victims(fight: Fight, who: Combatant) -> list[Combatant]:
    return [each for each in fight.engaged_with(who) if each.held_by == who.id]


class Wrestle(TurnAction):
    target: CombatantId

    def check_aim(self, fight: Fight) -> None:
        who, target = fight[self.by], fight[self.target]
        check_another(who, target)
        who.check_beside(target)
        if target.is_down or target.object:
            raise Refusal(_("{target} cannot resist. Say what happens.", target=target))


class Grapple(Wrestle):
    do: Literal["grapple"] = "grapple"

    def opposition(self, fight: Fight) -> tuple[Combatant, str]:
        return fight[self.target], "athletics"

    def plan(self, fight: Fight) -> Attempt:
        target = fight[self.target]
        return self.attempt(fight, "athletics", [*against(target), *gang_up(fight, fight[self.by], target)])

    def run(self, table: Table) -> None:
        fight, who, target = table.scene, table.scene[self.by], table.scene[self.target]
        table.log(_("{who} tries to grapple {target}.", who=who, target=target), part="deed")
        if not close_in(table, who, target):
            self.spend(fight)
            return
        if not (successes := self.contest(table)):
            return
        is_bound = successes > 1 or target.has("entangled") or target.has("bound")
        fight.gain(target, "bound" if is_bound else "entangled")
        target.held_by = who.id
        log_gained(table, target, CONDITIONS["bound" if is_bound else "entangled"])


class Crush(TurnAction):
    has_odds: ClassVar[bool] = False

    do: Literal["crush"] = "crush"
    target: CombatantId

    def check_aim(self, fight: Fight) -> None:
        if fight[self.target].held_by != self.by:
            raise Refusal(_("{who} has no hold on {target}.", who=fight[self.by], target=fight[self.target]))

    def run(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        self.spend(table.scene)
        table.log(_("{who} crushes {target}.", who=who, target=target), part="deed")
        land(table, Hit(who, target, Damage(strength=True), self.adjust([])))


class LetGo(Command[Fight]):
    do: Literal["let_go"] = "let_go"
    by: CombatantId

    def check(self, scene: Fight) -> None:
        if not victims(scene, scene[self.by]):
            raise Refusal(_("{who} is not holding anyone.", who=scene[self.by]))

    def run(self, table: Table) -> None:
        for victim in victims(table.scene, table.scene[self.by]):
            _free(table, victim)


class Escape(TurnAction):
    do: Literal["escape"] = "escape"
    trait: Trait

    @property
    def is_physical(self) -> bool:
        """It is the one physical action that the Bound can take."""
        return False

    def check_aim(self, fight: Fight) -> None:
        who, traits = fight[self.by], ESCAPES[fight.options.escape]
        if not (who.has("entangled") or who.has("bound")):
            raise Refusal(_("{who} is already free.", who=who))
        if self.trait not in traits:
            raise Refusal(_("Roll one of these to escape: {traits}.", traits=[*map(trait_name, traits)]))

    def opposition(self, fight: Fight) -> tuple[Combatant, str] | None:
        return (fight[holder], "athletics") if (holder := fight[self.by].held_by) else None

    def plan(self, fight: Fight) -> Attempt:
        penalty = ESCAPES[fight.options.escape].get(self.trait, 0)
        return self.attempt(fight, self.trait, modifier("escape", penalty, _("Brute force")))

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        table.log(_("{who} tries to break free.", who=who), part="deed")
        successes = self.contest(table)
        if successes == 1 and who.has("bound"):
            who.lose("bound")
            fight.gain(who, "entangled")
            table.outcome(_("{who} is only Entangled now.", who=who), _("Only Entangled"), tone="good")
        elif successes:
            _free(table, who)


def _free(table: Table, who: Combatant) -> None:
    who.lose("entangled", "bound")
    table.outcome(_("{who} is free.", who=who), pgettext("of a hold", "Free"), tone="good")


class Push(Wrestle):
    """Both roll `trait`."""

    do: Literal["push"] = "push"
    trait: Literal["strength", "athletics"]

    def opposition(self, fight: Fight) -> tuple[Combatant, str]:
        return fight[self.target], self.trait

    def plan(self, fight: Fight) -> Attempt:
        return self.attempt(fight, self.trait, against(fight[self.target]))

    def run(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        table.log(_("{who} tries to push {target}.", who=who, target=target), part="deed")
        if successes := self.contest(table):
            shove(table, who, target, is_raise=successes > 1)


def shove(table: Table, who: Combatant, target: Combatant, is_raise: bool) -> None:
    fight = table.scene
    table.outcome(_("{who} is pushed back.", who=target), _("Pushed back"))
    fight.disengage(who, target)
    fight.tidy()
    shoved = modifier("push", -2, _("Pushed with a raise"), is_raise)
    if not roll_trait(table, target, "athletics", "resist", shoved).successes:
        fight.gain(target, "prone")
        table.outcome(_("{who} falls prone.", who=target), _("Prone"))
