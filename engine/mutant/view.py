"""What each seat may know of a character."""

from engine.core.model import Json
from engine.core.pieces import Mark, Meter, Status
from engine.core.seat import Seat
from engine.core.text import _
from engine.mutant.conflict import Conflict
from engine.mutant.sheet import Combatant
from engine.mutant.terms import ATTRIBUTES, CONDITIONS, LOWERS, TRAUMAS

IN_PLAIN_SIGHT = {"trauma", "conditions", "initiative"}
# Whom these name may since have been hidden.
NAMES_OTHERS = {"last_target", "last_talked_to", "healers"}


def status(conflict: Conflict, seat: Seat, who: Combatant) -> Status:
    """A foe's trauma can be seen, but not how much more it can take."""
    is_open = seat.commands(who) or not conflict.is_closed(who)
    marks = [mark for condition, mark in CONDITIONS.items() if who.has(condition)]
    if who.cover:
        cover = _("Cover {n}", n=who.cover) if is_open else _("Cover")
        marks.append(Mark("cover", cover, _("Rolled against shots, and lost on moving.")))
    if who.this_turn.aimed:
        marks.append(Mark("aiming", _("Aiming"), _("+1 on a shot in this turn.")))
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
    if who.mutant and (who.mp or who.mutations or who.is_hero):
        meters.append(Meter("mp", _("Mutation Points"), who.mp, on_map=True))
    return Status(tuple(marks), (*meters, *suffered), major=who.is_hero, down=who.is_down)


def describe(conflict: Conflict, seat: Seat, who: Combatant) -> Json:
    current = {"current": {attribute: who.current(attribute) for attribute in ATTRIBUTES}}
    if seat.is_gm:
        return who.model_dump(mode="json") | current
    if seat.plays(who):
        return who.model_dump(mode="json", exclude={*who.SECRET, *NAMES_OTHERS}) | current
    if conflict.is_closed(who):
        return who.model_dump(mode="json", include=IN_PLAIN_SIGHT)
    return (
        who.model_dump(mode="json", include={*IN_PLAIN_SIGHT, "attributes", "mp", "armor", "cover"}) | current
    )


def tallies(conflict: Conflict, seat: Seat) -> list[Meter]:
    return []
