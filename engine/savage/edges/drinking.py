"""Liquid Courage."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.core.state.abilities.effect import Harm, Ignore, Plus, StepDie, on
from engine.core.state.abilities.timed import ROUNDS_AN_HOUR
from engine.savage.actions.action import check_turn
from engine.savage.harm.ailments import ailment, suffer
from engine.savage.sheet.terms import LINKED
from engine.savage.state.fight import Fight, Table

# Any skill that is not linked to Spirit goes with Agility or Smarts.
UNCLOUDED = " ".join(f"trait:{each}" for each in ("spirit", "strength", "vigor", *LINKED["spirit"]))
COURAGE = (
    on("trait", StepDie(amount=1), "trait:vigor"),
    on("toughness", Plus(amount=1)),
    on("roll", Ignore(amount=1, penalties=("wounds",))),
    on("roll", Plus(amount=-1), unless=UNCLOUDED),
    on("runs_out", Harm(of="fatigue", amount="1")),
)
HANGOVER = (on("lasting_fatigue", Plus(amount=1)),)
# It starts with the drink, so that one long rest can sleep off both.
HANGOVER_HOURS = 5


class Drink(Command[Fight]):
    """It costs no action. Another drink starts the hour afresh."""

    do: Literal["drink"] = "drink"
    by: CombatantId

    def check(self, scene: Fight) -> None:
        check_turn(scene, scene[self.by])
        if not scene[self.by].knacks("drinks"):
            raise Refusal(_("{who} lacks the Edge for that.", who=scene[self.by]))

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        table.log(_("{who} has a stiff drink.", who=who), part="deed")
        help = _("Vigor a die up, 1 less Wound penalty, and −1 on Agility, Smarts and their skills.")
        suffer(
            table,
            who,
            ailment(_("Liquid Courage"), help, COURAGE, rounds=ROUNDS_AN_HOUR, outlasts_the_fight=True),
        )
        help, rounds = _("Rest does not lift the Fatigue of a drink."), HANGOVER_HOURS * ROUNDS_AN_HOUR
        suffer(table, who, ailment(_("In drink"), help, HANGOVER, rounds=rounds, outlasts_the_fight=True))
