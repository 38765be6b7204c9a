"""A phone's page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.web import access, joining, live
from app.web.player_screen import screen

router = APIRouter()
router.include_router(joining.router)


@router.get("/play/{code}")
async def player_page(request: Request, code: str) -> Response:
    room = await access.open_room(request, code)
    seat = await access.page_seat(request, room, "player")
    if seat is None:
        return RedirectResponse(f"/j/{room.code}", 303)
    was_taken = "taken" in request.query_params and not room.claims_of(seat)
    return await live.first_load(request, "player/page.html", room, seat, screen, was_taken=was_taken)


live.add_routes(router, "/play/{code}", "player", screen)
