"""The GM's routes: the page, and the two things that it sends which are not commands of the game."""

from collections.abc import Mapping
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.rooms import seating
from app.rooms.errors import NoSuchRoom
from app.rooms.viewpoint import Viewpoint
from app.web.gm.screen import screen
from app.web.http import access
from app.web.push import live_page
from app.web.shared import addresses, private_links
from engine.core.base.errors import Rejection, validating
from engine.core.base.model import Id, Ids, Json, Model
from engine.core.ui.widgets import Button
from engine.core.views.view import Token

router = APIRouter()
live_page.add_routes(router, "/gm/{code}", "gm", screen)


class Drop(Model):
    """A token let go over a zone. It goes alone, unless its `stack` and its group come `together` with it."""

    who: Id
    zone: Id
    stack: Ids = []
    together: bool = False
    revision: int | None = None

    def as_command(self, move: Button | None, tokens: Mapping[str, Token]) -> Json:
        mates = self._mates(tokens) if self.together else []
        along = [each for each in dict.fromkeys([*self.stack, *mates]) if self.together and each != self.who]
        if along and move and move.command.get("together") and not move.is_firm and set(along) <= set(mates):
            return move.command | {"force": bool(move.why_not)}
        if along:
            return {"do": "place", "who": self.who, "zone": self.zone, "along": along}
        if move and not move.why_not:
            return {field: value for field, value in move.command.items() if field != "together"}
        return {"do": "edit", "who": self.who, "set": {"zone": self.zone}}

    def _mates(self, tokens: Mapping[str, Token]) -> list[str]:
        """Those of its group who stand in its zone."""
        first = tokens.get(self.who)
        if not (first and first.group):
            return []
        group = (each for each in tokens.values() if each.group == first.group)
        return [each.id for each in group if each.zone == first.zone and not each.down]


class SeatCommand(Model):
    do: Literal["admit", "remove_seat", "hand_over", "keep_hero", "lock", "unlock"]
    seat: str = ""
    who: str = ""
    revision: int | None = None


@router.get("/gm/{code}")
async def gm_page(request: Request, code: str) -> Response:
    try:
        room = await access.open_room(request, code)
    except NoSuchRoom:
        home, is_a_scene, _scene = code.partition("-")
        if not (is_a_scene and home.isalpha()):
            raise
        return RedirectResponse(request.app.url_path_for("gm_page", code=home), 303)
    seat = await access.page_seat(request, room, "gm")
    if seat is None and private_links.is_the_host(request):
        return private_links.as_gm(request, room, await seating.seat_the_host(room))
    if seat is None:
        raise private_links.no_way_in(room)
    links = {
        "here": room.code,
        "table_url": addresses.table_url(request),
        "table_urls": addresses.choices(request),
        "gm_link": private_links.gm_link(request, room),
    }
    return await live_page.first_load(request, "gm/page.html", room, seat, screen, **links)


@router.post("/gm/{code}/drop")
async def drop_token(request: Request, code: str) -> Response:
    """A drop is a move where the rules allow one, and otherwise the GM's correction."""

    async def drop() -> None:
        room, seat = await live_page.seated(request, code, "gm")
        with validating():
            dropped = Drop.model_validate(await live_page.read_command(request))
        move = Viewpoint(room, seat).moves(dropped.who).get(dropped.zone)
        try:
            await access.play(request, room, seat, dropped.as_command(move, room.look(seat).tokens))
        except Rejection:
            # A repeat finds the token moved, so its command is not the one on the receipt.
            if not await room.has_carried_out(seat, request.headers.get("Idempotency-Key")):
                raise

    return await live_page.answer(drop(), request)


@router.post("/gm/{code}/delete")
async def delete_room(request: Request, code: str) -> Response:
    room, gm = await live_page.seated(request, code, "gm")
    await access.host_of(request).lobby.delete(room, gm)
    return RedirectResponse("/", 303)


@router.post("/gm/{code}/seats")
async def manage_seats(request: Request, code: str) -> Response:
    async def manage() -> None:
        room, gm = await live_page.seated(request, code, "gm")
        with validating():
            asked = SeatCommand.model_validate(await live_page.read_command(request))
        match asked.do:
            case "admit":
                await seating.admit(room, gm, asked.seat)
            case "remove_seat":
                await seating.remove(room, gm, asked.seat)
            case "hand_over":
                await seating.hand_over(room, gm, asked.who, asked.seat or None)
            case "keep_hero":
                await seating.turn_down(room, gm, asked.seat)
            case "lock" | "unlock":
                await seating.set_locked(room, gm, asked.do == "lock")

    return await live_page.answer(manage(), request)
