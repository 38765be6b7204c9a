"""Gaining and losing levels of Fatigue."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.model import CombatantId
from engine.core.base.text import Text, _, ngettext
from engine.core.play.command import Command
from engine.savage.harm.dying import log_out
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table


def tire(table: Table, who: Combatant, levels: int) -> None:
    who.fatigue = max(0, who.fatigue + levels)
    table.scene.tidy()
    table.outcome(
        how_tired(who), _("Fatigue {level}", level=who.fatigue), tone="bad" if levels > 0 else "good"
    )
    if who.exhausted and levels > 0:
        log_out(table, who)


def how_tired(who: Combatant) -> Text:
    if not who.fatigue:
        return _("{who} has no Fatigue left.", who=who)
    return ngettext(
        "{who} now has {n} level of Fatigue.", "{who} now has {n} levels of Fatigue.", who.fatigue, who=who
    )


class Fatigue(Command[Fight]):
    """Give levels of Fatigue, or take them away."""

    do: Literal["fatigue"] = "fatigue"
    target: CombatantId
    levels: Annotated[int, Field(ge=-3, le=3)] = 1

    def run(self, table: Table) -> None:
        tire(table, table.scene[self.target], self.levels)
