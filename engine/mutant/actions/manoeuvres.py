"""Manoeuvres, which need no roll. Outside a conflict they are free."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId, Label
from engine.core.base.text import Text, _
from engine.core.commands.handling import Drawing, PickingUp, Stowing
from engine.core.play.command import Command
from engine.core.play.log import LinePart
from engine.mutant.actions.action import check_able, manoeuvres_left
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict, Table


class Manoeuvre(Command[Conflict]):
    by: CombatantId

    def cost(self, conflict: Conflict) -> int:
        return 1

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
        check_able(who)
        scene.check_turn_of(who)
        self.check_sense(scene, who)
        if scene.in_fight and not manoeuvres_left(scene, who):
            raise Refusal(_("{who} has no manoeuvre left this turn.", who=who))
        if scene.in_fight and self.cost(scene) > manoeuvres_left(scene, who):
            raise Refusal(_("That takes two manoeuvres, and {who} has one left.", who=who))

    def run(self, table: Table) -> None:
        self.go(table, "deed")

    def go(self, table: Table, part: LinePart) -> None:
        conflict, who = table.scene, table.scene[self.by]
        if conflict.in_fight:
            who.this_turn.manoeuvres += self.cost(conflict)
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
        if weapon.loaded:
            raise Refusal(_("{weapon} is already loaded.", weapon=weapon.label))

    def make(self, conflict: Conflict, who: Combatant) -> Text:
        who.weapon(self.weapon).loaded = True
        return _("{who} reloads.", who=who)


class Draw(Drawing, Manoeuvre):
    pass


class PickUp(PickingUp, Manoeuvre):
    pass


class Stow(Stowing, Manoeuvre):
    pass
