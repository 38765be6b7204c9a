"""What each seat may know of a character."""

from engine.core.base.model import HIGHEST_COUNT, Json
from engine.core.base.text import _
from engine.core.state.seat import Seat
from engine.core.state.status import Mark, Meter, Status
from engine.core.ui.sheet_view import known_fields
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import ATTRIBUTES, CONDITIONS, LOWERS, TRAUMAS
from engine.mutant.state.conflict import Conflict
from engine.mutant.ui.ailment_marks import affliction_mark, effect_mark, injury_mark


def status(conflict: Conflict, seat: Seat, who: Combatant) -> Status:
    """A foe's trauma can be seen, but not how much more it can take."""
    is_open = seat.commands(who) or not conflict.is_closed(who)
    marks = [CONDITIONS["dead"]] if who.has("dead") else _marks(conflict, who, is_open)
    suffered = [
        Meter(kind, name, who.trauma[kind], on_map=True)
        for kind, name in TRAUMAS.items()
        if who.trauma[kind] and (not is_open or who.lacks(LOWERS[kind]))
    ]
    if not is_open:
        return Status(tuple(marks), tuple(suffered), down=who.is_down)
    meters = [
        Meter(attribute, name, who.current(attribute), who.attributes[attribute], track=True)
        for attribute, name in ATTRIBUTES.items()
        if who.attributes[attribute]
    ]
    is_major = who.is_hero and not who.kept_as
    if who.mutant and (who.mp or who.mutations or is_major):
        meters.append(Meter("mp", _("Mutation Points"), who.mp, on_map=True))
    if who.rot:
        meters.append(Meter("rot", _("Rot"), who.rot, HIGHEST_COUNT))
    return Status(tuple(marks), (*meters, *suffered), major=is_major, down=who.is_down)


def _marks(conflict: Conflict, who: Combatant, is_open: bool) -> list[Mark]:
    """The gravest first, as a token has room for few."""
    marks = [injury_mark(each) for each in who.injuries if is_open and each.is_deadly]
    marks += [mark for condition, mark in CONDITIONS.items() if who.has(condition)]
    marks += [affliction_mark(who, each) for each in who.afflictions]
    marks += [injury_mark(each) for each in who.injuries if is_open and not each.is_deadly]
    marks += [effect_mark(each) for each in who.effects if is_open or conflict.is_known(who, each)]
    if who.has_the_drop is not None:
        marks.append(
            Mark("hidden", _("Unnoticed"), _("One free action, with no manoeuvre, and it cannot be parried."))
        )
    if who.cover:
        cover = _("Cover {n}", n=who.cover) if is_open else _("Cover")
        marks.append(Mark("cover", cover, _("Rolled against shots, and lost on moving.")))
    if who.this_turn.aimed:
        marks.append(Mark("aiming", _("Aiming"), _("+1 on a shot in this turn.")))
    return marks


def describe(conflict: Conflict, seat: Seat, who: Combatant) -> Json:
    known = known_fields(conflict, seat, who)
    if seat.commands(who) or not conflict.is_closed(who):
        known["current"] = {attribute: who.current(attribute) for attribute in ATTRIBUTES}
    return known


def tallies(conflict: Conflict, seat: Seat) -> list[Meter]:
    return []
