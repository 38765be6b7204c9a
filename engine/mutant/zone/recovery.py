"""Recovering between conflicts, booze, and getting grub from a carcass."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.core.state.abilities.effect import Procedure, on
from engine.core.state.abilities.timed import ROUNDS_AN_HOUR
from engine.mutant.actions.action import check_able
from engine.mutant.actions.manoeuvres import check_manoeuvres
from engine.mutant.defence.rot import gain_rot
from engine.mutant.harm.afflictions import bestow
from engine.mutant.harm.trauma import restore, suffer
from engine.mutant.harm.wants import NEEDS, RATIONS, Ration, Remedy, nourish, of_use, want_in_the_way
from engine.mutant.mutations.workings import gain_tainted_grub
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import CONDITIONS, TRAUMAS, Trauma
from engine.mutant.specialists.jury_rig import check_at_leisure
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.dice import D6

DULLED_BY_BOOZE: tuple[Trauma, ...] = ("damage", "doubt")


def stores(who: Combatant, ration: str) -> tuple[int, int]:
    """The clean and the tainted."""
    return getattr(who, ration), getattr(who, f"tainted_{ration}")


def consume(table: Table, who: Combatant, ration: Ration, count: int) -> None:
    """The clean go first. Each tainted one is a Rot point."""
    clean, tainted = stores(who, ration)
    rotten = min(tainted, max(0, count - clean))
    setattr(who, ration, max(0, clean - count))
    setattr(who, f"tainted_{ration}", tainted - rotten)
    nourish(table, who, ration, count)
    gain_rot(table, who, rotten, is_from_within=True)


class Recover(Command[Conflict]):
    """One point for each ration, spell of sleep or while of company. The first ends any want of it."""

    do: Literal["recover"] = "recover"
    by: CombatantId
    using: Remedy
    amount: Annotated[int, Field(ge=1, le=999)] = 1

    def points(self, who: Combatant) -> int:
        return min(self.amount, of_use(who, self.using))

    def check(self, scene: Conflict) -> None:
        who, need = scene[self.by], NEEDS[self.using]
        if scene.in_fight:
            raise Refusal(_("Nobody recovers during a conflict."))
        if who.has("dead"):
            check_able(who)
        if not self.points(who):
            if who.has("broken"):
                raise Refusal(_("{who} is Broken, and needs Heal first.", who=who))
            if want := who.trauma[need.restores] and want_in_the_way(who, self.using):
                raise Refusal(
                    _(
                        "{who} is {condition}, and cannot recover that.",
                        who=who,
                        condition=CONDITIONS[want].label,
                    )
                )
            raise Refusal(_("{who} has no {trauma} to recover from.", who=who, trauma=TRAUMAS[need.restores]))
        if self.using in RATIONS and (left := sum(stores(who, self.using))) < self.points(who):
            raise Refusal(
                _("{who} does not have enough {remedy}, with {n} left.", who=who, remedy=need.label, n=left)
            )

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        if self.using == "grub" or self.using == "water":
            consume(table, who, self.using, self.points(who))
        else:
            nourish(table, who, self.using, self.points(who))


class Drink(Command[Conflict]):
    """A dose of booze, for a manoeuvre: 1 damage and 1 doubt less, and 1 confusion more, for d6 hours."""

    do: Literal["drink"] = "drink"
    by: CombatantId

    def check(self, scene: Conflict) -> None:
        who = scene[self.by]
        check_able(who)
        scene.check_turn_of(who)
        check_manoeuvres(scene, who)
        if not who.booze:
            raise Refusal(_("{who} has no {item} left.", who=who, item=_("Booze")))

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        who.booze = max(0, who.booze - 1)
        who.this_turn.manoeuvres += table.scene.in_fight
        table.log(_("{who} has a dose of booze.", who=who), part="deed")
        changed = {kind: 1 for kind in DULLED_BY_BOOZE if who.trauma[kind]}
        for kind in changed:
            restore(table, who, kind, 1)
        suffer(table, who, "confusion", 1)
        (hours,) = table.roll_on_table(who, "booze", [D6])
        undone = {**changed, "confusion": -1}
        effects = [
            on("runs_out", Procedure(name="sobers", word=kind, amount=n)) for kind, n in undone.items()
        ]
        bestow(table, who, _("Drunk"), *effects, rounds=hours.value * ROUNDS_AN_HOUR, outlasts_the_fight=True)


class Butcher(Command[Conflict]):
    do: Literal["butcher"] = "butcher"
    by: CombatantId
    target: CombatantId

    def check(self, scene: Conflict) -> None:
        who, carcass = scene[self.by], scene[self.target]
        check_able(who)
        check_at_leisure(scene)
        who.check_beside(carcass)
        if not (who.knacks("butchers") and carcass.monster and carcass.has("dead")):
            raise Refusal(_("That takes the talent Butcher, and a slain monster."))
        if carcass.butchered:
            raise Refusal(_("There is nothing left on it."))

    def run(self, table: Table) -> None:
        who, carcass = table.scene[self.by], table.scene[self.target]
        carcass.butchered = True
        table.log(_("{who} butchers {target}.", who=who, target=carcass))
        gain_tainted_grub(table, who, 0 if carcass.knacks("swarms") else carcass.attributes["strength"])
