"""The GM's damage from a fall, a fire or a trap."""

from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.base.errors import Invalid
from engine.core.base.model import CombatantId, CombatantIds, Count
from engine.core.base.text import _, ngettext
from engine.core.play.command import Command
from engine.core.state.dice import Dice, Modifier, modifier, total
from engine.savage.harm.impact import Impact
from engine.savage.harm.unaimed import hurt_by_dice
from engine.savage.harm.wounds import take_damage
from engine.savage.hazards.fire import may_catch_fire
from engine.savage.rolls.trait_roll import roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import MAY_BE_BLANK, DamageDice, Source, damage
from engine.savage.state.fight import Fight, Table


class ApplyDamage(Command[Fight]):
    """A total, or dice that each target rolls, resolved like any hit."""

    do: Literal["damage"] = "damage"
    target: CombatantId | None = None
    targets: CombatantIds = []
    amount: Annotated[int, Field(ge=0, le=999)] | None = None
    roll: DamageDice | None = None
    ap: Count = 0
    source: Source = None
    # What a d6 must show for a target to catch fire.
    catches: Annotated[Annotated[int, Field(ge=1, le=6)] | None, MAY_BE_BLANK] = None
    # What a fall ends in. Snow is in feet.
    snow: Count = 0
    water: bool = False
    dice: Dice | None = None

    @model_validator(mode="after")
    def _hurts_someone(self) -> Self:
        if not (self.target or self.targets):
            raise Invalid(_("Choose who takes the damage."))
        if (self.amount is None) == (self.roll is None) or (self.roll and damage(self.roll).strength):
            raise Invalid(_("Give the damage either as a total, or as dice such as 2d6+1."))
        return self

    def run(self, table: Table) -> None:
        victims = [table.scene[each] for each in dict.fromkeys([self.target, *self.targets]) if each]
        tags = frozenset([f"source:{self.source}"] if self.source else [])
        table.dice_of = {who.id: self.dice for who in victims if self.dice}
        if self.roll or victims[1:]:
            how_much = self.roll or self.amount or 0
            said = ngettext(
                "{who} takes {damage} damage.", "{who} take {damage} damage.", victims, damage=how_much
            )
        else:
            said = _("{who} takes {n} damage.", who=victims[0], n=self.amount or 0)
        table.log(said, part="group" if victims[1:] else "deed")
        dives = {who.id: n for who, n in table.each(victims, partial(_dive, table))} if self.water else {}
        victims = [who for who in victims if dives.get(who.id, 0) < 2]

        def cushion(who: Combatant, rolled: int) -> list[Modifier]:
            left = max(0, rolled - self.snow)
            halved = modifier("water", left // 2 - left, _("Into water"), dives.get(who.id))
            return [*modifier("snow", left - rolled, _("Snow")), *halved]

        if self.roll:
            hurt_by_dice(table, victims, damage(self.roll), self.ap, tags, cushion)
        for who in victims:
            if self.amount is not None:
                take_damage(
                    table,
                    Impact(table.scene, who, self.ap, tags),
                    self.amount + total(cushion(who, self.amount)),
                )
            if self.catches:
                may_catch_fire(table, who, self.catches)


def _dive(table: Table, who: Combatant) -> int:
    """The successes. One halves the damage, and a raise avoids it."""
    successes = 0 if who.is_down or who.object else roll_trait(table, who, "athletics", "resist").successes
    if successes > 1:
        table.outcome(_("{who} is unharmed.", who=who), _("Unharmed"), tone="good", part="spared")
    return successes
