"""What a hostile power meets on its way."""

from collections.abc import Sequence

from engine.core.state.dice import Modifier
from engine.savage.actions.action import TurnAction
from engine.savage.combat.target_modifiers import to_a_shot
from engine.savage.combat.to_hit import CalledShotChoices, aim
from engine.savage.rolls.attempts import Goal, occasion_of, roll_tags, with_abilities
from engine.savage.rolls.modifiers import against, standing
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight


class PowerAction(TurnAction, CalledShotChoices):
    """Casting a power, or using one that runs."""

    @property
    def is_physical(self) -> bool:
        return False

    def place(self, fight: Fight) -> str | None:
        return fight[self.by].zone

    def goal(
        self,
        fight: Fight,
        trait: str,
        target: Combatant | None,
        is_shot: bool,
        own: Sequence[Modifier] = (),
        more_tags: Sequence[str] = (),
    ) -> Goal:
        """Against one target, or else an area."""
        who, actions = fight[self.by], self.declared(fight)
        tags = [*roll_tags(trait, "attack", actions), *self.tags, *more_tags, "power", "sight"]
        light = self.light_in(fight, target.zone if target else self.place(fight))
        occasion = occasion_of(fight, who, tags + ["ranged"] * is_shot, target, self, light)
        modifiers = [
            *standing(fight, who, trait, "attack", actions),
            *own,
            *self._to_reach(fight, target, is_shot),
        ]
        return Goal(occasion, with_abilities(occasion, modifiers, self), target=target)

    def _to_reach(self, fight: Fight, target: Combatant | None, is_shot: bool) -> list[Modifier]:
        who = fight[self.by]
        if not target:
            return self.gloom(fight, self.place(fight))
        gloom = self.gloom(fight, target.zone)
        if not is_shot:
            return [*gloom, *against(target)]
        shot = self.placed(to_a_shot(fight, who, target, self))
        return [*gloom, *shot, *(aim(fight, self._counted(shot)) if who.aimed_at == target.id else [])]

    def _counted(self, modifiers: list[Modifier]) -> list[Modifier]:
        return [each for each in modifiers if each.value and each.id not in self.strike]
