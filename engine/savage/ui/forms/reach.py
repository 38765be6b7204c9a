"""Whom an attack can reach this turn, and with what chance."""

from functools import cached_property, partial
from typing import NamedTuple

from engine.core.base.errors import objection
from engine.core.base.text import Text, _
from engine.core.state.dice import Modifier
from engine.core.ui.prospects import Effort, Prospect
from engine.savage.combat.approach import check_way, foreseen, way_to
from engine.savage.combat.attack import Attack
from engine.savage.combat.movement import Move
from engine.savage.combat.to_hit import Blow, goal_of, meets_parry, own_modifiers
from engine.savage.rolls.attempts import Attempt
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight
from engine.savage.ui.forms.fields import FormBuilder, prospect

EFFORTS = {Effort.NONE: [], Effort.MOVE: [_("after a move")], Effort.RUN: [_("after a run")]}


def effort_of(move: Move | None) -> Effort:
    return Effort.NONE if move is None else Effort.RUN if move.running else Effort.MOVE


class Footing(NamedTuple):
    """How an attack on one zone is made. `there` is the fight once the attacker has come within reach."""

    there: Fight
    blow: Blow
    modifiers: list[Modifier]
    effort: Effort


class Reach:
    """Of one attack, at any target. All that is not the target's own is worked out once for each zone."""

    def __init__(self, form: FormBuilder, attack: Attack) -> None:
        self.form, self.attack = form, attack
        self.who = form.scene[attack.by]
        self.weapon = self.who.weapon(attack.weapon)
        self._blow = attack.blow(form.scene)
        self._unfit = objection(partial(attack.check_manner, form.scene, self._blow))
        self._footings: dict[str | None, Footing | Text] = {}

    def of(self, target: Combatant, with_chance: bool = False) -> Prospect:
        if self._unfit:
            return Prospect(target, self._unfit)
        footing = self._footing(target.zone)
        if isinstance(footing, Text):
            return Prospect(target, footing, effort=Effort.TOO_MUCH)
        there, blow, modifiers, effort = footing
        target = there[target.id]
        if why_not := objection(partial(self.attack.check_target, there, blow, target)):
            return Prospect(target, why_not, effort=Effort.TOO_MUCH)
        is_secret = not self.form.seat.is_gm and there.is_closed(target) and meets_parry(there, blow, target)
        if is_secret or not with_chance:
            return Prospect(target, None, EFFORTS[effort], None, effort)
        roll = Attempt(blow.by, self.weapon.trait, "attack", [goal_of(there, blow, target, modifiers)])
        found = prospect(self.form, target, roll)
        return Prospect(target, None, [*EFFORTS[effort], *found.notes], found.chance, effort)

    def _footing(self, zone: str | None) -> Footing | Text:
        """Or else why there is none."""
        if zone not in self._footings:
            move = way_to(self.form.scene, self.who, self.weapon, zone)
            self._footings[zone] = self._after(move) if move else self._here
        return self._footings[zone]

    @cached_property
    def _here(self) -> Footing:
        return Footing(self.form.scene, self._blow, own_modifiers(self.form.scene, self._blow), Effort.NONE)

    def _after(self, move: Move) -> Footing | Text:
        if why_not := objection(partial(check_way, self.form.scene, move)):
            return why_not
        there = foreseen(self.form.scene, move)
        blow = self.attack.blow(there)
        return Footing(there, blow, own_modifiers(there, blow), effort_of(move))
