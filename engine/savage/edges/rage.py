"""Going Berserk, tiring of it, and calming down."""

from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command, Rolling
from engine.core.play.condition_log import log_gained, log_lost
from engine.core.state.abilities.effect import Procedure
from engine.core.state.dice import modifier
from engine.savage.harm.fatigue import tire
from engine.savage.rolls.attempts import attempt
from engine.savage.rolls.trait_roll import make, roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS
from engine.savage.state.fight import Fight, Table

TIRING_ROUNDS = 5
LONGEST_RAGE = 10


def rage(table: Table, deed: Procedure, bearer: Combatant, who: Combatant) -> None:
    """A closed foe is not asked, and players see its roll only by what comes of it."""
    fight, first_line = table.scene, len(table.lines)
    question = _("Does {who} hold back the rage?", who=who)
    choices = {"roll": _("Roll Smarts"), "rage": _("Go Berserk")}
    is_closed = fight.is_closed(who)
    tries = is_closed or table.choose(who, "berserk", question, choices) == "roll"
    holds_back = tries and roll_trait(table, who, "smarts", "free").successes
    for line in table.lines[first_line:] if is_closed else []:
        line.secret = True
    if not holds_back:
        fight.gain(who, "berserk")
        log_gained(table, who, CONDITIONS["berserk"])


def count_rage(table: Table, who: Combatant) -> None:
    """As a turn ends."""
    if not who.has("berserk"):
        return
    who.turns_berserk += 1
    turns = who.turns_berserk
    if turns >= LONGEST_RAGE:
        _calm(table, who)
    if turns % TIRING_ROUNDS == 0:
        tire(table, who, 1)


def _calm(table: Table, who: Combatant) -> None:
    who.lose("berserk")
    log_lost(table, who, CONDITIONS["berserk"])


class CalmDown(Command[Fight], Rolling):
    """A free Smarts roll at -2 to end a rage, once a turn."""

    reveals: ClassVar[bool] = True

    do: Literal["calm_down"] = "calm_down"
    by: CombatantId

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        if not who.has("berserk"):
            raise Refusal(_("{who} is not Berserk.", who=who))
        scene.check_turn_of(who)
        if self.do in who.this_turn.used:
            raise Refusal(_("{who} has tried that this turn.", who=who))

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        if fight.in_fight:
            who.this_turn.used.append(self.do)
        table.log(_("{who} tries to calm down.", who=who), part="deed")
        penalty = modifier("rage", -2, CONDITIONS["berserk"].label)
        if make(table, attempt(fight, who, "smarts", "free", penalty, order=self)).successes:
            _calm(table, who)
