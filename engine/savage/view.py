"""What each seat may know of a combatant."""

from engine.core.model import Json
from engine.core.pieces import Mark, Meter, Status
from engine.core.seat import Seat
from engine.core.text import _
from engine.savage.fight import Fight, most_wounds
from engine.savage.sheet import Combatant
from engine.savage.terms import CONDITIONS, COVERS, Condition

IN_PLAIN_SIGHT = {"wild_card", "object", "wounds", "fatigue", "card", "cover"}


def conditions(who: Combatant) -> list[Condition]:
    """With those that are only implied."""
    return [condition for condition in CONDITIONS if who.has(condition)]


def status(fight: Fight, seat: Seat, who: Combatant) -> Status:
    marks = [CONDITIONS[condition] for condition in conditions(who)]
    if who.has("dying") or who.has("unconscious") or who.has("dead"):
        marks.remove(CONDITIONS["incapacitated"])
    if who.cover != "none":
        marks.append(Mark("cover", COVERS[who.cover], _("Harder to shoot, until they leave the zone.")))
    if who.this_round.ran:
        marks.append(Mark("running", _("Running"), _("−2 on trait rolls for having run this round.")))

    meters = []
    is_open = seat.is_gm or not fight.is_closed(who)
    if who.wild_card or who.wounds or (is_open and most_wounds(who)):
        most = most_wounds(who) if is_open else max(3, who.wounds)
        meters.append(Meter("wounds", _("Wounds"), who.wounds, most, on_map=True))
    if who.fatigue:
        meters.append(Meter("fatigue", _("Fatigue"), who.fatigue, fight.options.fatigue_limit, on_map=True))
    if (seat.is_gm or who.is_hero) and (who.wild_card or who.bennies):
        meters.append(Meter("bennies", _("Bennies"), who.bennies))
    return Status(tuple(marks), tuple(meters), major=who.wild_card, down=who.is_down)


def describe(fight: Fight, seat: Seat, who: Combatant) -> Json:
    numbers = {"parry": who.known_parry, "toughness": who.known_toughness}
    if seat.is_gm:
        known = who.model_dump(mode="json") | numbers
    elif seat.plays(who):
        known = who.model_dump(mode="json", exclude={*who.SECRET, "last_target", "follows"}) | numbers
    else:
        known = who.model_dump(mode="json", include=IN_PLAIN_SIGHT | ({"bennies"} if who.is_hero else set()))
        known |= {} if fight.is_closed(who) else numbers
    return known | {"conditions": conditions(who)}


def tallies(fight: Fight, seat: Seat) -> list[Meter]:
    if not seat.is_gm:
        return []
    deck = [Meter("deck", _("Cards in the deck"), len(fight.deck))] if fight.options.cards == "dealt" else []
    return [Meter("gm_bennies", _("GM's Bennies"), fight.gm_bennies), *deck]
