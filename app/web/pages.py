"""Every page's routes, and the page that says what went wrong."""

from fastapi import APIRouter, Request, Response

from app.web import front_page
from app.web.files import uploads
from app.web.gm import log_routes, rehearsal_routes
from app.web.gm import routes as gm
from app.web.gm.map_editor import routes as map_editor
from app.web.player import routes as player
from app.web.rendering.render import page
from app.web.shared import addresses, private_links, silhouette_box
from app.web.tv import routes as tv
from engine.core.base.text import Text

SCREENS = (
    front_page,
    addresses,
    private_links,
    silhouette_box,
    gm,
    log_routes,
    rehearsal_routes,
    map_editor,
    player,
    tv,
    uploads,
)

router = APIRouter(include_in_schema=False)
for screen in SCREENS:
    router.include_router(screen.router)


def error_page(request: Request, status: int, text: Text) -> Response:
    return page(request, "error.html", status, text=text)
