"""Allies that a power calls up, for as long as it lasts."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from engine.core.base.errors import Refusal
from engine.core.base.field_flags import WORN
from engine.core.base.model import MAX_ITEMS, Json
from engine.core.base.text import _
from engine.core.commands.combatants import Add, Remove
from engine.core.state.abilities.effect import Procedure, on
from engine.savage.abilities.powers.card import PowerRow
from engine.savage.abilities.powers.shapes import becoming
from engine.savage.abilities.powers.summons import OF_AN_ALLY, summoning
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import Power, PowerMode
from engine.savage.state.fight import Table

VANISHES = on("ends", Procedure(name="vanishes"))
ARMS = {"claws": {"name": "Claws", "damage": "str+d6"}, "armed": {"name": "Blade", "damage": "str+d6"}}
# What an ally from the library costs, by the most Toughness that the price covers.
PRICES = {4: 1, 7: 3, 11: 5}
HIGHEST_PRICE = 7


def as_an_ally(who: Combatant) -> Json:
    """Unhurt, with none of the GM's secrets, and unable to summon in its turn."""
    left_out = {"id", "side", "zone", "dice", "wild_card", "starting_bennies", *who.fields_flagged(WORN)}
    sheet = who.model_copy(update={"powers": [each for each in who.powers if not summons(each)]})
    return sheet.model_dump(mode="json", include=who.editable_fields() - left_out, exclude_defaults=True)


def summons(power: PowerMode) -> bool:
    return "summon" in power.effect.works or "animate" in power.effect.works


def summon(table: Table, caster: Combatant, card: PowerMode) -> Combatant:
    """An Extra, who comes to the caster's zone and acts on their card."""
    if card.ally:
        sheet = as_an_ally(Combatant.model_validate(card.ally))
    else:
        own = {"name": caster.public_name or caster.name, "edges": [*OF_AN_ALLY, *caster.edges][:MAX_ITEMS]}
        sheet = as_an_ally(caster) | own | {"powers": [], "power_points": 0}
    for weapon in (ARMS[each] for each in card.effect.works if each in ARMS):
        sheet["weapons"] = [*sheet.get("weapons", [])[: MAX_ITEMS - 1], weapon]
    place = {"side": caster.side, "zone": caster.zone, "follows": caster.follows or caster.id}
    ally = Combatant.model_validate(sheet | place | {"wild_card": False, "of_the_scene": True})
    ally.hidden = caster.is_unseen
    Add[Combatant](combatant=ally).run(cast(Any, table))
    return ally


def vanish(table: Table, _deed: Procedure, _bearer: Combatant, who: Combatant) -> None:
    if who.id in table.scene.combatants:
        Remove(who=who.id).run(cast(Any, table))
        table.scene.tidy()


def taking_creatures(caster: Combatant) -> Callable[[Json], Json] | None:
    takes_them = any({"summon", "become"}.intersection(each.effect.works) for each in caster.powers)
    return partial(_with_a_creature, caster) if takes_them else None


def _with_a_creature(caster: Combatant, sheet: Json) -> Json:
    """A foe of the library becomes one more mode of each such power, as the library is outside the fight."""
    creature = Combatant.model_validate(sheet)
    offers = [(power, _mode_for(power, creature)) for power in caster.powers]
    if not any(mode for _power, mode in offers):
        raise Refusal(_("{who} cannot summon that.", who=caster))
    return {"powers": [_with_mode(power, mode).model_dump(mode="json") for power, mode in offers]}


def _mode_for(power: Power, creature: Combatant) -> PowerRow | None:
    if "become" in power.effect.works:
        return becoming(creature.name, as_an_ally(creature) | {"powers": []})
    if "summon" not in power.effect.works:
        return None
    cost = next(
        (cost for most, cost in PRICES.items() if (creature.known_toughness or 0) <= most), HIGHEST_PRICE
    )
    return summoning(creature.name, cost, as_an_ally(creature))


def _with_mode(power: Power, mode: PowerRow | None) -> Power:
    if not mode:
        return power
    others = [each.model_dump() for each in power.modes if each.name != mode.fields["name"]]
    return Power.model_validate(power.model_dump() | {"modes": [*others, mode.fields]})
