"""Poison of four types, and infection."""

from collections.abc import Callable
from functools import partial

from engine.core.base.text import Text, _
from engine.core.state.abilities.effect import Procedure
from engine.core.state.abilities.timed import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from engine.savage.harm.afflictions import afflict
from engine.savage.harm.ailments import (
    DISTRACTS,
    INCAPACITATES,
    KILLS,
    ailment,
    roll_duration,
    suffer,
    treatable,
)
from engine.savage.harm.dying import log_out
from engine.savage.harm.fatigue import tire
from engine.savage.harm.wounds import wound
from engine.savage.rolls.resisting import danger, fails_to_resist
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Table

# It is given the victim, the poison's modifier, and 2 doses after a Critical Failure.
Poisoning = Callable[[Table, Combatant, int, int], None]


def _mild(table: Table, who: Combatant, penalty: int, doses: int) -> None:
    help = _("Distracted until the fight ends. Each healer has one try to stop it.")
    suffer(table, who, ailment(_("Mild poison"), help, [DISTRACTS, treatable(penalty, once=True)]))
    if levels := min(doses, table.scene.options.fatigue_limit - 1 - who.fatigue):
        tire(table, who, levels)


def _overcoming(name: Text, unit: int, table: Table, who: Combatant, penalty: int, doses: int) -> None:
    help = _("Incapacitated until it wears off. Each healer has one try to stop it.")
    effects, rounds = [INCAPACITATES, treatable(penalty, once=True)], roll_duration(table, who) * unit * doses
    suffer(table, who, ailment(name, help, effects, rounds=rounds, outlasts_the_fight=True))
    log_out(table, who)
    table.note(who, "incapacitated")


def _lethal(table: Table, who: Combatant, penalty: int, doses: int) -> None:
    help = _("Distracted, and dead when the time is up. Each healer has one try to stop it.")
    effects, rounds = [DISTRACTS, KILLS, treatable(penalty, once=True)], roll_duration(table, who)
    suffer(table, who, ailment(_("Lethal poison"), help, effects, rounds=rounds, outlasts_the_fight=True))
    afflict(table, who, "stunned")
    wound(table, who, doses, ["source:poison"])


POISONS: dict[str, Poisoning] = {
    "mild_poison": _mild,
    "knockout_poison": partial(_overcoming, _("Knockout poison"), ROUNDS_AN_HOUR),
    "paralysing_poison": partial(_overcoming, _("Paralysing poison"), ROUNDS_A_MINUTE),
    "lethal_poison": _lethal,
}


def poison(table: Table, deed: Procedure, bearer: Combatant, who: Combatant) -> None:
    if failed := fails_to_resist(table, who, "vigor", danger(deed.amount), ["source:poison"]):
        POISONS[deed.name](table, who, deed.amount, 1 + failed.is_critical)


def infect(table: Table, deed: Procedure, bearer: Combatant, who: Combatant) -> None:
    if fails_to_resist(table, who, "vigor", danger(deed.amount), ["source:disease"]):
        help = _("The GM says what the disease does, and when it ends.")
        suffer(table, who, ailment(_("Infection"), help, outlasts_the_fight=True))
