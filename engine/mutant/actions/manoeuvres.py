"""Manoeuvres, which need no roll. Outside a conflict they are free."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId, Label
from engine.core.base.text import Text, _
from engine.core.commands.handling import Drawing, PickingUp, Stowing
from engine.core.play.command import Command
from engine.core.play.log import LinePart
from engine.mutant.actions.action import check_turn, check_unhindered, check_unpinned, manoeuvres_left
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict, Table


def check_manoeuvres(conflict: Conflict, who: Combatant, cost: int = 1) -> None:
    if conflict.in_fight and cost and not manoeuvres_left(conflict, who):
        raise Refusal(_("{who} has no manoeuvre left this turn.", who=who))
    if conflict.in_fight and cost > manoeuvres_left(conflict, who):
        raise Refusal(_("That takes two manoeuvres, and {who} has one left.", who=who))


class Manoeuvre(Command[Conflict]):
    by: CombatantId

    def cost(self, conflict: Conflict) -> int:
        return 1

    def pay(self, conflict: Conflict, who: Combatant) -> None:
        who.this_turn.manoeuvres += self.cost(conflict)

    def check_sense(self, conflict: Conflict, who: Combatant) -> None:
        """All that is wrong with it, whoever's turn it is."""

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        """Do it, and say what was done."""
        raise NotImplementedError

    def seen_as(self, who: Combatant) -> Text | None:
        """What players are told instead, where the whole would give away a foe's numbers."""
        return None

    def check(self, scene: Conflict) -> None:
        who = scene[self.by]
        check_turn(scene, who)
        check_unpinned(who)
        check_unhindered(who, "paralysed")
        self.check_sense(scene, who)
        check_manoeuvres(scene, who, self.cost(scene))

    def run(self, table: Table) -> None:
        self.go(table, "deed")

    def go(self, table: Table, part: LinePart) -> None:
        conflict, who = table.scene, table.scene[self.by]
        if self.cost(conflict):  # a sneak attack comes with no manoeuvre
            who.has_the_drop = None
        if conflict.in_fight:
            self.pay(conflict, who)
        public = self.seen_as(who) if conflict.is_closed(who) else None
        table.log(self.make(conflict, who), public=public, part=part)


class OtherManoeuvre(Manoeuvre):
    """Any manoeuvre that needs no bookkeeping, such as using an item or starting a vehicle."""

    do: Literal["manoeuvre"] = "manoeuvre"
    what: Label | None = None

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        if self.what:
            return _("{who} spends a manoeuvre: {what}.", who=who, what=self.what)
        return _("{who} spends a manoeuvre.", who=who)


class Aim(Manoeuvre):
    do: Literal["aim"] = "aim"

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        who.this_turn.aimed = conflict.in_fight
        return _("{who} takes aim.", who=who)


class TakeCover(Manoeuvre):
    do: Literal["take_cover"] = "take_cover"
    cover: Annotated[int, Field(ge=2, le=7)]

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        who.cover = self.cover
        return _("{who} takes cover worth {n} dice.", who=who, n=self.cover)

    def seen_as(self, who: Combatant) -> Text:
        return _("{who} takes cover.", who=who)


class Stand(Manoeuvre):
    do: Literal["stand"] = "stand"

    def check_sense(self, conflict: Conflict, who: Combatant) -> None:
        if not who.has("prone"):
            raise Refusal(_("{who} is already standing.", who=who))

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        who.lose("prone")
        return _("{who} stands up.", who=who)


class Reload(Manoeuvre):
    do: Literal["reload"] = "reload"
    weapon: ItemId

    def check_sense(self, conflict: Conflict, who: Combatant) -> None:
        weapon = who.weapon(self.weapon)
        weapon.check_ready(who)
        if weapon.loaded and not weapon.fired:
            raise Refusal(_("{weapon} is already loaded.", weapon=weapon.label))

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        weapon = who.weapon(self.weapon)
        weapon.loaded, weapon.fired = True, 0
        return _("{who} reloads.", who=who)


class Draw(Drawing, Manoeuvre):
    def cost(self, conflict: Conflict) -> int:
        return int(not conflict[self.by].knacks("draws_fast"))


class PickUp(PickingUp, Manoeuvre):
    pass


class Stow(Stowing, Manoeuvre):
    pass
