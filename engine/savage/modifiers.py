"""The modifiers that a combatant brings to any trait roll. Previews, rolls and the log all use this list."""

from typing import Literal

from engine.core.command import Rolling
from engine.core.dice import Modifier, modifier
from engine.core.markers import marked
from engine.core.text import _, ngettext
from engine.savage.edges import amount, granted
from engine.savage.fight import Fight
from engine.savage.sheet import Combatant
from engine.savage.terms import ATTRIBUTES

Purpose = Literal["attack", "action", "free", "resist", "shaken", "stunned", "soak", "death"]

WORST_WOUND_PENALTY = 3

AS_THE_RULES_SAY = Rolling()


def standing(fight: Fight, who: Combatant, trait: str, purpose: Purpose, actions: int = 0) -> list[Modifier]:
    """`actions` is how many the turn has, or 0 for a free roll."""
    is_trained = trait in who.traits or trait in ATTRIBUTES
    return [
        *modifier("trait", who.rating(trait).bonus, _("Trait") if is_trained else _("Unskilled")),
        *_wounds(fight, who, purpose),
        *modifier("fatigue", -who.fatigue, _("Fatigue")),
        *modifier("distracted", -2, _("Distracted"), who.has("distracted")),
        *modifier("prone", -2, _("Prone"), trait == "fighting" and who.has("prone")),
        *modifier("joker", 2, _("Joker"), who.has_joker),
        *_running(fight, who, actions > 0),
        *modifier("actions", -2 * (actions - 1), _("{n} actions", n=actions), actions),
        *modifier("support", who.support, _("Support")),
        *marked(who),
        *granted(who, purpose),
    ]


def _wounds(fight: Fight, who: Combatant, purpose: Purpose) -> list[Modifier]:
    if purpose == "soak" and not fight.options.soak_wound_penalty:
        return []
    ignored = amount(who, "ignores_wounds") + (
        amount(who, "ignores_wounds_at_death") if purpose == "death" else 0
    )
    penalty = max(0, min(who.wounds, WORST_WOUND_PENALTY) - ignored)
    return modifier("wounds", -penalty, ngettext("Wound", "Wounds", who.wounds))


def _running(fight: Fight, who: Combatant, is_action: bool) -> list[Modifier]:
    counts = (
        who.this_round.ran if fight.options.running_penalty == "round" else is_action and who.this_turn.run
    )
    return modifier("running", -2 + amount(who, "running"), _("Running"), counts)
