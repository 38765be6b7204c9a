"""Carrying out what an ability does at an event."""

from collections.abc import Callable, Mapping
from typing import cast

from engine.core.base.text import _
from engine.core.state.abilities.ability import Grant
from engine.core.state.abilities.effect import Deed, Gain, Harm, Procedure, Resist
from engine.core.state.dice import modifier
from engine.savage.harm.afflictions import afflict
from engine.savage.harm.damage import Hit, land
from engine.savage.harm.fatigue import tire
from engine.savage.rolls.trait_roll import roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import damage
from engine.savage.sheet.terms import Condition
from engine.savage.state.fight import Table

# Each is given the bearer, and then one whom the ability reaches.
PROCEDURES: Mapping[str, Callable[[Table, Procedure, Combatant, Combatant], None]] = {}


def perform(table: Table, grant: Grant, bearer: Combatant, reached: list[Combatant]) -> None:
    """Players see what comes of a closed foe's ability, but not its name."""
    if not (reached := [each for each in reached if not each.has("dead")]):
        return
    said = _("{who}’s {ability} comes into play.", who=bearer, ability=grant.label)
    table.log(said, secret=table.scene.is_secret(bearer, grant))
    deed = grant.effect.do
    if isinstance(deed, Resist):
        reached = [
            who for who, held in table.each(reached, lambda who: _resists(table, deed, who)) if not held
        ]
    for who in reached:
        for consequence in deed.or_else if isinstance(deed, Resist) else [deed]:
            _bring_about(table, consequence, bearer, who)


def _resists(table: Table, resist: Resist, who: Combatant) -> bool:
    if who.is_down or who.object:
        return True
    danger = modifier("danger", resist.modifier, _("The danger"))
    if not roll_trait(table, who, resist.trait, "resist", danger).successes:
        return False
    table.outcome(_("{who} resists.", who=who), _("Resisted"), tone="good", part="spared")
    return True


def _bring_about(table: Table, deed: Deed, bearer: Combatant, who: Combatant) -> None:
    match deed:
        case Gain():
            afflict(table, who, cast(Condition, deed.condition), bearer)
        case Harm(of="fatigue"):
            tire(table, who, max(0, damage(deed.amount).bonus))
        case Harm():
            tags = frozenset([f"source:{deed.source}"] if deed.source else [])
            land(table, Hit(bearer, who, damage(deed.amount), tags=tags))
        case Procedure():
            PROCEDURES[deed.name](table, deed, bearer, who)
