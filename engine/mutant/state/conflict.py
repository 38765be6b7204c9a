"""The state of a Mutant table."""

from typing import Self

from engine.core.play import table
from engine.core.state import scene
from engine.mutant.sheet.combatant import Combatant


class Options(scene.Options):
    parry_costs_action: bool = False
    range_modifiers: bool = True


class Conflict(scene.Scene[Combatant]):
    options: Options = Options()
    # Kept from round to round. Those who have fled keep their place, in case they come back.
    order: list[str] = []
    # Whose turn has come and gone in this round.
    done: list[str] = []

    def take_the_stage(self, prepared: Self) -> None:
        super().take_the_stage(prepared)
        for who in self.cast:
            who.cover = 0

    def end_passing_states(self) -> None:
        """What outlasts neither a conflict nor a game night."""
        for who in self.cast:
            who.lose("prone", "disoriented")
            who.cover, who.engaged = 0, []

    def tidy(self) -> None:
        for who in self.cast:
            who.take_stock()
            if who.has("fled"):
                self.disengage(who)
        self.order = [each for each in self.order if each in self.combatants]
        self.done = [each for each in self.done if each in self.combatants]
        super().tidy()


Table = table.Table[Conflict]
