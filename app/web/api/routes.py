"""The JSON API, which has the same rights and the same secrets as the pages. docs/api.md describes it."""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel
from pydantic_core import from_json

from app.rooms import seating
from app.rooms.errors import NoSeat
from app.rooms.room import Room
from app.rooms.seats import JoinRequest, SeatRecord
from app.rooms.viewpoint import Viewpoint
from app.web.api.openapi import COMMAND, ERRORS, takes
from app.web.http import access
from app.web.http.errors import status_of
from engine.core.base.errors import Malformed, Rejection, validating
from engine.core.base.model import Id, Json, Model
from engine.core.base.text import _
from engine.core.views.as_json import entry_as_json, headline_of

M = TypeVar("M", bound=BaseModel)

router = APIRouter(prefix="/api", responses=ERRORS)


class NewRoom(Model):
    game: str
    options: Json = {}
    sample: bool = False
    password: str = ""


class Holder(Model):
    seat: Id | None


class Lock(Model):
    locked: bool


@dataclass(frozen=True)
class Caller:
    room: Room
    seat: SeatRecord


async def _caller(request: Request, code: str) -> Caller:
    room = await access.open_room(request, code)
    seat = await access.bearer_seat(request, room)
    if seat is None:
        raise NoSeat(_("Send a token of this room, as “Authorization: Bearer TOKEN”."))
    return Caller(room, seat)


Seated = Annotated[Caller, Depends(_caller)]


@router.post("/rooms", status_code=201, openapi_extra=takes(NewRoom, token=False))
async def create_room(request: Request) -> dict[str, str]:
    """Create a room. The answer has its `code` and the GM's `token`."""
    wanted = await _read(request, NewRoom)
    room, token = await access.create_room(
        request, wanted.password, wanted.game, wanted.options, wanted.sample
    )
    return {"code": room.code, "token": token}


@router.get("/rooms/{code}")
async def view_room(caller: Seated) -> JSONResponse:
    """The room as this seat may see it."""
    return _view(caller)


@router.delete("/rooms/{code}", status_code=204)
async def delete_room(request: Request, caller: Seated) -> None:
    """For the GM: delete the room and all that it holds, for good."""
    await access.host_of(request).lobby.delete(caller.room, caller.seat)


@router.post("/rooms/{code}/commands", openapi_extra=COMMAND)
async def give_command(request: Request, caller: Seated) -> JSONResponse:
    """Give a command. The answer is the view, once the command is stored."""
    await access.play(request, caller.room, caller.seat, await _read_json(request))
    return _view(caller)


@router.post("/rooms/{code}/odds", openapi_extra=COMMAND)
async def tell_odds(request: Request, caller: Seated) -> Json:
    """The chances of a command, as far as this seat may know them. It changes nothing."""
    odds = await access.odds(request, caller.room, caller.seat, await _read_json(request))
    return {"odds": {each.id: each.probability for each in odds.outcomes}, "estimate": odds.is_estimate}


@router.post("/rooms/{code}/seats", status_code=201, openapi_extra=takes(JoinRequest, token=False))
async def join_room(request: Request, code: str) -> dict[str, str]:
    """Take a seat. The answer has its `token`."""
    room = await access.open_room(request, code)
    guest = await _read(request, JoinRequest)
    return {"token": await access.join(request, room, guest.role, guest.name or "")}


@router.get("/rooms/{code}/seats")
async def list_seats(caller: Seated) -> Json:
    """For the GM: who has joined, and whether the room is locked."""
    return _roster(caller)


@router.post("/rooms/{code}/seats/{seat}/admit")
async def admit_seat(caller: Seated, seat: str) -> Json:
    """For the GM: let in a seat that is waiting."""
    await seating.admit(caller.room, caller.seat, seat)
    return _roster(caller)


@router.delete("/rooms/{code}/seats/{seat}")
async def remove_seat(caller: Seated, seat: str) -> Json:
    """For the GM: end a seat. Its token stops working, and its heroes are free."""
    await seating.remove(caller.room, caller.seat, seat)
    return _roster(caller)


@router.put("/rooms/{code}/claims/{who}", openapi_extra=takes(Holder))
async def hand_over(request: Request, caller: Seated, who: str) -> Json:
    """For the GM: give a hero to a player's seat, or to nobody."""
    await seating.hand_over(caller.room, caller.seat, who, (await _read(request, Holder)).seat)
    return _roster(caller)


@router.put("/rooms/{code}/lock", openapi_extra=takes(Lock))
async def lock_room(request: Request, caller: Seated) -> Json:
    """For the GM: stop or allow new seats."""
    await seating.set_locked(caller.room, caller.seat, (await _read(request, Lock)).locked)
    return _roster(caller)


def error_response(error: Rejection) -> Response:
    detail = f" ({error.fault.for_programs})" if error.fault and error.fault.for_programs else ""
    body = {"error": {"code": error.code, "message": error.text.worded() + detail}}
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, NoSeat) else None
    return JSONResponse(body, status_of(error), headers)


def _view(caller: Caller) -> JSONResponse:
    room, seat = caller.room, caller.seat
    seen = Viewpoint(room, seat)
    may = {"can_undo": room.can_undo(seat), "can_redo": room.can_redo(seat)}
    return JSONResponse(
        {
            "revision": room.revision,
            **seen.as_json(),
            "log": [
                entry_as_json(each.id, each.lines)
                | {
                    "headline": headline_of(each.stories),
                    "undone": each.undone,
                    "taken_back": each.taken_back,
                }
                for each in room.log(seat)
            ],
            "seat": _seat(seating.status(room, seat)) | may,
            **({"title": seen.title(), "scenes": seen.scenes()} if seat.role == "gm" else {}),
        }
    )


def _roster(caller: Caller) -> Json:
    seats = [
        _seat(each) | {"admitted": each.admitted, "connected": each.connected}
        for each in seating.roster(caller.room, caller.seat)
    ]
    return {"locked": caller.room.locked, "seats": seats}


def _seat(seat: seating.SeatStatus) -> Json:
    return {"id": seat.id, "role": seat.role, "name": seat.name, "claims": seat.claims}


async def _read(request: Request, model: type[M]) -> M:
    body = await _read_json(request)
    with validating():
        return model.model_validate(body)


async def _read_json(request: Request) -> Json:
    """Stricter than the standard library, which lets in NaN, half a character and any depth."""
    try:
        body = from_json(await request.body(), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(_("The body is not JSON: {problem}.", problem=str(error))) from None
    if not isinstance(body, dict):
        raise Malformed(_("The body must be a JSON object."))
    return body
