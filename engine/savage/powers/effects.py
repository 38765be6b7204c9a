"""What a power does, once it has been cast and has reached its target."""

from dataclasses import dataclass, field
from typing import cast

from engine.core.base.model import MAX_ITEMS
from engine.core.base.text import Text, _, verbatim
from engine.core.play.condition_log import log_lost
from engine.core.state.abilities.timed import Timed
from engine.core.state.dice import modifier
from engine.core.state.zones import LIGHTS, Light
from engine.savage.harm.afflictions import afflict
from engine.savage.harm.damage import Hit
from engine.savage.harm.healing import heal_fresh
from engine.savage.rolls.trait_roll import roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import damage
from engine.savage.sheet.power import Power, PowerLine
from engine.savage.sheet.terms import ATTRIBUTES, CONDITIONS, SKILLS, Condition, trait_name
from engine.savage.state.fight import LightChange, Table

RELIEVED: tuple[Condition, ...] = ("shaken", "distracted", "vulnerable")


@dataclass(frozen=True)
class Spell:
    """One power on its way, with the line of its card that applies."""

    table: Table
    caster: Combatant
    power: Power
    effect: PowerLine
    # In an area, the caster makes each choice of a condition once, for all.
    _for_all: dict[str, Condition] = field(default_factory=dict)

    def is_resisted(self, target: Combatant) -> bool:
        if not self.effect.resist or target.is_down or target.object:
            return False
        penalty = modifier("power", self.effect.resist_modifier, _("The power"))
        if not roll_trait(self.table, target, self.effect.resist, "resist", penalty).successes:
            return False
        self.table.outcome(_("{who} resists.", who=target), _("Resisted"), tone="good", part="spared")
        return True

    def hit_on(self, target: Combatant) -> Hit:
        return Hit(
            self.caster,
            target,
            damage(self.effect.damage or "0"),
            ap=self.effect.ap,
            tags=frozenset({"power"}),
        )

    def work_on(self, target: Combatant) -> None:
        """All but the damage."""
        heal_fresh(self.table, target, self.effect.heal)
        if self.effect.condition:
            self._inflict(target, self.effect.condition)
        for _each in range(self.effect.ends):
            self._relieve(target)
        if self.effect.grants or (self.power.rounds and not self.effect.light):
            self._keep_up(target)
        if self.effect.teleport:
            self._teleport(target)

    def light(self, zone: str | None) -> None:
        if not (self.effect.light and zone):
            return
        fight, choices = self.table.scene, {each: LIGHTS[each] for each in self.effect.light.split("_or_")}
        light = cast(Light, self._choose(_("What becomes of {zone}?", zone=fight.map[zone]), choices))
        fight.lamps.append(LightChange(caster=self.caster.id, zone=zone, was=fight.map[zone].light))
        fight.map = fight.map.with_zone(zone, light=light)
        self.table.log(_("{what} in {zone}.", zone=fight.map[zone], what=LIGHTS[light]), tone="good")

    def _choose(self, question: Text, choices: dict[str, Text]) -> str:
        if len(choices) == 1:
            return next(iter(choices))
        return self.table.choose(self.caster, "effect", question, choices, about=" ".join(choices))

    def _choose_condition(self, question: Text, among: list[Condition]) -> Condition:
        return cast(Condition, self._choose(question, {each: CONDITIONS[each].label for each in among}))

    def _inflict(self, target: Combatant, infliction: str) -> None:
        for either in infliction.split("_and_"):
            afflict(self.table, target, self._inflicted(target, either), self.caster)

    def _inflicted(self, target: Combatant, either: str) -> Condition:
        among = cast(list[Condition], either.split("_or_"))
        if not self.power.area:
            return self._choose_condition(_("Which condition does {who} get?", who=target), among)
        if either not in self._for_all:
            self._for_all[either] = self._choose_condition(_("Which condition do they all get?"), among)
        return self._for_all[either]

    def _relieve(self, target: Combatant) -> None:
        if among := [each for each in RELIEVED if each in target.conditions]:
            condition = self._choose_condition(_("Which condition ends for {who}?", who=target), among)
            target.lose(condition)
            log_lost(self.table, target, CONDITIONS[condition])

    def _keep_up(self, target: Combatant) -> None:
        """Casting it again renews it, and does not stack."""
        fight, rounds, tag = self.table.scene, self.power.rounds, self._chosen_for(target)
        running = Timed(
            id=self.table.new_id(),
            name=self.power.name,
            effects=tuple(each.only(tag) if tag else each for each in self.effect.grants),
            rounds=rounds,
            caster=self.caster.id,
            renewal=rounds,
        )
        others = [each for each in target.effects if _sameness(each) != _sameness(running)]
        target.effects = [*others, running][-MAX_ITEMS:]
        text = _("{power} takes hold on {who}.", power=running.name, who=target)
        self.table.outcome(
            text, verbatim(running.name), tone="good", secret=not fight.is_known(target, running)
        )

    def _chosen_for(self, target: Combatant) -> str | None:
        if self.effect.choice == "melee_or_ranged":
            kinds = {"melee": _("Melee"), "ranged": _("Ranged")}
            return self._choose(_("Against which attacks on {who}?", who=target), kinds)
        if self.effect.choice == "trait":
            own = [] if self.table.scene.is_closed(target) else target.traits
            traits = {each: trait_name(each) for each in [*ATTRIBUTES, *(own or SKILLS)]}
            return "trait:" + self._choose(_("Which of {who}’s traits?", who=target), traits)
        return None

    def _teleport(self, target: Combatant) -> None:
        fight = self.table.scene
        known = fight.map_for(not self.caster.is_hero)
        links = known.distances(target.zone)
        zones = {z.id: known.title(z) for z in known.zones if 0 < links.get(z.id, 0) <= self.effect.teleport}
        if zones:
            target.zone = self._choose(_("Where does {who} go?", who=target), zones)
        target.cover = "none"
        fight.disengage(target)
        fight.tidy()
        where = fight.map[target.zone] if target.zone else _("somewhere else")
        self.table.outcome(
            _("{who} is teleported to {zone}.", who=target, zone=where), _("Teleported"), tone="good"
        )


def _sameness(running: Timed) -> tuple[str, set[str]]:
    """One power can run on several of a bearer's traits."""
    return running.name, {tag for each in running.effects for tag in each.when if tag.startswith("trait:")}
