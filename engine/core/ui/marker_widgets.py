"""The GM's marks on a page: as they are shown, set and taken off."""

from typing import Any

from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.commands.markers import ClearMarker, SetMarker
from engine.core.state.abilities.timed import SHOWS_IN_THE_ROLLS, Marker
from engine.core.state.combatant import Combatant
from engine.core.state.scene import Scene
from engine.core.state.seat import GM, Seat
from engine.core.state.status import Mark
from engine.core.ui.form_builder import FormBuilder
from engine.core.ui.widgets import Button, Form, button


def as_marks(markers: list[Marker], seat: Seat) -> list[Mark]:
    return [
        Mark("effect", each.label, _("Only the GM sees this.") if each.secret else _("Set by the GM."))
        for each in markers
        if seat.is_gm or not each.secret
    ]


def clearing(scene: Scene[Any], who: Combatant | None) -> list[Button]:
    return [
        button(
            scene, GM, each.label, ClearMarker(who=who.id if who else None, marker=each.id), "effect", True
        )
        for each in (who or scene).markers
    ]


def marker_form(scene: Scene[Any], seat: Seat, who: Combatant, given: Json) -> Form:
    form = FormBuilder(scene, seat, given, who=who.id)
    form.text("name", _("Name"))
    if not (on_table := form.toggle("on_table", _("A countdown for the whole table"), rare=False)):
        form.number("modifier", _("To every roll"), least=-30, most=30)
    form.number("rounds", _("Rounds (0 for no end)"))
    if form.toggle("secret", _("Secret"), rare=False) and form.values.get("modifier"):
        form.rule_out(SHOWS_IN_THE_ROLLS)
    submit = _("Start the countdown") if on_table else _("Mark {who}", who=who)
    return form.form(SetMarker, submit, _("A condition or a countdown of your own."))
