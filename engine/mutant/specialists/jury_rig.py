"""Jury-Rig: repairing what is worn, and building something new."""

from dataclasses import replace
from typing import Literal, NamedTuple

from engine.core.base.errors import Refusal
from engine.core.base.model import MAX_ITEMS, CombatantId, ItemId, Json, Label
from engine.core.base.text import Mention, Text, _, signed
from engine.core.state.items import find, with_ids
from engine.core.state.seat import Seat
from engine.mutant.actions.action import ToolRoll
from engine.mutant.combat.stunts import STUNTS, choose_stunts
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.rolling import roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import HIGHEST_RATING, Gear, Tool, Weapon
from engine.mutant.sheet.terms import LAYERS, Layer
from engine.mutant.state.conflict import Conflict, Table


class Wear(NamedTuple):
    label: Text
    now: int
    full: int


def worn_things(who: Combatant) -> dict[str, Wear]:
    """By an item's id, or else `armor` or `rot_suit`."""
    layers = {
        str(layer): Wear(LAYERS[layer], getattr(who, layer), full)
        for layer, full in who.full_ratings.items()
        if getattr(who, layer) < full
    }
    return layers | {
        e.id: Wear(e.label, e.dice, max(1, e.bonus, e.full_bonus)) for e in who.items if e.is_worn
    }


def check_at_leisure(conflict: Conflict) -> None:
    if conflict.in_fight:
        raise Refusal(_("That takes longer than a conflict allows."))


class Repair(ToolRoll):
    """Each 6 restores a point. A failure makes the present bonus the most, and destroys a thing at 0."""

    do: Literal["repair"] = "repair"
    item: ItemId
    # Whose it is, if it is another's.
    target: CombatantId | None = None

    def is_for(self, seat: Seat, scene: Conflict) -> bool:
        return super().is_for(seat, scene) and scene[self.target or self.by].is_hero

    def pool(self, conflict: Conflict) -> Pool:
        return self.pool_of(conflict, "jury_rig")

    def check_aim(self, conflict: Conflict) -> None:
        check_at_leisure(conflict)
        conflict[self.by].check_beside(conflict[self.target or self.by])
        self._wear(conflict)
        if self.gear == self.item and self.target in (None, self.by):
            raise Refusal(_("A tool cannot repair itself."))

    def _wear(self, conflict: Conflict) -> Wear:
        if not (wear := worn_things(conflict[self.target or self.by]).get(self.item)):
            raise Refusal(_("That needs no repair."))
        return wear

    def resolve(self, table: Table) -> None:
        conflict = table.scene
        who, owner, wear = conflict[self.by], conflict[self.target or self.by], self._wear(conflict)
        is_closed = conflict.is_closed(owner)
        said = _("{who} works on {means}.", who=who, means=wear.label)
        table.log(said, public=_("{who} repairs something.", who=who) if is_closed else None, part="deed")
        successes = roll_skill(table, replace(self.pool(conflict), has_stunts=wear.full - wear.now > 1))
        now = min(wear.full, wear.now + successes)
        names: dict[str, Mention] = {"who": owner, "item": wear.label}
        self._set(owner, now, wear.full if successes else now)
        if successes:
            said = _("{who}’s {item} is repaired to {bonus}.", bonus=signed(now), **names)
        elif now:
            said = _("{who}’s {item} will never be better than {bonus}.", bonus=signed(now), **names)
        else:
            said = _("{who}’s {item} is destroyed.", **names)
        brief = _("{item} at {bonus}", item=wear.label, bonus=signed(now))
        if not successes:
            brief = _("Fails, {bonus} for good", bonus=signed(now)) if now else _("Destroyed")
        table.outcome(said, brief, tone="good" if successes else "bad", secret=is_closed)

    def _set(self, owner: Combatant, now: int, full: int) -> None:
        layers: list[Layer] = [each for each in owner.full_ratings if each == self.item]
        if all(each.id != self.item for each in owner.items) and layers:
            setattr(owner, layers[0], now)
            owner.full_ratings[layers[0]] = full
        elif now:
            item = find(owner.items, self.item, owner)
            item.bonus, item.full_bonus, item.broken = now, full, False
        else:
            owner.weapons = [each for each in owner.weapons if each.id != self.item]
            owner.gear = [each for each in owner.gear if each.id != self.item]


Contraption = Literal["tool", "melee", "gun", "charge", "armour"]
RIGGED_ARMOUR = 3


class Design(NamedTuple):
    label: Text
    fields: Json
    stunts: tuple[str, ...]


DESIGNS: dict[Contraption, Design] = {
    "tool": Design(_("A tool"), {"bonus": 1}, ("lasts", "bonus")),
    "melee": Design(_("A melee weapon"), {"bonus": 1}, ("lasts", "bonus", "damage")),
    "gun": Design(
        _("A gun"),
        {"kind": "ranged", "bonus": 1, "damage": 2, "gun": True, "single_shot": True},
        ("lasts", "bonus", "damage", "barrel"),
    ),
    "charge": Design(_("An explosive charge"), {"blast": 6}, ("power", "shrapnel")),
    "armour": Design(_("Armour"), {}, ("armour",)),
}
REFINEMENTS = {
    "lasts": _("It lasts"),
    "bonus": _("+1 gear bonus"),
    "damage": STUNTS["damage"],
    "barrel": _("One more barrel"),
    "armour": _("+1 armour"),
    "power": _("+3 Blast Power"),
    "shrapnel": _("Shrapnel, for damage 2"),
}


class Build(ToolRoll):
    """What is built works once, unless a stunt makes it last."""

    do: Literal["build"] = "build"
    what: Contraption
    name: Label

    def pool(self, conflict: Conflict) -> Pool:
        return self.pool_of(conflict, "jury_rig")

    def check_aim(self, conflict: Conflict) -> None:
        check_at_leisure(conflict)
        _check_room(conflict[self.by])

    def resolve(self, table: Table) -> None:
        who, design = table.scene[self.by], DESIGNS[self.what]
        is_closed = table.scene.is_closed(who)
        said = _("{who} builds {means}.", who=who, means=self.name)
        table.log(said, public=_("{who} builds something.", who=who) if is_closed else None, part="deed")
        if not (successes := roll_skill(table, self.pool(table.scene))):
            return
        offered, at_stake = (
            {each: REFINEMENTS[each] for each in design.stunts},
            _("What is built works once, unless it lasts."),
        )
        chosen = choose_stunts(table, who, None, successes - 1, offered, lambda chosen: at_stake)
        _check_room(who)
        if self.what == "armour":
            who.armor = min(HIGHEST_RATING, max(who.armor, RIGGED_ARMOUR + len(chosen)))
        elif isinstance(thing := self._thing(design, chosen), Weapon):
            who.weapons.append(thing)
        elif isinstance(thing, Tool):
            who.gear.append(thing)
        with_ids([*who.weapons, *who.gear])
        table.outcome(
            _("{who} has built {item}.", who=who, item=self.name), _("Built"), tone="good", secret=is_closed
        )

    def _thing(self, design: Design, chosen: list[str]) -> Gear:
        is_once = "lasts" in design.stunts and "lasts" not in chosen
        thing = (Tool if self.what == "tool" else Weapon)(name=self.name, works_once=is_once, **design.fields)
        thing.bonus = min(HIGHEST_RATING, thing.bonus + chosen.count("bonus"))
        if isinstance(thing, Weapon):
            thing.damage = min(
                HIGHEST_RATING, thing.damage + chosen.count("damage") + chosen.count("shrapnel")
            )
            thing.barrels = min(10, thing.barrels + chosen.count("barrel"))
            thing.blast = min(HIGHEST_RATING, thing.blast + 3 * chosen.count("power"))
        return thing


def _check_room(who: Combatant) -> None:
    if max(len(who.weapons), len(who.gear)) >= MAX_ITEMS:
        raise Refusal(_("The sheet has no room for more things."))
