"""Manipulating and intimidating, as plain talk or in rounds."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import Text, _
from engine.core.state.dice import modifier
from engine.mutant.actions.action import ToolRoll
from engine.mutant.combat.strike import harm_occasion
from engine.mutant.combat.stunts import choose_stunts
from engine.mutant.defence.hurt import hurt
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.rolling import roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import Range
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import NEAR, check_within, steps

Factor = Literal[
    "outnumber", "costs_nothing", "hurt", "helped_before", "well_put",
    "outnumbered", "costly", "nothing_to_gain", "language",
]  # fmt: skip

FACTORS: dict[Factor, tuple[int, Text]] = {
    "outnumber": (1, _("More on your side")),
    "costs_nothing": (1, _("It costs them nothing")),
    "hurt": (1, _("They are hurt")),
    "helped_before": (1, _("You have helped them")),
    "well_put": (1, _("Very well put")),
    "outnumbered": (-1, _("More on their side")),
    "costly": (-1, _("Costly or risky")),
    "nothing_to_gain": (-1, _("Nothing in it for them")),
    "language": (-1, _("Language barrier")),
}


class SocialRoll(ToolRoll):
    """Words aimed at someone. With `talk` they start no conflict."""

    target: CombatantId
    talk: bool = False

    @property
    def opens_a_conflict(self) -> bool:
        return not self.talk

    def check_heard(self, conflict: Conflict, reach: Range) -> None:
        if self.target == self.by:
            raise Refusal(_("Choose someone else as the target."))
        if conflict[self.target].monster:
            raise Refusal(_("Words are lost on a monster."))
        check_within(conflict, conflict[self.by], conflict[self.target], reach)

    def sow_doubt(self, table: Table, pool: Pool, doubt: int) -> None:
        """Abilities add to it only when there is any."""
        if doubt:
            occasion = harm_occasion(pool, "doubt")
            doubt = max(0, doubt + occasion.amount("damage"))
            occasion.spend("damage")
            hurt(table, table.scene[self.target], "doubt", doubt, by=pool.who)

    def run(self, table: Table) -> None:
        super().run(table)
        table.scene[self.by].last_talked_to = self.target


class Manipulate(SocialRoll):
    do: Literal["manipulate"] = "manipulate"
    factors: Annotated[list[Factor], Field(max_length=20)] = []

    def pool(self, conflict: Conflict) -> Pool:
        target = conflict[self.target]
        apply = {*self.factors, *(["hurt"] if target.trauma["damage"] else [])}
        factors = [each for name, row in FACTORS.items() for each in modifier(name, *row, name in apply)]
        distance = steps(conflict, conflict[self.by], target)
        far = modifier("range", -1, _("Short range or more"), distance is None or distance > NEAR)
        return self.pool_of(conflict, "manipulate", [*factors, *far], other=target)

    def check_aim(self, conflict: Conflict) -> None:
        self.check_heard(conflict, "distant")

    def resolve(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        table.log(_("{who} tries to sway {target}.", who=who, target=target), part="deed")
        if not (successes := roll_skill(table, pool := self.pool(table.scene))):
            table.outcome(_("{who} refuses.", who=target), _("Refuses"), tone="plain")
            return
        offered = {"doubt": _("1 doubt"), "stress": _("1 stress")}
        at_stake = _("Whoever is Broken by doubt gives in, and asks no price.")
        stunts = choose_stunts(table, who, target, successes - 1, offered, lambda chosen: at_stake)
        self.sow_doubt(table, pool, stunts.count("doubt"))
        hurt(table, target, "stress", stunts.count("stress"), by=who)
        if "doubt" in stunts and "empathy" in target.broken_in:
            table.outcome(_("{who} gives in, and asks no price.", who=target), _("Gives in"), tone="good")
        else:
            _bargain(table, who, target)


def _bargain(table: Table, who: Combatant, target: Combatant) -> None:
    question = _("{target} agrees, for a price that {who} can pay. What is it?", target=target, who=who)
    choices = {"spoken": _("Said aloud"), "nothing": _("No price")}
    price = table.ask_words(target if target.is_hero else None, "price", question, choices)
    if price == "nothing":
        table.outcome(_("{who} gives in, and asks no price.", who=target), _("Gives in"), tone="good")
        return
    if price == "spoken":
        offer = _("{who} agrees, and names a price.", who=target)
    else:
        offer = _("{who} agrees, for a price: {price}.", who=target, price=price)
    table.log(offer, tone="good")
    answers = {"take": _("Take the deal"), "leave": _("Turn it down")}
    if table.choose(who, "bargain", offer, answers, about=price) == "take":
        table.log(_("{who} takes the deal.", who=who), tone="good")
    else:
        table.log(_("{who} turns the deal down.", who=who), tone="bad")


class Intimidate(SocialRoll):
    do: Literal["intimidate"] = "intimidate"

    def pool(self, conflict: Conflict) -> Pool:
        return self.pool_of(conflict, "intimidate", other=conflict[self.target])

    def check_aim(self, conflict: Conflict) -> None:
        self.check_heard(conflict, "near")

    def resolve(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        table.log(_("{who} threatens {target}.", who=who, target=target), part="deed")
        if not (successes := roll_skill(table, pool := self.pool(table.scene))):
            table.outcome(_("{who} refuses.", who=target), _("Refuses"), tone="plain")
            return
        self.sow_doubt(table, pool, successes - 1)
        question = _("{who} must yield or attack.", who=target)
        choices = {"yield": _("Yield"), "attack": _("Attack")}
        if target.has("broken") or table.choose(target, "threatened", question, choices) == "yield":
            table.outcome(_("{who} yields.", who=target), _("Yields"), tone="good")
        else:
            table.outcome(_("{who} will attack rather than yield.", who=target), _("Will attack"))
