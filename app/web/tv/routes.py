"""The TV's page, and how it gets a seat."""

from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.web.http import access, cookies
from app.web.http.errors import status_of
from app.web.push import live_page
from app.web.rendering.render import page
from app.web.shared import addresses
from app.web.tv.screen import screen
from engine.core.base.errors import Forbidden, Rejection
from engine.core.base.text import Text, _

# Only a browser that brings this back gets a seat. Another site's image, or a link preview, does not.
KNOCK = "zonedeck-knock"

router = APIRouter()


@router.get("/tv")
async def ask_for_code(request: Request, code: str = "") -> Response:
    letters = "".join(filter(str.isalnum, code))
    return RedirectResponse(f"/tv/{quote(letters)}", 303) if letters else _code_form(request)


@router.get("/tv/{code}")
async def take_seat(request: Request, code: str, knocked: bool = False) -> Response:
    """Apart from the page itself, so that a TV which the GM removes does not come back by reloading."""
    try:
        room = await access.open_room(request, code)
        response = RedirectResponse(f"/tv/{room.code}/table", 303)
        if await access.page_seat(request, room, "display"):
            return response
        if KNOCK in request.cookies:
            cookies.remember(request, response, room, "display", await access.join(request, room, "display"))
            response.delete_cookie(KNOCK, "/tv")
        elif knocked:
            raise Forbidden(
                _("This browser keeps no cookies, so it cannot keep a seat. Allow them, and try again.")
            )
        else:
            response = RedirectResponse(f"/tv/{room.code}?knocked=1", 303)
            response.set_cookie(KNOCK, "1", 60, path="/tv", httponly=True, samesite="lax")
    except Rejection as rejection:
        return _code_form(request, code, rejection.text, status_of(rejection))
    return response


@router.get("/tv/{code}/table")
async def show_table(request: Request, code: str) -> Response:
    room = await access.open_room(request, code)
    seat = await access.page_seat(request, room, "display")
    if seat is None:
        return _code_form(request, room.code, _("This screen is not in the room. Enter the code to join."))
    address = addresses.table_url(request)
    return await live_page.first_load(request, "tv/page.html", room, seat, screen, address=address)


def _code_form(request: Request, code: str = "", problem: Text | None = None, status: int = 200) -> Response:
    return page(request, "tv/code.html", status, code=code, problem=problem)


live_page.add_routes(router, "/tv/{code}/table", "display", screen)
