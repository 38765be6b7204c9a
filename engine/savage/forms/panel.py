"""Everything that one combatant can do now. Only what applies is offered."""

from engine.core.controls import Button, Form, Panel, button
from engine.core.draft import Tab, for_the_gm, tabbed
from engine.core.markers import marker_form
from engine.core.model import Json
from engine.core.seat import Seat
from engine.core.text import Text, _, ngettext
from engine.savage.actions import FreeRoll
from engine.savage.bennies import Unshake
from engine.savage.cards import Redraw
from engine.savage.damage import Harm
from engine.savage.fight import Fight
from engine.savage.forms.attack import able_members, attack_form, group_attack_form
from engine.savage.forms.fields import Draft, others, rolled, row, traits
from engine.savage.movement import Engage, Move
from engine.savage.sheet import Combatant


def roll_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, by=who.id)
    form.pick("trait", _("Trait"), traits(who), "notice", kind="menu")
    form.rolling(who)
    return rolled(form, FreeRoll, _("Roll"))


def engage_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, by=who.id)
    form.pick("target", _("Target"), [row(form, each) for each in _to_engage(form, who)], kind="rows")
    return form.form(Engage, _("Step up"), _("Free, and it counts for Gang Up."))


def _to_engage(form: Draft, who: Combatant) -> list[Combatant]:
    near = [each for each in others(form, who) if each.zone == who.zone and each.is_enemy_of(who)]
    return [each for each in near if not (each.is_down or each.object or each.id in who.engaged)]


def damage_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, target=who.id)
    form.number("amount", _("Damage"))
    form.number("ap", _("AP"))
    return form.form(Harm, _("Apply damage"), _("From a fall, a trap, or dice rolled on the table."))


def _can_fight(fight: Fight, seat: Seat, who: Combatant) -> bool:
    return fight.in_fight and not (who.object or who.is_down)


def _leads_a_group(fight: Fight, seat: Seat, who: Combatant) -> bool:
    return _can_fight(fight, seat, who) and bool(who.group) and len(able_members(fight, seat, who)) > 1


TABS: dict[str, Tab[Fight]] = {
    "attack": Tab(_("Attack"), attack_form, _can_fight),
    "group_attack": Tab(_("Group attack"), group_attack_form, _leads_a_group),
    "roll": Tab(_("Roll"), roll_form, lambda fight, seat, who: not who.object),
    "damage": Tab(_("Damage"), damage_form, for_the_gm),
    "engage": Tab(_("Step up"), engage_form, lambda f, seat, who: _to_engage(Draft(f, seat, {}), who), True),
    "mark": Tab(_("Mark"), marker_form, for_the_gm, True),
}


def panel(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Panel:
    return tabbed(TABS, fight, seat, who, given, _buttons(fight, seat, who), _facts(fight, who))


def _buttons(fight: Fight, seat: Seat, who: Combatant) -> list[Button]:
    buttons = []
    if who.has("shaken"):
        buttons.append(button(fight, seat, _("Benny: end Shaken"), Unshake(by=who.id), "bennies"))
    if not Redraw(by=who.id).why_not(fight):
        buttons.append(button(fight, seat, _("Benny: new card"), Redraw(by=who.id), "card"))
    return buttons


def _facts(fight: Fight, who: Combatant) -> list[Text]:
    toughness = "?" if who.known_toughness is None else who.known_toughness
    facts = [
        _("Parry {n}", n="?" if who.known_parry is None else who.known_parry),
        _("Toughness {n}", n=f"{toughness} ({who.armor})" if who.armor else toughness),
        _("Pace {n}", n=who.pace),
    ]
    if who.id in fight.turn and who.this_turn.actions > 1:
        facts.append(
            ngettext(
                "{n} action left", "{n} actions left", max(0, who.this_turn.actions - who.this_turn.taken)
            )
        )
    return facts


def moves(fight: Fight, seat: Seat, who: Combatant) -> dict[str, Button]:
    """A group moves together, and a zone that takes a run says so."""
    mates = [each for each in fight.sharing_card(who) if each.zone == who.zone and each.can_take_a_turn]
    together = bool(who.group) and len(mates) > 1 and all(seat.commands(each) for each in mates)
    buttons = {}
    for zone in (zone for zone in fight.map.zones if zone.id != who.zone):
        walk = Move(by=who.id, to=zone.id, together=together)
        run = walk.model_copy(update={"running": True})
        if walk.why_not(fight) and not run.why_not(fight):
            buttons[zone.id] = button(fight, seat, _("Run to {zone} (−2)", zone=zone.name), run, "running")
        else:
            buttons[zone.id] = button(fight, seat, _("Go to {zone}", zone=zone.name), walk, "move")
    return buttons
