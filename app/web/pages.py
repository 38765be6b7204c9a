"""Every page's routes, and the page that says what went wrong."""

from fastapi import APIRouter, Request, Response

from app.web import addresses, front, gm, gm_history, gm_rehearsal, player, private_links, tv, uploads
from app.web.render import page
from engine.core.text import Text

SCREENS = (front, addresses, private_links, gm, gm_history, gm_rehearsal, player, tv, uploads)

router = APIRouter(include_in_schema=False)
for screen in SCREENS:
    router.include_router(screen.router)


def error_page(request: Request, status: int, text: Text) -> Response:
    return page(request, "error.html", status, text=text)
