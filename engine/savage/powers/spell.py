"""One power on its way, and the rolls and choices that it calls for."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.core.base.text import Text, _
from engine.core.play.command import Rolling
from engine.core.state.dice import Modifier, modifier
from engine.savage.abilities.names.lexicon import trapping_in
from engine.savage.harm.damage import Hit
from engine.savage.powers.shaping import Rider
from engine.savage.rolls.modifiers import AS_THE_RULES_SAY
from engine.savage.rolls.resisting import fails_to_resist
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import damage
from engine.savage.sheet.power import PowerLine, PowerMode
from engine.savage.state.fight import Table


def is_willing(line: PowerLine, caster: Combatant, target: Combatant) -> bool:
    return target is caster or (line.aim == "anyone" and target.is_ally_of(caster))


def kept_by(caster: Combatant, card: PowerMode) -> PowerMode:
    """With the duration that it has for this caster."""
    if not caster.knacks("concentrates"):
        return card
    doubled = {unit: 2 * count for unit in ("rounds", "minutes") if (count := getattr(card, unit))}
    return card.model_copy(update=doubled)


@dataclass(frozen=True)
class Spell:
    """`successes` counts the success and each raise. `chosen` answers the line's choice beforehand."""

    table: Table
    caster: Combatant
    power: PowerMode
    successes: int
    riders: tuple[Rider, ...] = ()
    chosen: str | None = None
    trapping: str | None = None
    # In an area, the caster makes each choice once, for all.
    for_all: dict[str, str] = field(default_factory=dict)

    @property
    def effect(self) -> PowerLine:
        return self.power.effect_of(self.successes > 1)

    @property
    def source(self) -> str | None:
        return self.trapping or self.power.source_of(self.effect) or trapping_in(self.power.name)

    @property
    def duration(self) -> int | None:
        return kept_by(self.caster, self.power).duration

    def is_resisted(self, target: Combatant) -> bool:
        line = self.effect
        is_asked = line.resist and not (line.aim and is_willing(line, self.caster, target))
        return bool(is_asked) and self.is_resisted_by(target, line.resist or "")

    def is_resisted_by(self, target: Combatant, trait: str, extra: Sequence[Modifier] = ()) -> bool:
        if target.is_down or target.object:
            return False
        penalty = modifier("power", self.effect.resist_modifier, _("The power"))
        resisted = _("{who} resists the power.", who=target)
        return not fails_to_resist(self.table, target, trait, [*penalty, *extra], ["power"], resisted)

    def hit_on(self, target: Combatant, order: Rolling = AS_THE_RULES_SAY) -> Hit:
        line, source = self.effect, self.source
        tags = ["power", *["heavy"] * line.heavy, *[f"source:{source}"] * bool(source)]
        return Hit(
            self.caster, target, damage(line.damage or "0"), ap=line.ap, tags=frozenset(tags), order=order
        )

    def choose(self, question: Text, choices: dict[str, Text]) -> str:
        if len(choices) == 1:
            return next(iter(choices))
        return self.table.choose(self.caster, "effect", question, choices, about=" ".join(choices))
