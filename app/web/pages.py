"""Every page's routes, and the page that says what went wrong."""

from fastapi import APIRouter, Request, Response

from app.web import front, gm, player, tv
from app.web.render import page
from engine.core.text import Text

router = APIRouter(include_in_schema=False)
for screen in (front, gm, player, tv):
    router.include_router(screen.router)


def error_page(request: Request, status: int, text: Text) -> Response:
    return page(request, "error.html", status, text=text)
