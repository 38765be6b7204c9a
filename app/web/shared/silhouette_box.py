"""The search box of silhouettes. A page asks for it only when someone opens it."""

from fastapi import APIRouter, Request, Response

from app.web.map.silhouettes import SILHOUETTES
from app.web.rendering.render import page

router = APIRouter()


@router.get("/silhouettes")
async def search_box(request: Request) -> Response:
    return page(request, "parts/silhouette_box.html", silhouettes=SILHOUETTES.values())
