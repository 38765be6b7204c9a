"""The heroes on one phone, and those that it could have."""

from dataclasses import dataclass

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.viewpoint import Viewpoint
from app.web.player import joining
from engine.core.views.questions import Question
from engine.core.views.view import Token, View


@dataclass(frozen=True)
class OwnHeroes:
    """The characters on one phone. `me` is on the screen, and `called` is being asked or has the turn."""

    by_id: dict[str, Token]
    me: Token
    called: Token | None
    question: Question | None
    # Who shares the turn and can still act, once `me` cannot: a summoned ally, say.
    next_up: Token | None

    @property
    def all(self) -> list[Token]:
        return list(self.by_id.values())


def own_heroes(view: View, claims: list[str], chosen: str) -> OwnHeroes | None:
    mine = {who: view.tokens[who] for who in claims}
    if not mine:
        return None
    question = next((each for each in view.questions if each.mine), None)
    acting = next((token for token in mine.values() if token.acting), None)
    called = mine.get(question.who or "") if question else acting
    me = mine.get(chosen) or called or mine[claims[0]]
    waiting = [mine[each] for each in view.yet_to_act if each in mine and me.id not in view.yet_to_act]
    return OwnHeroes(mine, me, called, question, next(iter(waiting), None))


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
