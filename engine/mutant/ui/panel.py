"""Everything that one character can do now. Only what applies is offered."""

from engine.core.controls import Button, Field, Panel, button, rarely
from engine.core.draft import Tab, explained, for_the_gm, tabbed
from engine.core.errors import objection
from engine.core.marker_widgets import marker_form
from engine.core.model import Json
from engine.core.seat import Seat
from engine.core.text import Text, _, ngettext
from engine.mutant.actions.action import has_action, manoeuvres_left
from engine.mutant.actions.manoeuvres import Aim, Draw, Manoeuvre, PickUp, Reload, Stand, Stow
from engine.mutant.combat.movement import Engage, Flee, Move, is_away
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict
from engine.mutant.turns.rounds import Start
from engine.mutant.ui.forms import no_roll, rolls


def _is_able(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    return not who.is_down


def _is_fighting(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    return conflict.in_fight and not who.is_down


def _has_a_patient(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    beside = (each for each in conflict.cast if each.zone == who.zone and seat.sees(each))
    return not who.is_down and any(each.has("broken") and not each.has("fled") for each in beside)


def _can_recover(conflict: Conflict, seat: Seat, who: Combatant) -> bool:
    return not conflict.in_fight and any(who.trauma.values())


TABS: dict[str, Tab[Conflict]] = {
    "reorder": Tab(_("Initiative"), no_roll.place_form, lambda _c, seat, who: seat.is_gm and who.goes_last),
    "attack": Tab(_("Attack"), rolls.attack_form, _is_able),
    "roll": Tab(_("Roll"), rolls.roll_form, _is_able),
    "mutation": Tab(
        _("Mutation"), no_roll.mutation_form, lambda _c, _s, who: who.active_mutations and not who.is_down
    ),
    "heal": Tab(_("Heal"), rolls.heal_form, _has_a_patient),
    "recover": Tab(_("Recover"), no_roll.recover_form, _can_recover),
    "manipulate": Tab(_("Manipulate"), rolls.manipulate_form, _is_able, rare=True),
    "intimidate": Tab(
        _("Intimidate"), rolls.intimidate_form, lambda _c, _s, who: who.skills.get("intimidate"), True
    ),
    "flee": Tab(_("Flee"), rolls.flee_form, _is_fighting, rare=True),
    "take_cover": Tab(_("Cover"), no_roll.cover_form, _is_able, rare=True),
    "manoeuvre": Tab(_("Other manoeuvre"), no_roll.manoeuvre_form, _is_fighting, rare=True),
    "trauma": Tab(_("Trauma"), no_roll.trauma_form, for_the_gm, rare=True),
    "mark": Tab(_("Mark"), marker_form, for_the_gm, rare=True),
}


def panel(conflict: Conflict, seat: Seat, who: Combatant, given: Json) -> Panel:
    return tabbed(TABS, conflict, seat, who, given, _buttons(conflict, seat, who), _facts(conflict, who))


def _buttons(conflict: Conflict, seat: Seat, who: Combatant) -> list[Button]:
    if who.is_down:
        return []
    buttons = [
        button(conflict, seat, label, manoeuvre, icon)
        for label, manoeuvre, icon in _manoeuvres(conflict, seat, who)
        if _makes_sense(conflict, who, manoeuvre)
    ]
    buttons = [rarely(each) if each.command["do"] == "stow" else each for each in buttons]
    if seat.is_gm:
        label = _("Start afresh, acting first") if conflict.in_fight else _("Start a conflict, acting first")
        buttons.append(rarely(button(conflict, seat, label, Start(first=who.id), "play")))
    return buttons


def _makes_sense(conflict: Conflict, who: Combatant, manoeuvre: Manoeuvre) -> bool:
    return not objection(lambda: manoeuvre.check_sense(conflict, who))


def _manoeuvres(conflict: Conflict, seat: Seat, who: Combatant) -> list[tuple[Text, Manoeuvre, str]]:
    by = who.id
    listed: list[tuple[Text, Manoeuvre, str]] = [(_("Stand up"), Stand(by=by), "up")]
    for enemy in conflict.enemies_of(who):
        if seat.sees(enemy) and enemy.zone == who.zone:
            listed.append((_("Step up to {target}", target=enemy), Engage(by=by, target=enemy.id), "engaged"))
    if conflict.in_fight and not who.this_turn.aimed and any(w.ready and not w.is_melee for w in who.weapons):
        listed.append((_("Aim (+1)"), Aim(by=by), "aiming"))
    for weapon in who.weapons:
        listed.append((_("Reload {item}", item=weapon.label), Reload(by=by, weapon=weapon.id), "ranged"))
    for item in who.items:
        if item.dropped:
            listed.append((_("Pick up {item}", item=item.label), PickUp(by=by, weapon=item.id), ""))
        listed.append((_("Draw {item}", item=item.label), Draw(by=by, weapon=item.id), ""))
        listed.append((_("Stow {item}", item=item.label), Stow(by=by, weapon=item.id), ""))
    return listed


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


def moves(conflict: Conflict, seat: Seat, who: Combatant) -> dict[str, Button]:
    """A zone that takes both manoeuvres, or a Move roll, says so."""
    # Dragging a token must not begin a roll for someone who has no Agility.
    can_roll = not (seat.is_gm and who.lacks("agility"))
    buttons = {}
    for zone in (zone for zone in conflict.map.zones if zone.id != who.zone):
        walk, flee = Move(by=who.id, to=zone.id), Flee(by=who.id, to=zone.id)
        if conflict.in_fight and can_roll and is_away(conflict, who, zone.id) and not flee.why_not(conflict):
            buttons[zone.id] = button(
                conflict, seat, _("Flee to {zone} (roll Move)", zone=zone), flee, "running"
            )
        elif conflict.in_fight and walk.cost(conflict) > 1:
            buttons[zone.id] = button(
                conflict, seat, _("Go to {zone} (both manoeuvres)", zone=zone), walk, "move"
            )
        else:
            buttons[zone.id] = button(conflict, seat, _("Go to {zone}", zone=zone), walk, "move")
    return buttons


OPTIONS: dict[str, tuple[Text, Text, dict[str, Text]]] = {
    "parry_costs_action": (
        _("A parry costs an action"),
        _("As helping does, even if the attack misses."),
        {},
    ),
    "range_modifiers": (_("Range modifiers"), _("Range makes shooting and fleeing harder or easier."), {}),
}


def options(conflict: Conflict) -> list[Field]:
    return explained(conflict.options, OPTIONS)
