"""The dice of a skill roll, with what everyone's abilities make of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.core.base.text import Text
from engine.core.play.command import Rolling
from engine.core.state.abilities.effect import Procedure
from engine.core.state.dice import Die, Modifier, total
from engine.core.state.occasion import Occasion
from engine.core.state.seat import Seat
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import Gear, Weapon
from engine.mutant.sheet.terms import ATTRIBUTES, Attribute
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.dice import BASE, GEAR, NEGATIVE, SKILL

UNASKED = Rolling()


@dataclass(frozen=True)
class Pool:
    """`gear` is an item, which can wear, or just a number of dice. A parry `needs` more than one success."""

    who: Combatant
    skill: str
    occasion: Occasion
    attribute: Attribute
    modifiers: Sequence[Modifier] = ()
    gear: Gear | int = 0
    procedures: Collection[str] = ()
    needs: int = 1
    # Whether successes past those that it needs buy anything.
    has_stunts: bool = True
    can_be_pushed: bool = True
    # Who has declared a parry against it.
    parried_by: Combatant | None = None
    # It gives the base dice, and takes the trauma of a push.
    dog: Combatant | None = None

    @property
    def body(self) -> Combatant:
        return self.dog or self.who

    @property
    def label(self) -> Text:
        return self.who.skill(self.skill).label

    @property
    def is_a_parry(self) -> bool:
        return "during:parry" in self.occasion.tags

    @property
    def is_sure(self) -> bool:
        return "succeeds" in self.procedures

    @property
    def is_full_auto(self) -> bool:
        return isinstance(self.gear, Weapon) and self.gear.full_auto and "ranged" in self.occasion.tags

    @property
    def dice(self) -> list[Die]:
        """Modifiers change only the skill dice, which below zero are negative dice."""
        base = [BASE] * self.body.current(self.attribute)
        if "base_dice_alone" in self.procedures:
            return base
        skill = self.who.level(self.skill) + total(self.modifiers)
        gear = self.gear.dice if isinstance(self.gear, Gear) else self.gear
        return base + [SKILL] * skill + [GEAR] * gear + [NEGATIVE] * -skill

    def as_known_to(self, seat: Seat) -> "Pool":
        return self if seat.is_gm else replace(self, modifiers=[e for e in self.modifiers if not e.secret])


def gather(
    conflict: Conflict,
    who: Combatant,
    skill: str,
    during: str,
    *,
    tags: Collection[str] = (),
    other: Combatant | None = None,
    modifiers: Sequence[Modifier] = (),
    gear: Gear | int = 0,
    asked: Rolling = UNASKED,
) -> Pool:
    """`asked` is the command that has chips, struck modifiers and one of its own."""
    tags = {f"skill:{skill}", f"during:{during}", *tags}
    occasion = Occasion(conflict, who, tags, other, asked.use, asked.strike)
    procedures = procedures_at(occasion, "roll")
    swapped = (each for each in ATTRIBUTES if f"with_{each}" in procedures)
    attribute = next(swapped, who.skill(skill).attribute)
    modifiers = asked.adjust([*modifiers, *occasion.modifiers("roll", modifiers)])
    return Pool(who, skill, occasion, attribute, modifiers, gear, procedures)


def procedures_at(occasion: Occasion, point: str) -> set[str]:
    deeds = (each.grant.effect.do for each in occasion.in_force(point))
    return {each.name for each in deeds if isinstance(each, Procedure)}
