"""The forms of whatever is aimed at a zone or at several targets: areas, suppression and powers."""

from collections.abc import Callable, Sequence

from engine.core.base.model import Json
from engine.core.base.text import Mention, Text, _, ngettext, verbatim
from engine.core.state.items import find
from engine.core.state.seat import Seat
from engine.core.ui.form_builder import weapon_option
from engine.core.ui.widgets import Form, Option
from engine.savage.combat.area import Area, Suppress
from engine.savage.powers.casting import Cast
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import Power
from engine.savage.sheet.weapon import Weapon
from engine.savage.state.fight import Fight
from engine.savage.ui.forms.fields import (
    FormBuilder,
    actions,
    called_shot,
    firing,
    others,
    prospects,
    rolled,
    tell_toughness,
    the_drop,
)
from engine.savage.ui.power_cards import card_line


def area_weapons(who: Combatant) -> list[Weapon]:
    return [
        each for each in who.weapons if not each.is_melee and (each.area or each.evade or each.raise_damage)
    ]


def automatics(who: Combatant) -> list[Weapon]:
    return [each for each in who.weapons if not each.is_melee and each.rof > 1]


def area_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    _pick_weapon(form, area_weapons(who) or who.weapons)
    _expose(form, who, pick_zone(form, who))
    _share(form)
    return rolled(_fired(form, who), Area, _("Attack {target}", target=place(form)))


def suppress_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    _pick_weapon(form, automatics(who) or who.weapons)
    _pin_down(form, who, pick_zone(form, who))
    form.toggle("braced", _("Braced"), _("No Recoil."))
    return rolled(_fired(form, who), Suppress, _("Suppress {target}", target=place(form)))


def cast_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    cards = [
        Option(each.id, verbatim(each.name), note=ngettext("{n} point", "{n} points", each.cost))
        for each in who.powers
    ]
    affordable = next((each.id for each in who.powers if each.cost <= who.power_points), None)
    power = find(who.powers, form.pick("power", _("Power"), cards, affordable), who)
    form.explain(card_line(power))
    form.depends_on("power", power.id)
    if power.spreads:
        power = _spread(form, power)
    if power.is_shot:
        the_drop(form)
        called_shot(form)
    if power.area:
        _expose(form, who, pick_zone(form, who))
        _share(form)
    elif power.effect.light:
        form.pick("zone", _("Zone"), form.zones(), who.zone)
    else:
        _pick_targets(form, who, power)
    form.number("extra", _("Extra points"))
    if power.area or power.effect.light:
        whom: Sequence[Mention] = [place(form)]
    else:
        whom = [fight[each] for each in form.values["targets"]]
    return rolled(_fired(form, who), Cast, _("Cast {power} on {target}", power=power.name, target=whom))


def place(form: FormBuilder) -> Text:
    """On the tape measure it has no name."""
    return form.zones().get(form.values.get("zone", ""), _("the area"))


def _spread(form: FormBuilder, power: Power) -> Power:
    sizes = {"0": _("One target"), "1": _("Medium area (+2)"), "2": _("Large area (+3)")}
    size = int(form.pick("modifiers.area", _("Area"), sizes))
    form.values["modifiers"] = {"area": size}
    form.depends_on("area", bool(size), "targets")
    return power.over_an_area(size) if size else power


def _pick_targets(form: FormBuilder, who: Combatant, power: Power) -> None:
    """At first a foe for harm, and a friend for help."""
    is_hostile = power.effect.is_hostile
    among = others(form, who) if is_hostile else [who, *others(form, who, friends_first=True)]
    found = prospects(form, among, lambda target: form.command(Cast, targets=[target]))

    def is_helped(each: Combatant) -> bool:
        return each.is_ally_of(who) and bool(power.effect.heal or not each.is_down)

    targets = [
        form.foe(who, found, "targets.0") if is_hostile else form.target(found, is_helped, "targets.0")
    ]
    if targets[0] and power.effect.damage:
        tell_toughness(form, form.scene[targets[0]])
    while power.more is not None and targets[-1] and len(targets) < len(among):
        further = {"": _("Nobody"), **{each.id: verbatim(each) for each in among if each.id not in targets}}
        label = _("Also on (+{n})", n=power.more)
        targets.append(form.pick(f"targets.{len(targets)}", label, further, "", "menu"))
    form.values["targets"] = [each for each in targets if each]


def _pick_weapon(form: FormBuilder, weapons: Sequence[Weapon]) -> None:
    form.pick("weapon", _("Weapon"), [weapon_option(each) for each in weapons])


def pick_zone(form: FormBuilder, who: Combatant) -> str | None:
    """At first, where the nearest enemy is. A command that is being amended may name only its targets."""
    named, seen = form.given.get("targets"), others(form, who)
    aimed_at = [each for each in [*seen, who] if isinstance(named, list) and each.id in named]
    enemies = [each for each in seen if form.is_standing_enemy(who, each)]
    likely = next((each.zone for each in aimed_at or enemies), None)
    zone = form.pick("zone", _("Zone"), form.zones(), likely) if form.zones() else None
    form.depends_on("zone", zone, "targets")
    return zone


def _expose(form: FormBuilder, who: Combatant, zone: str | None) -> None:
    """At first everyone who is standing there, friends included."""
    tick(form, zone, [*others(form, who), who], lambda each: not each.is_down)


def _pin_down(form: FormBuilder, who: Combatant, zone: str | None) -> None:
    """At first the enemies who are standing there, and can be shot at."""

    def is_likely(each: Combatant) -> bool:
        return form.scene.are_enemies(who, each) and each.is_fighting and each.cover != "total"

    tick(form, zone, others(form, who), is_likely)


def tick(
    form: FormBuilder, zone: str | None, among: list[Combatant], is_likely: Callable[[Combatant], bool]
) -> None:
    """On the tape measure only the table knows who is under the template, so nobody is ticked."""
    there = [each for each in among if each.zone == zone]
    likely = [each.id for each in there if zone and is_likely(each)]
    form.ticks("targets", _("Exposed"), {each.id: verbatim(each) for each in there}, likely)


def _share(form: FormBuilder) -> None:
    if form.seat.is_gm:
        form.toggle("shared", _("One damage roll"), _("It counts for everyone."))


def _fired(form: FormBuilder, who: Combatant) -> FormBuilder:
    actions(form, who)
    firing(form)
    form.rolling(who)
    return form
