"""Rolling to withstand something, and being immune to it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.core.base.text import Text, _
from engine.core.state.dice import Modifier, modifier
from engine.core.state.occasion import Occasion
from engine.savage.rolls.attempts import Result, attempt, roll_tags
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Table


def danger(amount: int) -> list[Modifier]:
    """The modifier of a roll to resist. It does not name its cause, which may be a foe's secret."""
    return modifier("danger", amount, _("The danger"))


def is_immune(
    table: Table, who: Combatant, trait: str, tags: Collection[str], other: Combatant | None = None
) -> bool:
    """Players see that a closed foe has resisted, but not why."""
    occasion = Occasion(table.scene, who, [*roll_tags(trait, "resist", 0), *tags], other)
    for each in occasion.in_force("resisting")[:1]:
        each.bearer.spend(each.grant)
        said = _("{who}’s {ability} comes into play.", who=each.bearer, ability=each.grant.label)
        table.log(said, secret=each.is_secret or table.scene.is_secret(who, each.grant))
        return True
    return False


def fails_to_resist(
    table: Table,
    who: Combatant,
    trait: str,
    modifiers: Sequence[Modifier],
    tags: Collection[str] = (),
    resisted: Text | None = None,
) -> Result | None:
    """The roll, if it failed. Objects and the fallen are left alone.

    `resisted` is the sentence that names the danger, where that can be no foe's secret.
    """
    if who.is_down or who.object:
        return None
    if not is_immune(table, who, trait, tags):
        planned = attempt(table.scene, who, trait, "resist", modifiers, tags=tags)
        result = make(table, replace(planned, has_raises=False))
        if not result.successes:
            return result
    table.outcome(resisted or _("{who} resists.", who=who), _("Resisted"), tone="good", part="spared")
    return None
