"""The address that the QR code holds. A GM who is on localhost picks it among the machine's own."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from starlette.requests import HTTPConnection

from app.network import server_urls
from app.web.http import access, cookies

COOKIE = "zonedeck-address"
ONLY_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")

router = APIRouter()


def choices(conn: HTTPConnection) -> list[str]:
    """The best first. A browser that came from elsewhere has shown which one works."""
    settings = access.host_of(conn).settings
    if settings.public_url or conn.url.hostname in ONLY_THIS_MACHINE:
        return server_urls(settings)
    return [f"{'https' if conn.url.is_secure else 'http'}://{conn.url.netloc}"]


def table_url(conn: HTTPConnection) -> str:
    """A choice lapses on a network where the machine has no such address."""
    urls = choices(conn)
    return next((url for url in urls if url == conn.cookies.get(COOKIE)), urls[0])


@router.post("/address", status_code=204)
async def choose(request: Request, response: Response, url: Annotated[str, Form()]) -> None:
    if url in choices(request):
        cookies.keep(request, response, COOKIE, url)
