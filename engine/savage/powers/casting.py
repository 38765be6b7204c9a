"""Casting a power."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantIds, Count, ItemId, ZoneId
from engine.core.base.text import Text, _, ngettext
from engine.core.state.dice import Modifier
from engine.core.state.items import find
from engine.core.state.seat import Seat
from engine.savage.actions.action import TurnAction
from engine.savage.combat.area import blast, check_exposed_in, exposed, fail_to_evade
from engine.savage.combat.attack import check_exposed
from engine.savage.combat.ranges import check_line
from engine.savage.combat.strike import finds, placed_hit
from engine.savage.combat.target_modifiers import to_a_shot
from engine.savage.combat.to_hit import CalledShotChoices, aim
from engine.savage.harm.damage import land
from engine.savage.harm.fatigue import tire
from engine.savage.harm.golden_hour import check_fresh
from engine.savage.harm.healing import check_alive
from engine.savage.powers.durations import end_powers
from engine.savage.powers.effects import Spell
from engine.savage.rolls.attempts import Attempt, Goal, Result, occasion_of, roll_tags, with_abilities
from engine.savage.rolls.modifiers import against, standing
from engine.savage.rolls.trait_roll import TraitRoll
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import Power
from engine.savage.state.fight import Fight, Table


class Cast(TurnAction, CalledShotChoices):
    """`zone` is for an area or a light. `extra` points are spent on top of the cost."""

    works_outside_a_fight: ClassVar[bool] = True

    do: Literal["cast"] = "cast"
    power: ItemId
    targets: CombatantIds = []
    zone: ZoneId | None = None
    extra: Count = 0
    modifiers: dict[Literal["area"], Annotated[int, Field(ge=0, le=2)]] = {}
    shared: bool = False

    @property
    def is_physical(self) -> bool:
        return False

    def is_for(self, seat: Seat, scene: Fight) -> bool:
        return super().is_for(seat, scene) and not self.shared

    def card(self, fight: Fight) -> Power:
        power, size = find(fight[self.by].powers, self.power, fight[self.by]), self.modifiers.get("area")
        if size and not power.spreads:
            raise Refusal(_("{power} cannot be spread over an area.", power=power.name))
        return power.over_an_area(size) if size else power

    def place(self, fight: Fight) -> str | None:
        return self.zone or fight[self.targets[0] if self.targets else self.by].zone

    def cost(self, power: Power) -> int:
        return power.cost_for(len(self.targets)) + self.extra

    def check_aim(self, fight: Fight) -> None:
        who, power = fight[self.by], self.card(fight)
        if who.power_points < self.cost(power):
            cost, left = self.cost(power), who.power_points
            raise Refusal(
                ngettext(
                    "That costs {n} Power Point, and {who} has {left}.",
                    "That costs {n} Power Points, and {who} has {left}.",
                    cost,
                    who=who,
                    left=left,
                )
            )
        if (self.drop or self.called) and not power.is_shot:
            raise Refusal(_("Only a power that damages one target takes The Drop or a called shot."))
        self.check_spot()
        for zone in dict.fromkeys([self.place(fight), *(fight[each].zone for each in self.targets)]):
            if check_line(fight, who, zone) > power.links:
                raise Refusal(
                    _("{zone} is beyond the reach of {power}.", zone=fight.map[zone], power=power.name)
                )
        if power.area:
            check_exposed_in(fight, self.place(fight), self.targets)
        else:
            self._check_targets(power, [fight[each] for each in self.targets])

    def _check_targets(self, power: Power, targets: list[Combatant]) -> None:
        effects = set(power.effect.model_dump(exclude={"light"}, exclude_defaults=True))
        if effects and not targets:
            raise Refusal(_("{power} needs a target.", power=power.name))
        if len(targets) > 1 and power.more is None:
            raise Refusal(_("{power} takes only one target.", power=power.name))
        for target in targets:
            if power.is_shot:
                check_exposed(target)
            if effects == {"heal"}:
                check_alive(target)
                check_fresh(target)

    def plan(self, fight: Fight) -> Attempt:
        """The casting is one goal. A target's modifiers make another of it, which can miss."""
        power = self.card(fight)
        casting = self.attempt(fight, power.trait)
        (plain,) = casting.goals
        if not power.effect.is_hostile:
            return casting

        def goal(target: Combatant | None) -> Goal:
            who, actions = casting.who, self.declared(fight)
            tags = [*roll_tags(power.trait, "attack", actions), *self.tags, "during:cast", "power", "sight"]
            light = self.light_in(fight, target.zone if target else self.place(fight))
            occasion = occasion_of(fight, who, [*tags, *["ranged"] * power.is_shot], target, self, light)
            modifiers = [
                *standing(fight, who, power.trait, "attack", actions),
                *self._to_reach(fight, target),
            ]
            return Goal(
                occasion, with_abilities(occasion, modifiers, self), target=target, least=plain.needs.number
            )

        targets: list[Combatant | None] = [fight[each] for each in self.targets if not power.area]
        goals = [goal(each) for each in targets or [None]]
        return replace(casting, purpose="attack", goals=goals, is_a_blow=power.is_shot)

    def _to_reach(self, fight: Fight, target: Combatant | None) -> list[Modifier]:
        """What a hostile power meets on its way to one target, or else to its area."""
        who = fight[self.by]
        if not target:
            return self.gloom(fight, self.place(fight))
        gloom = self.gloom(fight, target.zone)
        if not self.card(fight).is_shot:
            return [*gloom, *against(target)]
        shot = self.placed(to_a_shot(fight, who, target, self))
        return [*gloom, *shot, *(aim(fight, self._counted(shot)) if who.aimed_at == target.id else [])]

    def _counted(self, modifiers: list[Modifier]) -> list[Modifier]:
        return [each for each in modifiers if each.value and each.id not in self.strike]

    def run(self, table: Table) -> None:
        fight, who, power = table.scene, table.scene[self.by], self.card(table.scene)
        public = _("{who} casts a power.", who=who) if fight.is_closed(who) else None
        table.log(self._told(fight, who, power), public=public, part="deed")
        targets = exposed(table, self.place(fight), self.targets, is_settled=table.by_gm or not power.area)
        planned = self.begin(table)
        if power.effect.is_hostile and not power.area and not finds(table, who, targets, self):
            return
        results = TraitRoll(table, planned).settled()
        if not self._pay(table, who, power, results[0]):
            return
        for result in (each for each in results if each.successes):
            spell = Spell(table, who, power, power.effect_of(result.is_raise))
            self._release(spell, [result.goal.target] if result.goal.target else targets, result)
            spell.light(self.place(fight))

    def _told(self, fight: Fight, who: Combatant, power: Power) -> Text:
        seen = [fight[each] for each in self.targets if not (power.area or fight[each].hidden)]
        if seen and seen != [who]:
            return _("{who} casts {means} on {target}.", who=who, means=power.name, target=seen)
        return _("{who} casts {means}.", who=who, means=power.name)

    def _pay(self, table: Table, who: Combatant, power: Power, result: Result) -> bool:
        """Say whether the power works at all."""
        cost = min(who.power_points, self.cost(power) if result.works else 1)
        who.power_points -= cost
        text = ngettext(
            "{who} has {n} Power Point left.", "{who} has {n} Power Points left.", who.power_points, who=who
        )
        table.log(text, secret=table.scene.is_closed(who))
        if result.is_critical:
            table.log(_("The power turns on {who}.", who=who), tone="bad")
            tire(table, who, 1)
            end_powers(table, who)
        return result.works

    def _release(self, spell: Spell, targets: list[Combatant], result: Result) -> None:
        table = spell.table
        caught = fail_to_evade(table, targets) if spell.power.evade else targets
        caught = [who for who, resisted in table.each(caught, spell.is_resisted) if not resisted]
        if spell.effect.damage and spell.power.area:
            blast(table, caught, spell.hit_on, self.shared)
        for target in caught:
            if spell.effect.damage and not spell.power.area:
                land(table, placed_hit(table.scene, spell.hit_on(target), self, result.is_raise))
            spell.work_on(target)
