"""Putting combatants on the table, correcting them and taking them off."""

import re
from typing import Annotated, Any, ClassVar, Generic, Literal

from pydantic import Field

from engine.core.command import Command
from engine.core.errors import Malformed, Refusal, validating
from engine.core.model import MAX_COMBATANTS, Id, Json, Label
from engine.core.scene import HEROES, C, Colour, Combatant, Scene, Side
from engine.core.seat import Seat
from engine.core.table import Table
from engine.core.text import _

MOST_AT_ONCE = 50
MOST_SIDES = 24


class Add(Command[Any], Generic[C]):
    """Add a combatant, or `count` numbered copies of one as a group."""

    is_side_change: ClassVar[bool] = True

    do: Literal["add"] = "add"
    combatant: C
    count: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = 1

    def zones_named(self) -> list[str]:
        return [self.combatant.zone] if self.combatant.zone else []

    def is_for(self, seat: Seat, scene: Scene[C]) -> bool:
        sheet = self.combatant
        is_private = not sheet.model_fields_set & (sheet.SECRET | {"engaged", "group"})
        return sheet.is_hero and is_private and self.count == 1 and not scene.in_fight

    def run(self, table: Table[Scene[C]]) -> None:
        scene = table.scene
        check_room_for(scene, self.count)
        _check_place(scene, self.combatant)
        self.combatant.hidden |= self.combatant.lurks
        newcomers = [self.combatant] if self.count == 1 else self._copies(table)
        for newcomer in newcomers:
            newcomer.id = newcomer.id or table.new_id()
            if newcomer.id in scene.combatants or newcomer.id == "gm":
                raise Refusal(_("The id “{id}” is taken. Choose another, or leave it out.", id=newcomer.id))
            scene.combatants[newcomer.id] = newcomer
            table.game.admit(scene, newcomer)
        scene.tidy()
        table.log(_("Now on the table: {who}.", who=newcomers))

    def _copies(self, table: Table[Scene[C]]) -> list[C]:
        sheet = self.combatant
        group = sheet.group or table.new_id()
        first = _next_number(sheet.name[:75], [each.name for each in table.scene.cast])
        # Public names have their own numbers, or two kinds of foe would be told apart by them.
        seen = [each.known_as for each in table.scene.cast if not each.hidden]
        lead = _next_number((sheet.public_name or "")[:75], seen) - first
        return [
            sheet.model_copy(
                deep=True,
                update={
                    "id": sheet.id and f"{sheet.id[:60]}{number}",
                    "name": f"{sheet.name[:75]} {number}",
                    "public_name": sheet.public_name and f"{sheet.public_name[:75]} {number + lead}",
                    "group": group,
                },
            )
            for number in range(first, first + self.count)
        ]


class Edit(Command[Any]):
    """Correct any fields of a sheet or its state."""

    is_side_change: ClassVar[bool] = True

    do: Literal["edit"] = "edit"
    who: Id
    set: Json

    def zones_named(self) -> list[str]:
        return [str(self.set["zone"])] if self.set.get("zone") else []

    def is_for(self, seat: Seat, scene: Scene[C]) -> bool:
        hero = scene[self.who]
        closed = hero.SECRET | {"engaged", "group"} | ({"side"} if self.set.get("side") != HEROES else set())
        # Which dice to use is a matter of taste, not of the sheet.
        is_allowed_now = not scene.in_fight or self.set.keys() == {"dice"}
        return seat.plays(hero) and is_allowed_now and not self.set.keys() & closed

    def run(self, table: Table[Scene[C]]) -> None:
        scene = table.scene
        combatant = scene[self.who]
        if self.set.get("id", combatant.id) != combatant.id:
            raise Malformed(_("An id cannot be changed."))
        before = combatant.duplicate()
        with validating():
            after = combatant.model_validate(combatant.model_dump() | self.set)
        _check_place(scene, after)
        after.hidden |= after.lurks and not before.lurks
        after.lurks &= after.hidden
        after.veiled &= "hidden" not in self.set
        for opponent in list(scene.engaged_with(combatant)):
            if opponent.id not in after.engaged:
                scene.disengage(combatant, opponent)
        # In place, because an open action is holding this very object.
        for field, value in after:
            setattr(combatant, field, value)
        if combatant.zone != before.zone or combatant.hidden != before.hidden:
            scene.veil()
        if combatant.hidden != before.hidden:
            table.log(
                _("{who} is hidden.", who=combatant) if after.hidden else _("{who} appears.", who=combatant)
            )
        if combatant.zone and combatant.zone != before.zone:
            table.log(_("{who} is placed in {zone}.", who=combatant, zone=scene.map[combatant.zone]))
        table.game.corrected(table, before, combatant)


class Remove(Command[Any]):
    is_side_change: ClassVar[bool] = True

    do: Literal["remove"] = "remove"
    who: Id

    def run(self, table: Table[Scene[C]]) -> None:
        combatant = table.scene[self.who]
        table.scene.disengage(combatant)
        del table.scene.combatants[self.who]
        table.log(_("{who} leaves the table.", who=combatant))


class SetSide(Command[Any]):
    """Name and colour a side, which may be a new one."""

    is_side_change: ClassVar[bool] = True

    do: Literal["set_side"] = "set_side"
    side: Label
    name: Label | None = None
    colour: Colour

    def run(self, table: Table[Scene[C]]) -> None:
        _check_side(table.scene, self.side)
        table.scene.sides[self.side] = Side(name=self.name, colour=self.colour)


def check_room_for(scene: Scene[C], more: int) -> None:
    if len(scene.combatants) + more > MAX_COMBATANTS:
        raise Refusal(_("A room holds at most {limit} combatants.", limit=MAX_COMBATANTS))


def _check_side(scene: Scene[C], side: str) -> None:
    if side not in scene.sides and len(scene.sides) >= MOST_SIDES:
        raise Refusal(_("A room holds at most {limit} sides.", limit=MOST_SIDES))


def _check_place(scene: Scene[C], sheet: Combatant) -> None:
    _check_side(scene, sheet.side)
    if sheet.zone and sheet.zone not in scene.map:
        raise Refusal(_("There is no zone called “{id}” on the map.", id=sheet.zone))


def _next_number(name: str, names: list[str]) -> int:
    numbered = (re.fullmatch(rf"{re.escape(name)} ([0-9]{{1,3}})", other) for other in names)
    return max((int(match[1]) for match in numbered if match), default=0) + 1
