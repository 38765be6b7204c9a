"""The forms of whatever is aimed at a zone or at several targets: areas, suppression and powers."""

from collections.abc import Sequence

from engine.core.controls import Form, Option
from engine.core.errors import objection
from engine.core.items import find
from engine.core.model import Json
from engine.core.seat import Seat
from engine.core.text import _, ngettext, verbatim
from engine.savage.area import Area, Suppress
from engine.savage.casting import Cast
from engine.savage.fight import Fight
from engine.savage.forms.cards import card_line
from engine.savage.forms.fields import Draft, actions, firing, others, rolled, row
from engine.savage.powers import Power
from engine.savage.sheet import Combatant
from engine.savage.weapons import Weapon


def area_weapons(who: Combatant) -> list[Weapon]:
    return [
        each for each in who.weapons if not each.is_melee and (each.area or each.evade or each.raise_damage)
    ]


def automatics(who: Combatant) -> list[Weapon]:
    return [each for each in who.weapons if not each.is_melee and each.rof > 1]


def area_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, by=who.id)
    _pick_weapon(form, area_weapons(who) or who.weapons)
    _expose(form, who, _pick_zone(form, who))
    _share(form)
    return rolled(_fired(form, who), Area, _("Attack the area"))


def suppress_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, by=who.id)
    _pick_weapon(form, automatics(who) or who.weapons)
    _expose(form, who, _pick_zone(form, who), spares_total_cover=True)
    form.toggle("braced", _("Braced"), _("No Recoil."))
    return rolled(_fired(form, who), Suppress, _("Suppress"))


def cast_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(fight, seat, given, by=who.id)
    cards = [
        Option(each.id, verbatim(each.name), note=ngettext("{n} point", "{n} points", each.cost))
        for each in who.powers
    ]
    power = find(who.powers, form.pick("power", _("Power"), cards), who)
    form.explain(card_line(power))
    if power.area:
        _expose(form, who, _pick_zone(form, who))
        _share(form)
    elif power.effect.light:
        form.pick("zone", _("Zone"), form.zones(), who.zone)
    else:
        _pick_targets(form, who, power)
    form.number("extra", _("Extra points"), rare=True)
    return rolled(_fired(form, who), Cast, _("Cast"))


def _pick_targets(form: Draft, who: Combatant, power: Power) -> None:
    is_hostile = power.effect.is_attack or bool(power.effect.resist)
    among = others(form, who) if is_hostile else [who, *others(form, who, friends_first=True)]
    rows = [_target(form, each) for each in among]
    first = form.pick(
        "targets.0", _("Target"), rows, form.likely_enemy(who, rows) if is_hostile else None, "rows"
    )
    further = {"": _("Nobody"), **{each.id: verbatim(each) for each in among}}
    targets = [first]
    while targets[-1] and len(targets) < len(among):
        targets.append(form.pick(f"targets.{len(targets)}", _("Also on"), further, "", "menu", rare=True))
    form.values["targets"] = [each for each in targets if each]


def _target(form: Draft, target: Combatant) -> Option:
    cast = form.command(Cast, targets=[target.id])
    why_not = objection(lambda: cast.check_aim(form.scene)) if cast else None
    return row(form, target, cast.plan(form.scene) if cast else None, why_not)


def _pick_weapon(form: Draft, weapons: Sequence[Weapon]) -> None:
    form.pick("weapon", _("Weapon"), {each.id: each.label for each in weapons})


def _pick_zone(form: Draft, who: Combatant) -> str | None:
    """At first, where the nearest enemy is."""
    nearest = next((each.zone for each in others(form, who) if each.is_enemy_of(who)), None)
    return form.pick("zone", _("Zone"), form.zones(), nearest) if form.zones() else None


def _expose(form: Draft, who: Combatant, zone: str | None, spares_total_cover: bool = False) -> None:
    """It starts as everyone there, friends included, and does so again when the zone changes."""
    there = [
        each for each in [*others(form, who), *([] if spares_total_cover else [who])] if each.zone == zone
    ]
    ids = [each.id for each in there]
    ticked = form.given.get("targets")
    if not isinstance(ticked, list) or not ticked or any(each not in ids for each in ticked):
        form.given = {name: value for name, value in form.given.items() if name != "targets"}
    likely = [e.id for e in there if zone and not (spares_total_cover and e.cover == "total")]
    form.ticks("targets", _("Exposed"), {each.id: verbatim(each) for each in there}, likely)


def _share(form: Draft) -> None:
    if form.seat.is_gm:
        form.toggle("shared", _("One damage roll"), _("It counts for everyone."))


def _fired(form: Draft, who: Combatant) -> Draft:
    actions(form, who)
    firing(form)
    form.rolling(who)
    return form
