"""Area effects and suppressive fire."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantIds, ItemId, ZoneId
from engine.core.base.text import _, ngettext, verbatim
from engine.core.state.abilities.ability import Grant
from engine.core.state.dice import Modifier, modifier
from engine.core.state.seat import Seat
from engine.savage.actions.action import TurnAction
from engine.savage.combat.attack import check_exposed
from engine.savage.combat.ranges import LONG, band, check_range, range_penalty
from engine.savage.combat.target_modifiers import to_a_shot
from engine.savage.combat.to_hit import ShotChoices, recoil
from engine.savage.combat.wielding import damage_by, handling, sighting
from engine.savage.harm.damage import Hit, land_each, land_together
from engine.savage.rolls.attempts import Attempt, Goal, occasion_of, roll_tags, with_abilities
from engine.savage.rolls.modifiers import standing
from engine.savage.rolls.trait_roll import TraitRoll, make, roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Damage, d, damage
from engine.savage.sheet.weapon import Weapon
from engine.savage.state.fight import Fight, Table

PRONE_SHELTER = 4
SUPPRESSION_ROUNDS = 3


def check_exposed_in(fight: Fight, zone: str | None, targets: list[str]) -> None:
    if fight.map.zones:
        place = fight.map[zone]
        if strays := [fight[each] for each in targets if fight[each].zone != zone]:
            raise Refusal(ngettext("{who} is not in {zone}.", "{who} are not in {zone}.", strays, zone=place))


def is_nearby(fight: Fight, who: Combatant, zone: str | None) -> bool:
    """Their own zone or the next. On the tape measure the table sees to it."""
    return not fight.map.zones or fight.map.distance(who.zone, zone) in (0, 1)


def exposed(table: Table, zone: str | None, named: list[str], *, is_settled: bool) -> list[Combatant]:
    """A player's pick goes to the GM, with anyone hidden there added to it."""
    there = [each for each in table.scene.cast if each.zone == zone and not each.has("dead")]
    caught = [table.scene[each] for each in named]
    caught += (
        [] if is_settled or not zone else [each for each in there if each.hidden and each.id not in named]
    )
    while not is_settled:
        choices = {"yes": _("Confirm")}
        for who in there:
            choices[f"{who.id}?"] = _("Spare {who}", who=who) if who in caught else _("Add {who}", who=who)
        exposed = ngettext("{who} is exposed.", "{who} are exposed.", caught)
        question = exposed if caught else _("Nobody is exposed.")
        chosen = table.choose(None, "exposed", question, choices)
        is_settled = chosen == "yes"
        for who in (each for each in there if chosen == f"{each.id}?"):
            caught = [each for each in caught if each is not who] if who in caught else [*caught, who]
    return caught


def scatter(table: Table, who: Combatant) -> list[Combatant]:
    """Whom a miss catches, if the GM lets it land somewhere."""
    fight = table.scene
    places = {f"in {zone.id}": verbatim(zone.name) for zone in fight.map.zones} or {
        "in ": _("Somewhere else")
    }
    question = _("{who} misses. Does it land anywhere?", who=who)
    chosen = table.choose(None, "scatter", question, {"nowhere": _("No harm done"), **places})
    if chosen == "nowhere":
        return []
    zone = chosen.removeprefix("in ") or None
    table.log(_("It lands in {zone}.", zone=fight.map[zone]) if zone else _("It lands somewhere else."))
    there = [each.id for each in fight.cast if zone and each.zone == zone and not each.has("dead")]
    return exposed(table, zone, there, is_settled=False)


def fail_to_evade(table: Table, caught: list[Combatant]) -> list[Combatant]:
    """Everyone rolls at once."""

    def evades(who: Combatant) -> bool:
        penalty = modifier("evasion", table.scene.options.evasion_modifier, _("Evasion"))
        if who.is_down or who.object:
            return False
        if not roll_trait(table, who, "agility", "resist", penalty, tags=["during:evasion"]).successes:
            return False
        table.outcome(_("{who} evades.", who=who), _("Evaded"), tone="good", part="spared")
        return True

    return [who for who, evaded in table.each(caught, evades) if not evaded]


def blast(
    table: Table, caught: list[Combatant], hit_on: Callable[[Combatant], Hit], shared: bool
) -> list[Combatant]:
    """Damage for each in turn, or one roll `shared` among them. Return those whom it harms."""
    hits = [in_an_area(hit_on(who)) for who in caught]
    told = land_together(table, hits) if shared and hits else land_each(table, hits)
    return [hit.target for hit in told]


def unleash(table: Table, who: Combatant, grants: list[Grant], caught: list[Combatant]) -> None:
    """Use up an ability that is aimed at an area, and bring it down on those whom it has caught."""
    for grant in {each.id: each for each in grants}.values():
        who.spend(grant)
    for grant in grants:
        table.perform(grant, who, [who] if grant.effect.reach == "self" else [*caught])


def in_an_area(hit: Hit) -> Hit:
    shelter = modifier("prone", -PRONE_SHELTER, _("Prone"), hit.target.has("prone"))
    return replace(hit, modifiers=shelter, tags=hit.tags | {"area"})


class ZoneAttack(TurnAction, ShotChoices):
    """`targets` are those in the zone who are exposed."""

    weapon: ItemId
    zone: ZoneId | None = None
    targets: CombatantIds = []

    def rounds(self, weapon: Weapon) -> int:
        return 1

    def check_aim(self, fight: Fight) -> None:
        who = fight[self.by]
        weapon = who.weapon(self.weapon)
        weapon.check_ready(who)
        if weapon.is_melee:
            raise Refusal(_("That takes a ranged or thrown weapon."))
        check_exposed_in(fight, self.zone, self.targets)
        check_range(fight, who, weapon, self.zone, self)
        weapon.check_loaded(self.rounds(weapon))

    def goal(self, fight: Fight, extra: list[Modifier], target: Combatant | None = None) -> Goal:
        who = fight[self.by]
        weapon = who.weapon(self.weapon)
        reach = band(fight, who.zone, weapon, self.zone, self)
        modifiers = [
            *standing(fight, who, weapon.trait, "attack", self.declared(fight)),
            *range_penalty(fight[self.by], reach),
            *handling(who, weapon, self.braced),
            *sighting(weapon, reach),
            *self.gloom(fight, self.zone),
            *extra,
        ]
        tags = [*roll_tags(weapon.trait, "attack", self.declared(fight)), *weapon.tags, "sight"]
        occasion = occasion_of(fight, who, tags, target, self, self.light_in(fight, self.zone))
        return Goal(occasion, with_abilities(occasion, modifiers, self), target=target)

    def fire(self, table: Table) -> list[Combatant]:
        who = table.scene[self.by]
        weapon = who.weapon(self.weapon)
        weapon.fire(self.rounds(weapon))
        return exposed(table, self.zone, self.targets, is_settled=table.by_gm)


class Area(ZoneAttack):
    """With `shared`, the GM has one damage roll count for everyone."""

    do: Literal["area"] = "area"
    shared: bool = False

    def is_for(self, seat: Seat, scene: Fight) -> bool:
        return super().is_for(seat, scene) and not self.shared

    def plan(self, fight: Fight) -> Attempt:
        who = fight[self.by]
        return Attempt(who, who.weapon(self.weapon).trait, "attack", [self.goal(fight, [])])

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        weapon = who.weapon(self.weapon)
        public = _("{who} makes an area attack.", who=who) if fight.is_closed(who) else None
        text = _("{who} attacks an area with {means}.", who=who, means=weapon.label)
        table.log(text, public=public, part="deed")
        caught = self.fire(table)
        result = make(table, self.begin(table))
        if not (result.successes or fight.uses_zones):
            self.deviate(table, who, weapon)
        caught = caught if result.successes else scatter(table, who)
        more = damage(weapon.raise_damage) if result.is_raise and weapon.raise_damage else Damage()
        has_raise_die = result.is_raise and fight.options.area_raise_die

        def hit_on(target: Combatant) -> Hit:
            dice, tags = damage_by(who, weapon) + more, frozenset({*weapon.tags, "armed"})
            return Hit(who, target, dice, ap=weapon.ap, is_raise=has_raise_die, tags=tags, order=self)

        blast(
            table,
            fail_to_evade(table, caught) if weapon.evade else caught,
            hit_on,
            self.shared and not weapon.stun,
        )

    def deviate(self, table: Table, who: Combatant, weapon: Weapon) -> None:
        """Say where a miss lands on the table: never more than half the distance off."""
        reach = band(table.scene, None, weapon, None, self)
        dice = [d(12, aces=False), *[d(6, aces=False)] * (1 if weapon.kind == "thrown" else 2)]
        hour, *drift = (face.value for face in table.roll_on_table(who, "deviation", dice))
        inches = min(sum(drift) * (1 + (LONG if reach is None else reach)), int((self.distance or 0) / 2))
        table.log(_("It lands {inches}″ off, towards {hour} o'clock.", inches=inches, hour=hour))


class Suppress(ZoneAttack):
    """At the weapon's full Rate of Fire."""

    do: Literal["suppress"] = "suppress"

    def rounds(self, weapon: Weapon) -> int:
        return SUPPRESSION_ROUNDS * weapon.rounds_for(weapon.rof)

    def check_aim(self, fight: Fight) -> None:
        if (weapon := fight[self.by].weapon(self.weapon)).rof < 2:
            raise Refusal(_("{weapon} is not an automatic weapon.", weapon=weapon.label))
        super().check_aim(fight)
        for target in self.targets:
            check_exposed(fight[target])

    def plan(self, fight: Fight, caught: list[Combatant] | None = None) -> Attempt:
        who = fight[self.by]
        goals = [
            self.goal(fight, [*recoil(self), *to_a_shot(fight, who, target, self)], target)
            for target in ([fight[each] for each in self.targets] if caught is None else caught)
        ]
        return Attempt(
            who, who.weapon(self.weapon).trait, "action", goals or [self.goal(fight, recoil(self))]
        )

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        weapon = who.weapon(self.weapon)
        table.log(_("{who} lays down suppressive fire.", who=who), part="deed")
        planned = self.plan(fight, self.fire(table))
        self.spend(fight)
        results = [
            (each.goal.target, each) for each in TraitRoll(table, planned).settled() if each.goal.target
        ]
        if pinned := [target for target, result in results if result.successes]:
            table.outcome(ngettext("{who} is Distracted.", "{who} are Distracted.", pinned), _("Distracted"))
        for target in pinned:
            fight.gain(target, "distracted")
        struck = [target for target, result in results if result.is_raise][: weapon.rof]
        dice, tags = damage(weapon.damage), frozenset({*weapon.tags, "armed"})
        land_each(table, [Hit(who, target, dice, ap=weapon.ap, tags=tags, order=self) for target in struck])
