"""The rolls at the start of a turn, asked without anyone having to remember them."""

from engine.core.text import _
from engine.savage.dying import dying_roll
from engine.savage.edges import amount
from engine.savage.fight import Table
from engine.savage.healing import heal
from engine.savage.sheet import Combatant
from engine.savage.traits import roll_trait


def recover(table: Table, who: Combatant) -> None:
    _regenerate(table, who)
    if who.has("dying"):
        dying_roll(table, who)
    if who.is_down:
        return
    if who.has("stunned"):
        _come_round(table, who)
    if who.has("shaken") and not who.has("stunned"):
        _shake_it_off(table, who)


def regenerate_the_fallen(table: Table) -> None:
    """As a round begins, for the Incapacitated who will have no turn to roll in."""
    fallen = [who for who in table.scene.cast if who.is_down and not (who.has("dying") or who.sits_out)]
    table.each(fallen, lambda who: _regenerate(table, who))


def _regenerate(table: Table, who: Combatant) -> None:
    is_due = amount(who, "regenerates") and "regenerates" not in who.this_round.used
    if is_due and who.wounds_to_heal and not who.has("dead"):
        who.this_round.used.append("regenerates")
        heal(table, who, min(2, roll_trait(table, who, "vigor", "free").successes))


def _come_round(table: Table, who: Combatant) -> None:
    roll = roll_trait(table, who, "vigor", "stunned")
    if not roll.successes:
        return
    who.lose("stunned", "distracted", "vulnerable")
    if roll.is_raise:
        table.log(_("{who} is no longer Stunned.", who=who), tone="good")
    else:
        table.scene.gain(who, "vulnerable")
        table.log(_("{who} is no longer Stunned, but is Vulnerable.", who=who), tone="good")
    if table.scene.options.stunned_stands and who.has("prone"):
        who.lose("prone")
        table.log(_("{who} stands up.", who=who))


def _shake_it_off(table: Table, who: Combatant) -> None:
    roll = roll_trait(table, who, "spirit", "shaken")
    if roll.successes and who.has("shaken"):
        who.lose("shaken")
        table.log(_("{who} is no longer Shaken.", who=who), tone="good")
    elif who.has("shaken"):
        table.log(_("{who} is still Shaken.", who=who))
