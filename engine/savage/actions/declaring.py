"""Declaring a turn's actions, and running."""

from typing import Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _, ngettext
from engine.core.play.command import Command
from engine.core.play.log import Roll
from engine.core.state.dice import total
from engine.core.state.occasion import Occasion
from engine.savage.actions.action import ActionCount, check_turn, check_undeclared
from engine.savage.rolls.modifiers import as_logged
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Rating, d
from engine.savage.state.fight import Fight, Table


def check_can_run(who: Combatant) -> None:
    check_undeclared(who)
    if who.knacks("never_runs"):
        raise Refusal(_("{who} cannot run now.", who=who))


def start_running(table: Table, who: Combatant) -> None:
    if who.this_turn.run:
        return
    who.this_turn.run = who.this_round.ran = True
    table.scene.note_action_of(who)
    if table.scene.uses_zones:
        table.log(_("{who} runs.", who=who))
        return
    question = _("{who} rolls the running die.", who=who)
    occasion = Occasion(table.scene, who)
    die = d(Rating(6).stepped(occasion.steps("running_die")).sides, aces=False)
    modifiers = occasion.modifiers("running_die")
    (face,) = table.roll(who, "running", [die], question, modifiers=modifiers)
    who.this_turn.running_die = inches = max(1, face.value + total(modifiers))
    roll = Roll(faces=[face], modifiers=modifiers, total=inches if modifiers else None, name=_("Running"))
    table.log(_("{who} runs.", who=who), as_logged(table, who, roll), part="roll")


class Declare(Command[Fight]):
    """Say how many actions the turn has, and whether it is run."""

    do: Literal["declare"] = "declare"
    by: CombatantId
    actions: ActionCount | None = None
    running: bool | None = Field(None, alias="run")

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        scene.check_in_fight()
        check_turn(scene, who)
        (check_can_run if self.running else check_undeclared)(who)
        if who.this_turn.run and self.running is False:
            raise Refusal(_("A run cannot be taken back."))

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        if self.actions:
            who.this_turn.actions = self.actions
            table.log(
                ngettext("{who} declares one action.", "{who} declares {n} actions.", self.actions, who=who),
                part="deed",
            )
        if self.running:
            start_running(table, who)
