"""Allies that a power calls up, for as long as it lasts."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from engine.core.base.field_flags import WORN
from engine.core.base.model import MAX_ITEMS, Json
from engine.core.commands.combatants import Add, Remove
from engine.core.state.abilities.effect import Procedure, on
from engine.savage.abilities.powers.summons import OF_AN_ALLY, summoning
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import Power, PowerMode
from engine.savage.state.fight import Table

VANISHES = on("ends", Procedure(name="vanishes"))
CLAWS = {"name": "Claws", "damage": "str+d6"}
# What an ally from the library costs, by the most Toughness that the price covers.
PRICES = {4: 1, 7: 3, 11: 5}
HIGHEST_PRICE = 7


def as_an_ally(who: Combatant) -> Json:
    """Unhurt, with none of the GM's secrets, and unable to summon in its turn."""
    left_out = {"id", "side", "zone", "dice", "wild_card", "starting_bennies", *who.fields_flagged(WORN)}
    sheet = who.model_copy(update={"powers": [each for each in who.powers if not summons(each)]})
    return sheet.model_dump(mode="json", include=who.editable_fields() - left_out, exclude_defaults=True)


def summons(power: Power) -> bool:
    return "summon" in power.effect.works


def summon(table: Table, caster: Combatant, card: PowerMode) -> Combatant:
    """An Extra, who comes to the caster's zone and acts on their card."""
    if card.ally:
        sheet = as_an_ally(Combatant.model_validate(card.ally))
    else:
        own = {"name": caster.public_name or caster.name, "edges": [*OF_AN_ALLY, *caster.edges][:MAX_ITEMS]}
        sheet = as_an_ally(caster) | own | {"powers": [], "power_points": 0}
    if "claws" in card.effect.works:
        sheet["weapons"] = [*sheet.get("weapons", [])[: MAX_ITEMS - 1], CLAWS]
    place = {"side": caster.side, "zone": caster.zone, "follows": caster.follows or caster.id}
    ally = Combatant.model_validate(sheet | place | {"wild_card": False, "of_the_scene": True})
    ally.hidden = caster.is_unseen
    Add[Combatant](combatant=ally).run(cast(Any, table))
    return ally


def vanish(table: Table, _deed: Procedure, _bearer: Combatant, who: Combatant) -> None:
    if who.id in table.scene.combatants:
        Remove(who=who.id).run(cast(Any, table))
        table.scene.tidy()


def taking_allies(caster: Combatant) -> Callable[[Json], Json] | None:
    power = next(filter(summons, caster.powers), None)
    return partial(_with_an_ally, caster, power) if power else None


def _with_an_ally(caster: Combatant, power: Power, sheet: Json) -> Json:
    """A foe of the library becomes one more mode of the power, as the library is outside the fight."""
    ally = Combatant.model_validate(sheet)
    cost = next((cost for most, cost in PRICES.items() if (ally.known_toughness or 0) <= most), HIGHEST_PRICE)
    mode = summoning(ally.name, cost, as_an_ally(ally)).fields
    modes = [*(each.model_dump() for each in power.modes if each.name != ally.name), mode]
    powers = [each.model_dump() | ({"modes": modes} if each is power else {}) for each in caster.powers]
    return {"powers": [Power.model_validate(each).model_dump(mode="json") for each in powers]}
