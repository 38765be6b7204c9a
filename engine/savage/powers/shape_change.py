"""Taking a creature's shape."""

from dataclasses import replace

from engine.core.base.model import MAX_ITEMS
from engine.savage.powers.lasting import leave_on
from engine.savage.powers.running import end_power
from engine.savage.powers.shaping import Rider
from engine.savage.powers.spell import Spell
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.shape import CreatureBody, is_bodily

# Whatever the body, the caster takes no more Wounds.
STAYS = "wound_limit"


def become(spell: Spell, who: Combatant) -> None:
    creature = Combatant.model_validate(spell.power.ally) if spell.power.ally else who
    for earlier in [each for each in who.effects if who.shape and each.id == who.shape.power]:
        end_power(spell.table, who, earlier)
    own = (
        Rider(each.id, each.name, tuple(effect for effect in each.effects if effect.on != STAYS))
        for each in creature.abilities
        if each.effects
    )
    rows = [*creature.edges, *creature.abilities.rows]
    body = creature.model_dump(include=set(CreatureBody.model_fields)) | {
        "power": leave_on(replace(spell, riders=(*spell.riders, *own)), who),
        "traits": {trait: die for trait, die in creature.traits.items() if is_bodily(trait)},
        "parry": creature.known_parry,
        "toughness": creature.known_toughness,
        "edges": [each for each in rows if STAYS not in who.ROWS.grants((each,))][:MAX_ITEMS],
    }
    who.shape = CreatureBody.model_validate(body)
