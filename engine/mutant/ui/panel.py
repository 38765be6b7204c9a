"""Everything that one character can do now. Only what applies is offered."""

from engine.core.base.model import Json
from engine.core.base.text import Text, _, ngettext
from engine.core.state.seat import Seat
from engine.core.ui.marker_widgets import marker_form
from engine.core.ui.tabs import Tab, for_the_gm, tabbed
from engine.core.ui.widgets import NO_TAB, Panel
from engine.mutant.actions.action import has_action, manoeuvres_left
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict
from engine.mutant.ui.buttons import buttons
from engine.mutant.ui.forms import attack, no_roll, rolls


def _is_able(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    return not who.is_down


def _is_fighting(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    return conflict.in_fight and not who.is_down


def _can_intimidate(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    return bool(who.skills.get("intimidate")) and not who.is_down


def _has_a_patient(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    beside = (each for each in conflict.cast if each.zone == who.zone and seat.sees(each))
    return not who.is_down and any(each.has("broken") and not each.has("fled") for each in beside)


def _can_recover(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    return not conflict.in_fight and any(who.trauma.values())


TABS: dict[str, Tab[Conflict]] = {
    "reorder": Tab(_("Initiative"), no_roll.place_form, lambda _c, seat, who: seat.is_gm and who.goes_last),
    "attack": Tab(_("Attack"), attack.attack_form, _is_able),
    "roll": Tab(_("Roll"), rolls.roll_form, _is_able),
    "mutation": Tab(
        _("Mutation"), no_roll.mutation_form, lambda _c, _s, who: who.active_mutations and not who.is_down
    ),
    "heal": Tab(_("Heal"), rolls.heal_form, _has_a_patient),
    "recover": Tab(_("Recover"), no_roll.recover_form, _can_recover),
    "manipulate": Tab(_("Manipulate"), rolls.manipulate_form, _is_able, rare=True),
    "intimidate": Tab(_("Intimidate"), rolls.intimidate_form, _can_intimidate, rare=True),
    "flee": Tab(_("Flee"), rolls.flee_form, _is_fighting, rare=True),
    "take_cover": Tab(_("Cover"), no_roll.cover_form, _is_able, rare=True),
    "manoeuvre": Tab(_("Other manoeuvre"), no_roll.manoeuvre_form, _is_fighting, rare=True),
    "trauma": Tab(_("Trauma"), no_roll.trauma.on_the_selected, for_the_gm, rare=True),
    "mark": Tab(_("Mark"), marker_form, for_the_gm, rare=True),
}

# For amending. The GM's trauma is then no longer tied to whoever is selected.
FORMS = {do: tab.form for do, tab in TABS.items()} | {"trauma": no_roll.trauma.on_anyone}


def panel(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Panel:
    """A turn never opens on Initiative. Without a sheet there is no roll to presume, so no form opens."""
    is_acting = conflict.is_acting(who)
    if is_acting and seat.is_gm and who.is_only_a_name:
        given = {"do": NO_TAB} | given
    likely = "attack" if is_acting else "" if conflict.in_fight else "roll"
    return tabbed(
        TABS, conflict, seat, who, given, buttons(conflict, seat, who), _facts(conflict, who), likely
    )


def _facts(conflict: Conflict, who: Combatant) -> list[Text]:
    facts = []
    if conflict.is_acting(who):
        left = manoeuvres_left(conflict, who)
        if not has_action(conflict, who):
            facts.append(
                ngettext("{n} manoeuvre left", "{n} manoeuvres left", left) if left else _("The turn is used")
            )
        else:
            facts.append(_("An action and a manoeuvre") if left > 1 else _("An action or a manoeuvre"))
    if who.armor:
        facts.append(_("Armour {n}", n=who.armor))
    if any(weapon.gun for weapon in who.weapons):
        facts.append(ngettext("{n} bullet", "{n} bullets", who.bullets))
    return facts
