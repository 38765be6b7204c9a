"""Live pages: the first load, the socket that pushes what changed, and the route that takes commands."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import anyio
from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect, status
from fastapi.responses import PlainTextResponse
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocketState

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.web.http import access, cookies
from app.web.http.errors import status_of
from app.web.push.focus import Focus, Submission
from app.web.push.mirror import Mirror
from app.web.rendering.language import language_of
from app.web.rendering.render import Part, page
from engine.core.base.errors import Forbidden, Refusal, Rejection, validating
from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.state.seat import Role

# Each part goes into the element that has its name for an id.
Screen = Callable[[Room, SeatRecord, Focus], dict[str, Part]]

HEARTBEAT = "ping"
# On this close code a page reloads: to learn what has become of its seat, or to get a new release's scripts.
RELOAD = 4403

logger = logging.getLogger(__name__)


async def first_load(
    request: Request, template: str, room: Room, seat: SeatRecord, screen: Screen, **context: object
) -> Response:
    parts = {name: part.render(language_of(request)) for name, part in screen(room, seat, Focus()).items()}
    here = {
        "code": room.home.code,
        "game_id": room.game.id,
        "revision": room.revision,
        "path": request.url.path,
        "release": request.app.version,
    }
    response = page(request, template, 200, parts=parts, **here | context)
    await cookies.drop_old(request, response, room)
    return response


def add_routes(router: APIRouter, path: str, role: Role, screen: Screen) -> None:
    """The page's own role decides the audience, whatever other cookies the browser holds."""

    @router.websocket(f"{path}/live")
    async def live(socket: WebSocket, code: str, release: str = "") -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            if release == socket.app.version:
                await _serve(socket, code, role, screen)
            else:
                await socket.close(RELOAD)

    @router.post(f"{path}/command", include_in_schema=False)
    async def command(request: Request, code: str) -> Response:
        async def play() -> None:
            room, seat = await seated(request, code, role)
            given = await read_command(request)
            await access.play(request, room, seat, given, request.headers.get("Idempotency-Key"))

        return await answer(play(), request)

    @router.post(f"{path}/odds", include_in_schema=False)
    async def odds(request: Request, code: str) -> Response:
        room, seat = await seated(request, code, role)
        with suppress(Refusal):
            return page(
                request,
                "parts/odds.html",
                odds=await access.odds(request, room, seat, await read_command(request)),
            )
        return Response(status_code=status.HTTP_204_NO_CONTENT)


async def seated(connection: Request | WebSocket, code: str, role: Role) -> tuple[Room, SeatRecord]:
    room = await access.open_room(connection, code)
    seat = await access.page_seat(connection, room, role)
    if seat is None:
        raise Forbidden(_("This browser has no seat in the room. Reload the page to join again."))
    return room, seat


async def read_command(request: Request) -> Json:
    with validating():
        return Submission.model_validate_json(await request.body()).as_sent()


async def answer(work: Awaitable[object], request: Request) -> Response:
    """Success needs no body, because the socket brings the news. A refusal is a sentence for the toast."""
    try:
        await work
    except Rejection as rejection:
        return refusal(request, rejection)
    return Response(status_code=status.HTTP_204_NO_CONTENT)


def refusal(request: Request, rejection: Rejection) -> Response:
    return PlainTextResponse(rejection.text.worded(language_of(request).translations), status_of(rejection))


async def _serve(socket: WebSocket, code: str, role: Role, screen: Screen) -> None:
    try:
        room, seat = await seated(socket, code, role)
    except Rejection as rejection:
        is_passing = status_of(rejection) == status.HTTP_429_TOO_MANY_REQUESTS
        await socket.close(status.WS_1013_TRY_AGAIN_LATER if is_passing else RELOAD)
    else:
        await _Client(socket, room, seat, screen).run()


class _Garbled(Exception):
    """The page sent something that is neither a heartbeat nor a focus."""


class _Client:
    """One open page."""

    def __init__(self, socket: WebSocket, room: Room, seat: SeatRecord, screen: Screen) -> None:
        self.socket = socket
        self.room = room
        self.seat = seat
        self.screen = screen
        self.focus = Focus()
        self.mirror = Mirror(language_of(socket), socket.query_params.getlist("loaded"))
        self.pushing = asyncio.Lock()

    async def run(self) -> None:
        try:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._watch)
                await self._listen()
        except* WebSocketDisconnect:
            pass
        except* Rejection:
            await self.socket.close(RELOAD)
        except* _Garbled:
            await self.socket.close(status.WS_1012_SERVICE_RESTART)

    async def _watch(self) -> None:
        with self.room.watching(self.seat) as changes:
            async for self.seat in changes:
                await self._push()

    async def _listen(self) -> None:
        while True:
            try:
                message = await self.socket.receive_text()
                focus = None if message == HEARTBEAT else Focus.model_validate_json(message)
            except (ValidationError, KeyError) as error:  # a binary message is a KeyError to Starlette
                raise _Garbled from error
            if focus:
                self.focus = focus.model_copy(update={"language": language_of(self.socket).code})
                await self._push()
            else:
                await self._send({})

    async def _push(self) -> None:
        """Rendered only when the socket is free, so a slow client gets the newest view and no backlog."""
        async with self.pushing:
            await self._send(self._news())

    async def _send(self, message: dict[str, object]) -> None:
        """The other task may just have found that the page is gone."""
        if self.socket.application_state is WebSocketState.DISCONNECTED:
            raise WebSocketDisconnect
        await self.socket.send_text(to_json(message).decode())

    def _news(self) -> dict[str, object]:
        """A page that cannot be drawn is told so, and is drawn afresh at the next change."""
        try:
            changed = self.mirror.show(self.screen(self.room, self.seat, self.focus))
        except Rejection:
            raise
        except Exception:
            logger.exception("A %s's page could not be drawn.", self.seat.role)
            self.mirror = Mirror(language_of(self.socket))  # it may count parts as sent that never were
            return {"failed": True}
        return {"parts": changed, "revision": self.room.revision, "serial": self.focus.serial}
