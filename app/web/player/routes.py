"""A phone's page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.web.http import access, cookies
from app.web.player import joining
from app.web.player.screen import screen
from app.web.push import live_page
from app.web.rendering.render import page

router = APIRouter()
router.include_router(joining.router)


@router.get("/play/{code}")
async def player_page(request: Request, code: str) -> Response:
    room = await access.open_room(request, code)
    seat = await access.page_seat(request, room, "player")
    if seat is None and cookies.token_of(request, room, "player"):
        return page(request, "player/removed.html", status=403, code=room.code, game_id=room.game.id)
    if seat is None:
        return RedirectResponse(f"/j/{room.code}", 303)
    was_taken = "taken" in request.query_params and not room.claims_of(seat)
    return await live_page.first_load(request, "player/page.html", room, seat, screen, was_taken=was_taken)


live_page.add_routes(router, "/play/{code}", "player", screen)
