"""The forms of the attacks that only monsters have."""

from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.state.seat import Seat
from engine.core.state.zones import LIGHTS
from engine.core.ui.widgets import Form
from engine.savage.combat.overrunning import Stomp, Swarm
from engine.savage.combat.web import Web
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight
from engine.savage.ui.forms.areas import pick_zone, place, tick
from engine.savage.ui.forms.fields import FormBuilder, actions, others, rolled


def _catch_enemies(form: FormBuilder, who: Combatant, zone: str | None) -> None:
    tick(form, zone, others(form, who), lambda each: each.is_fighting and form.scene.are_enemies(who, each))
    actions(form, who)


def web_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    _catch_enemies(form, who, pick_zone(form, who, Web))
    if not fight.uses_zones:
        form.pick("light", _("Light"), LIGHTS, rare=True)
    form.rolling(who)
    return rolled(form, Web, _("Throw a web at {target}", target=place(form)))


def swarm_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    _catch_enemies(form, who, who.zone)
    form.own_dice(who)
    summary = _(
        "No roll to hit. Each takes {damage}, on the least armored part.", damage=who.melee_weapon.gist
    )
    return form.form(Swarm, _("Swarm over them"), summary)


def stomp_form(fight: Fight, seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(fight, seat, given, by=who.id)
    _catch_enemies(form, who, who.zone)
    form.rolling(who)
    return rolled(form, Stomp, _("Stomp on them"))
