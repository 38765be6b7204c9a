"""What every request passes: no strange names, cross-site writes or huge bodies, and strict headers."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from app.importers.jobs import with_way_out
from app.network import is_served, own_names
from app.settings import Settings
from app.web.http.errors import BodyTooLarge, WrongHost
from engine.core.base.errors import Forbidden, Rejection
from engine.core.base.text import _

MEGABYTE = 1024 * 1024
MOST_BODY_BYTES = MEGABYTE
# By the last step of the address.
MOST_UPLOAD_BYTES = {
    "imports": 20 * MEGABYTE,
    "files": 50 * MEGABYTE,
    "pictures": 20 * MEGABYTE,
    "map-pictures": 64 * MEGABYTE,
    "room-files": 20 * MEGABYTE,
}
MOST_SOCKET_MESSAGE_BYTES = 64 * 1024  # pages send only their choices
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
STRANGE_NAME = _(
    "This server does not answer to that name. Use the address that it printed, "
    "or have its host set ZONEDECK_PUBLIC_URL."
)

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}
# All that a policy can name. It has no way to write an IPv6 address.
PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")


class Guards:
    def __init__(
        self, app: ASGIApp, refuse: Callable[[Request, Rejection], Response], settings: Settings
    ) -> None:
        self._app = app
        self._refuse = refuse
        self._names = own_names(settings)
        self._public_host = urlsplit(settings.public_url).netloc if settings.public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            request = Request(scope, receive)
            await self._guard(request, _with_headers(send, scope["path"], self._policy(request)))
        elif scope["type"] == "websocket" and not self._may_listen(Headers(scope=scope)):
            await WebSocketClose()(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _guard(self, request: Request, send: Send) -> None:
        try:
            if not self._is_served(request.headers):
                raise WrongHost(STRANGE_NAME)
            if request.method not in SAFE_METHODS and self._is_cross_site(request.headers):
                raise Forbidden(_("That came from another site, so it was ignored."))
            limited = _limited(request)
        except Rejection as rejection:
            await self._refuse(request, rejection)(request.scope, request.receive, send)
        else:
            await self._app(request.scope, limited, send)

    def _policy(self, request: Request) -> str:
        """To an old TV, 'self' does not cover the page's own socket, so that is named."""
        if not (request.scope["path"].startswith("/tv/") and self._is_served(request.headers)):
            return POLICY
        hosts = dict.fromkeys((request.headers.get("host"), self._public_host))
        sockets = [f"ws://{host} wss://{host}" for host in hosts if host and PLAIN_HOST.fullmatch(host)]
        return " ".join([f"{POLICY}; connect-src 'self'", *sockets])

    def _may_listen(self, headers: Headers) -> bool:
        return self._is_served(headers) and not self._is_cross_site(headers)

    def _is_served(self, headers: Headers) -> bool:
        """No browser leaves Host out, but a load balancer's health check may."""
        return is_served(headers.get("host", "localhost"), self._names)

    def _is_cross_site(self, headers: Headers) -> bool:
        """Browsers send Sec-Fetch-Site only over HTTPS, and programs send neither header."""
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        origin = headers.get("origin")
        return origin is not None and origin.partition("://")[2] not in (
            headers.get("host"),
            self._public_host,
        )


def too_large(kind: str) -> BodyTooLarge:
    limit = MOST_UPLOAD_BYTES.get(kind, MOST_BODY_BYTES)
    problem = _("That is too large. The limit is {limit} MB.", limit=limit // MEGABYTE)
    return BodyTooLarge(with_way_out(problem) if kind == "room-files" else problem)


def _limited(request: Request) -> Receive:
    """Nothing is read until a route asks, so a large body from someone with no seat is never held."""
    kind = request.url.path.rpartition("/")[2]
    limit = MOST_UPLOAD_BYTES.get(kind, MOST_BODY_BYTES)
    announced, read = request.headers.get("content-length", ""), 0
    if announced.isdecimal() and (len(announced) > 12 or int(announced) > limit):
        raise too_large(kind)

    async def receive() -> Message:
        nonlocal read
        message = await request.receive()
        if (read := read + len(message.get("body", b""))) > limit:
            raise too_large(kind)
        return message

    return receive


def _caching(path: str, status: int) -> str:
    if path.startswith("/static/tiles/") and status < 400:  # their addresses change with them
        return "public, max-age=31536000, immutable"
    return "no-cache" if path.startswith("/static/") else "no-store"


def _with_headers(send: Send, path: str, policy: str) -> Send:
    async def add_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(HEADERS | {"Content-Security-Policy": policy})
            headers.setdefault("Cache-Control", _caching(path, message["status"]))
        await send(message)

    return add_headers
