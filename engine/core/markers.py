"""The GM's own named conditions and countdowns, on a combatant or on the whole table."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from engine.core.command import Command
from engine.core.controls import Button, Form, button
from engine.core.dice import Modifier
from engine.core.draft import Draft
from engine.core.errors import Refusal, validating
from engine.core.items import Marker
from engine.core.model import MAX_ITEMS, Bonus, CombatantId, ItemId, Json, Label
from engine.core.pieces import Mark
from engine.core.scene import Combatant, Scene
from engine.core.seat import GM, Seat
from engine.core.table import Table
from engine.core.text import Text, _, ngettext, signed, verbatim


class SetMarker(Command[Any]):
    """Put a named condition or a countdown on someone, or else on the table."""

    is_side_change: ClassVar[bool] = True

    do: Literal["mark"] = "mark"
    who: CombatantId | None = None
    name: Label
    modifier: Bonus = 0
    rounds: Annotated[int, Field(ge=0, le=999)] = 0
    secret: bool = False
    on_table: bool = False

    def run(self, table: Table[Any]) -> None:
        who = table.scene[self.who] if self.who and not self.on_table else None
        bearer = who or table.scene
        if len(bearer.markers) >= MAX_ITEMS:
            raise Refusal(_("There is room for {limit} marks. Take one off first.", limit=MAX_ITEMS))
        with validating():
            marker = Marker(
                id=table.new_id(),
                name=self.name,
                modifier=self.modifier if who else 0,
                rounds=self.rounds or None,
                secret=self.secret,
                since=table.scene.round,
            )
        bearer.markers.append(marker)
        table.log(_("Marked: {what}.", what=_whose(who, _label(marker))), secret=marker.secret)


class ClearMarker(Command[Any]):
    is_side_change: ClassVar[bool] = True

    do: Literal["unmark"] = "unmark"
    who: CombatantId | None = None
    marker: ItemId

    def run(self, table: Table[Any]) -> None:
        who = table.scene[self.who] if self.who else None
        marker = next((each for each in (who or table.scene).markers if each.id == self.marker), None)
        if marker is None:
            raise Refusal(_("That mark is already gone."))
        (who or table.scene).markers.remove(marker)
        table.log(_("Taken off: {what}.", what=_whose(who, verbatim(marker.name))), secret=marker.secret)


def marked(who: Combatant) -> list[Modifier]:
    return [
        Modifier(id=each.id, value=each.modifier, reason=verbatim(each.name))
        for each in who.markers
        if each.modifier
    ]


def count_turn(table: Table[Any], who: Combatant) -> None:
    for marker in who.markers[:]:
        _count(table, who, marker)


def count_round(table: Table[Any]) -> None:
    """For the table's own countdowns, and whoever had no turn. The round they were set in is free."""
    for who in [None, *table.scene.cast]:
        for marker in (who or table.scene).markers[:]:
            if marker.since != table.scene.round:
                _count(table, who, marker)


def restart_counts(scene: Scene[Any]) -> None:
    """Round numbers begin again with each fight."""
    for bearer in [scene, *scene.cast]:
        for marker in bearer.markers:
            marker.counted = marker.since = 0


def _count(table: Table[Any], who: Combatant | None, marker: Marker) -> None:
    if marker.rounds is None or marker.counted == table.scene.round:
        return
    if marker.rounds > 1:
        marker.rounds, marker.counted = marker.rounds - 1, table.scene.round
        return
    (who or table.scene).markers.remove(marker)
    what = _whose(who, verbatim(marker.name))
    table.log(_("Time is up: {what}.", what=what), tone="event", secret=marker.secret)


def _whose(who: Combatant | None, what: Text) -> Text:
    return _("{what} on {who}", what=what, who=who) if who else what


def _label(marker: Marker) -> Text:
    name = f"{marker.name} {signed(marker.modifier)}" if marker.modifier else marker.name
    if marker.rounds is None:
        return verbatim(name)
    return ngettext("{name} ({n} round)", "{name} ({n} rounds)", marker.rounds, name=name)


def as_marks(markers: list[Marker], seat: Seat) -> list[Mark]:
    return [
        Mark("effect", _label(each), _("Only the GM sees this.") if each.secret else _("Set by the GM."))
        for each in markers
        if seat.is_gm or not each.secret
    ]


def clearing(scene: Scene[Any], who: Combatant | None) -> list[Button]:
    return [
        button(
            scene, GM, _label(each), ClearMarker(who=who.id if who else None, marker=each.id), "effect", True
        )
        for each in (who or scene).markers
    ]


def marker_form(scene: Scene[Any], seat: Seat, who: Combatant, given: Json) -> Form:
    form = Draft(scene, seat, given, who=who.id)
    form.text("name", _("Name"))
    if not form.toggle("on_table", _("A countdown for the whole table"), rare=False):
        form.number("modifier", _("To every roll"), least=-30, most=30)
    form.number("rounds", _("Rounds (0 for no end)"))
    form.toggle("secret", _("Secret"), rare=False)
    return form.form(SetMarker, _("Mark"), _("A condition or a countdown of your own."))
