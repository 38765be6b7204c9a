"""Initiative, and the rounds of a conflict."""

from typing import Literal

from engine.core.command import Command
from engine.core.dice import modifier
from engine.core.errors import Refusal
from engine.core.log import Roll
from engine.core.markers import count_round, count_turn, restart_counts
from engine.core.model import Id
from engine.core.pieces import Place, Progress
from engine.core.text import _
from engine.mutant.conflict import Conflict, Table
from engine.mutant.sheet import Combatant, Turn
from engine.mutant.trauma import D6


def has_a_turn(who: Combatant, in_round: int) -> bool:
    return not (who.is_down or (who.has("disoriented") and who.disoriented_until == in_round))


def open_conflict(table: Table, first: Combatant | None) -> None:
    """Whoever began it acts first, and everyone else rolls."""
    conflict = table.scene
    _clear_the_table(conflict)
    for who in conflict.cast:
        who.disoriented_until = min(who.disoriented_until, 1)
    conflict.round = 1
    table.log(_("Round {n}", n=1), tone="round")
    if first:
        conflict.order = [first.id]
        conflict.hand_turn_to([first.id])
    _roll_initiative(table)


def _roll_initiative(table: Table) -> None:
    """A latecomer acts this round only if their place is still to come."""
    conflict = table.scene
    unplaced = [who for who in conflict.cast if who.id not in conflict.order and not who.has("fled")]
    for who, _rolled in table.each(unplaced, lambda who: _initiative(table, who)):
        behind = (n for n, each in enumerate(conflict.order) if _goes_before(who, conflict[each]))
        place = next(behind, len(conflict.order))
        if any(each in conflict.done or each in conflict.turn for each in conflict.order[place:]):
            conflict.done.append(who.id)
        conflict.order.insert(place, who.id)
    if unrolled := [who for who in unplaced if who.goes_last]:
        table.log(
            _("With no Agility to roll, last until you choose a place: {who}.", who=unrolled), secret=True
        )


def _initiative(table: Table, who: Combatant) -> None:
    if who.lacks("agility"):
        who.goes_last = True
        return
    agility = modifier("agility", who.current("agility"), _("Agility"))
    question = _("{who} rolls for initiative.", who=who)
    (face,) = table.roll(who, "initiative", [D6], question, modifiers=agility)
    who.initiative = face.value + who.current("agility")
    roll = Roll(faces=[face], modifiers=agility, total=who.initiative, secret_dice=table.scene.is_closed(who))
    table.log(question, roll)


def _goes_before(who: Combatant, other: Combatant) -> bool:
    """Ties go to agility, then to players, and then to whoever was there first."""

    def rank(each: Combatant) -> tuple[int, int, bool]:
        return each.initiative or 0, each.current("agility"), each.is_hero

    # Whoever began it, or was put somewhere by the GM without a roll, is passed by nobody.
    return (other.initiative is not None or other.goes_last) and rank(who) > rank(other)


def settle(table: Table) -> None:
    """Go on until it is someone's turn. A turn that has begun ends only when its owner says so."""
    conflict = table.scene
    while conflict.in_fight:
        conflict.tidy()
        _roll_initiative(table)
        if conflict.turn or all(who.is_down for who in conflict.cast):
            return
        who = next((conflict[each] for each in conflict.order if each not in conflict.done), None)
        if who is None:
            _next_round(table)
        elif has_a_turn(who, conflict.round):
            conflict.hand_turn_to([who.id])
        else:
            conflict.done.append(who.id)


def _next_round(table: Table) -> None:
    conflict = table.scene
    count_round(table)
    for who in conflict.cast:
        who.lent, who.this_turn = [each for each in who.lent if each > conflict.round], Turn()
        if who.has("disoriented") and who.disoriented_until <= conflict.round:
            who.lose("disoriented")
            table.log(_("{who} is no longer disoriented.", who=who))
    conflict.round += 1
    conflict.done = []
    table.log(_("Round {n}", n=conflict.round), tone="round")


def _clear_the_table(conflict: Conflict) -> None:
    conflict.round, conflict.order, conflict.done = 0, [], []
    conflict.hand_turn_to([])
    restart_counts(conflict)
    for who in conflict.cast:
        who.initiative, who.goes_last, who.lent, who.this_turn = None, False, [], Turn()


def order(conflict: Conflict) -> list[Place]:
    placed = (conflict[each] for each in conflict.order)
    return [
        Place((who.id,), _progress(conflict, who), number=who.initiative)
        for who in placed
        if who.id in conflict.turn or not who.has("fled")
    ]


def _progress(conflict: Conflict, who: Combatant) -> Progress:
    if who.id in conflict.turn:
        return "now"
    return "later" if who.id not in conflict.done and has_a_turn(who, conflict.round) else "done"


class Start(Command[Conflict]):
    """Begin a conflict. With `first` it can also begin afresh, as when talk turns to violence."""

    do: Literal["start"] = "start"
    first: Id | None = None

    def check(self, scene: Conflict) -> None:
        if scene.in_fight and not self.first:
            raise Refusal(_("The fight has already started."))
        if all(who.is_down for who in scene.cast):
            raise Refusal(_("Add someone who can fight first."))
        if self.first and scene[self.first].is_down:
            raise Refusal(_("{who} is out of the fight.", who=scene[self.first]))

    def run(self, table: Table) -> None:
        open_conflict(table, table.scene[self.first] if self.first else None)


class EndFight(Command[Conflict]):
    do: Literal["end_fight"] = "end_fight"

    def check(self, scene: Conflict) -> None:
        scene.check_in_fight()

    def run(self, table: Table) -> None:
        _clear_the_table(table.scene)
        table.scene.end_passing_states()
        for who in table.scene.cast:
            who.lose("fled")
        table.log(_("The fight is over."), tone="round")


class EndTurn(Command[Conflict]):
    """The GM may leave out `by`."""

    do: Literal["end_turn"] = "end_turn"
    by: Id | None = None

    def check(self, scene: Conflict) -> None:
        scene.check_in_fight()
        if self.by:
            scene.check_turn_of(scene[self.by])

    def run(self, table: Table) -> None:
        conflict = table.scene
        for who in (conflict[each] for each in conflict.turn):
            count_turn(table, who)
            who.this_turn = Turn()
            conflict.done.append(who.id)
        conflict.hand_turn_to([])


class GiveTurn(Command[Conflict]):
    """Let someone act now. The turn that this cuts short goes on afterwards."""

    do: Literal["give_turn"] = "give_turn"
    who: Id

    def check(self, scene: Conflict) -> None:
        if scene[self.who].is_down:
            raise Refusal(_("{who} is out of the fight.", who=scene[self.who]))

    def run(self, table: Table) -> None:
        conflict = table.scene
        conflict.check_in_fight()
        conflict.done = [each for each in conflict.done if each != self.who]
        conflict.hand_turn_to([self.who])
        table.log(_("The GM gives the turn to {who}.", who=conflict[self.who]))


class Reorder(Command[Conflict]):
    """Move someone's place to just before another's, or to the end. With `group`, their group's too."""

    do: Literal["reorder"] = "reorder"
    who: Id
    before: Id | None = None
    group: bool = False

    def moved(self, conflict: Conflict) -> list[str]:
        group = conflict[self.who].group if self.group else None
        return [
            each for each in conflict.order if each == self.who or (group and conflict[each].group == group)
        ]

    def check(self, scene: Conflict) -> None:
        if self.who not in scene.order:
            raise Refusal(_("{who} has no place in this round.", who=scene[self.who]))

    def run(self, table: Table) -> None:
        conflict, moved = table.scene, self.moved(table.scene)
        if self.before not in moved:
            others = [each for each in conflict.order if each not in moved]
            place = others.index(self.before) if self.before in others else len(others)
            conflict.order = [*others[:place], *moved, *others[place:]]
        for each in moved:
            conflict[each].goes_last = False
        if not conflict.done and all(who.this_turn == Turn() for who in conflict.cast):
            conflict.hand_turn_to([])
        table.log(_("The GM changes the order."), secret=True)
