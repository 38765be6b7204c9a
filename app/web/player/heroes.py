"""The heroes on one phone, and those that it could have."""

from dataclasses import dataclass

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.viewpoint import Viewpoint
from app.web.player import joining
from app.web.shared.turn_order import OrderLine, Wait, places_of, wait_of
from engine.core.views.view import Question, Token, View


@dataclass(frozen=True)
class OwnHeroes:
    """The characters on one phone. `me` is on the screen, and `called` is being asked or has the turn."""

    all: list[Token]
    me: Token
    places: tuple[OrderLine, ...]
    place: OrderLine | None
    wait: Wait | None
    called: Token | None
    question: Question | None

    def find(self, who: str) -> Token | None:
        return next((token for token in self.all if token.id == who), None)


def own_heroes(view: View, claims: list[str], chosen: str) -> OwnHeroes | None:
    mine = {who: view.tokens[who] for who in claims}
    if not mine:
        return None
    question = next((each for each in view.questions if each.mine), None)
    acting = next((token for token in mine.values() if token.acting), None)
    called = mine.get(question.who or "") if question else acting
    me = mine.get(chosen) or called or mine[claims[0]]
    places = places_of(view.order)
    place = next((each for each in places if me.id in each.ids), None)
    return OwnHeroes(list(mine.values()), me, places, place, wait_of(places, mine), called, question)


def other_heroes(room: Room, seat: SeatRecord, view: View) -> dict[str, object]:
    """The heroes that this phone can take, and those that it can ask for."""
    held = joining.held_heroes(room, view, but=room.claims_of(seat))
    is_asking = Viewpoint(room, seat).has_proposal(None)
    return {
        "free": joining.free_heroes(room, view),
        "held": held,
        "wants": seat.wants,
        "is_asking": is_asking,
    }
