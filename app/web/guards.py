"""What every request passes through: no cross-site writes, no huge bodies, and strict headers."""

from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from app.web.errors import TooLarge
from engine.core.errors import Forbidden, Rejection
from engine.core.text import _

MOST_BODY_BYTES = 1024 * 1024
MOST_SOCKET_MESSAGE_BYTES = 4096  # pages only listen
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guards:
    def __init__(
        self, app: ASGIApp, refuse: Callable[[Request, Rejection], Response], public_url: str | None
    ) -> None:
        self._app = app
        self._refuse = refuse
        self._public_host = urlsplit(public_url).netloc if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._guard(Request(scope, receive), _with_headers(send, scope["path"]))
        elif scope["type"] == "websocket" and self._is_cross_site(Headers(scope=scope)):
            await WebSocketClose()(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _guard(self, request: Request, send: Send) -> None:
        try:
            if request.method not in SAFE_METHODS and self._is_cross_site(request.headers):
                raise Forbidden(_("That came from another site, so it was ignored."))
            body = await _limited_body(request)
        except Rejection as rejection:
            await self._refuse(request, rejection)(request.scope, request.receive, send)
        except ClientDisconnect:
            return
        else:
            await self._app(request.scope, _replaying(body, request.receive), send)

    def _is_cross_site(self, headers: Headers) -> bool:
        """Browsers send Sec-Fetch-Site only over HTTPS, and programs send neither header."""
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        origin = headers.get("origin")
        return origin is not None and origin.partition("://")[2] not in (
            headers.get("host"),
            self._public_host,
        )


async def _limited_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_BODY_BYTES:
            raise TooLarge(_("That is too large. The limit is {limit} KB.", limit=MOST_BODY_BYTES // 1024))
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _with_headers(send: Send, path: str) -> Send:
    async def add_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(HEADERS)
            headers.setdefault("Cache-Control", "no-cache" if path.startswith("/static/") else "no-store")
        await send(message)

    return add_headers
