"""The shelves of a room's library, and each thing on them in a line."""

from engine.core.base.text import Text, _, verbatim
from engine.core.ui.widgets import Shelf
from engine.mutant.content.foes import FOES
from engine.mutant.content.weapons import WEAPONS
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import Mutation, Weapon
from engine.mutant.sheet.known_mutations import MUTATIONS
from engine.mutant.sheet.terms import RANGES, TRAUMAS


def _foe_line(foe: Combatant) -> Text:
    armour = [_("Armour {n}", n=foe.armor)] if foe.armor else []
    things = [each.name for each in [*foe.weapons, *foe.mutations]]
    return verbatim(["/".join(str(each or "-") for each in foe.attributes.values()), *armour, *things])


def _weapon_line(weapon: Weapon) -> Text:
    return verbatim([f"+{weapon.bonus}", _("{n} damage", n=weapon.damage), RANGES[weapon.reach]])


def _mutation_line(mutation: Mutation) -> Text:
    if mutation.reaction or not mutation.trauma:
        return _("A reaction that stops damage") if mutation.reaction else verbatim(mutation.note)
    harm = _("{n} {trauma}", n=mutation.per_mp, trauma=TRAUMAS[mutation.trauma])
    return verbatim([harm, RANGES[mutation.range or "distant"]])


SHELVES = {
    "foes": Shelf(_("Foes"), Combatant, FOES, _foe_line),
    "weapons": Shelf(_("Weapons"), Weapon, list(WEAPONS.values()), _weapon_line),
    "mutations": Shelf(
        _("Mutations"),
        Mutation,
        [{"name": k} | v for k, v in MUTATIONS.items()],
        _mutation_line,
        gives_way=lambda mutation: mutation.is_only_a_name,
    ),
}
