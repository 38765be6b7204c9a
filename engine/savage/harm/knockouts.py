"""Blows that knock out or stun, and do not kill."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Procedure, on
from engine.core.state.abilities.timed import ROUNDS_AN_HOUR
from engine.core.state.dice import modifier
from engine.savage.harm.afflictions import afflict
from engine.savage.harm.ailments import ailment, suffer
from engine.savage.rolls.resisting import fails_to_resist
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import d
from engine.savage.state.fight import Table

COMES_TO = on("runs_out", Procedure(name="comes_to"))
# The dice of the hours that each lasts.
NONLETHAL_HOURS = (6,)
KNOCKOUT_HOURS = (4, 4)


def knock_out(table: Table, who: Combatant, dice: tuple[int, ...]) -> None:
    """It does no more to someone who is Dying or dead already."""
    if who.has("dying") or who.has("dead"):
        return
    faces = table.roll_on_table(who, "duration", [d(sides, aces=False) for sides in dice])
    rounds = sum(face.value for face in faces) * ROUNDS_AN_HOUR
    table.scene.gain(who, "unconscious")
    help = _("Unconscious until the time is up, and not Dying.")
    suffer(table, who, ailment(_("Knocked out"), help, [COMES_TO], rounds=rounds, outlasts_the_fight=True))
    table.note(who, "incapacitated")


def knockout_blow(table: Table, who: Combatant, is_at_the_head: bool) -> None:
    """After a hit with The Drop has at least Shaken them."""
    head = modifier("called", -2, _("Head or vitals"), is_at_the_head)
    if fails_to_resist(table, who, "vigor", head, ["during:knockout"], _("{who} stays conscious.", who=who)):
        knock_out(table, who, KNOCKOUT_HOURS)


def come_to(table: Table, deed: Procedure, bearer: Combatant, who: Combatant) -> None:
    if who.has("unconscious"):
        who.lose("unconscious")
        table.log(_("{who} comes to.", who=who), tone="good")


def stun(table: Table, who: Combatant, by: Combatant, tags: frozenset[str]) -> bool:
    """What a stun weapon does in place of damage."""
    if not fails_to_resist(table, who, "vigor", [], [each for each in tags if each.startswith("source:")]):
        return False
    table.note(who, "shaken_or_worse")
    afflict(table, who, "stunned", by)
    return True
