"""Zonedeck's own files: a room, a scene, a library or a sheet. None holds a seat or a token."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from app.rooms import history, keeping, library, pictures
from app.rooms.library import MOST_THINGS
from app.rooms.room import Room
from app.rooms.seats import Seat
from app.storage.belongings import MOST_PICTURES
from app.storage.formats import FILES
from app.storage.records import Belongings, Change, Position, Prepared, Saved, Thing
from engine.core.errors import Forbidden, Malformed, Rejection, validating
from engine.core.game import Game
from engine.core.log import Entry
from engine.core.model import Id, Json, Label, Model
from engine.core.scene import nobody_called
from engine.core.snapshot import Snapshot
from engine.core.text import _
from engine.core.view import check_whole
from engine.games import GAMES

Kind = Literal["room", "scene", "library", "sheet"]

DAMAGED = _("That file is damaged: its parts do not fit together.")


class FiledScene(Model):
    title: Label
    scene: Json


class FiledEntry(Model):
    entry: Entry
    undone: bool = False


class File(Model):
    """`zonedeck` is the format's version."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    zonedeck: int
    kind: Kind
    game: str
    title: Label | Literal[""] = ""
    snapshot: Json | None = None
    log: list[FiledEntry] = []
    scenes: Annotated[list[FiledScene], Field(max_length=keeping.MOST_SCENES)] = []
    library: Annotated[list[Thing], Field(max_length=MOST_THINGS)] = []
    sheets: list[Json] = []
    pictures: Annotated[dict[Id, bytes], Field(max_length=MOST_PICTURES)] = {}

    def as_bytes(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode()

    def check_game(self, game: Game[Any]) -> None:
        if self.game != game.id:
            raise Malformed(_("That file is for another game than this room's."))


# Exporting


async def of_room(room: Room, gm: Seat) -> File:
    """A prepared scene's file holds just that scene."""
    room.check_gm(gm)
    async with room.changing():
        if room.is_prepared:
            return await _filed(room, "scene", scenes=[_scene(room.saved)])
        entries = await asyncio.to_thread(room.store.entries, room.code)
        scenes = [await asyncio.to_thread(room.store.load, code) for code in room.saved.scenes]
        return await _filed(
            room,
            "room",
            title=room.saved.title,
            snapshot=_without_seats(room.snapshot).model_dump(mode="json"),
            log=[FiledEntry(entry=each.entry, undone=each.undone) for each in entries],
            scenes=[_scene(each) for each in scenes if each],
            library=_library(room),
        )


async def of_library(room: Room, gm: Seat) -> File:
    room.check_gm(gm)
    return await _filed(room, "library", library=_library(room))


async def of_sheet(room: Room, seat: Seat, who_id: str) -> File:
    rights, who = room.rights(seat), room.snapshot.scene[who_id]
    if not rights.sees(who):
        raise nobody_called(who_id)
    if not rights.commands(who):
        raise Forbidden(_("That is not yours to do. Ask the GM."))
    return await _filed(room, "sheet", sheets=[who.as_sheet() if rights.is_gm else who.as_sheet(who.SECRET)])


async def _filed(room: Room, kind: Kind, **parts: Any) -> File:
    file = File(zonedeck=FILES.version, kind=kind, game=room.game.id, **parts)
    mentions = file.model_dump_json(exclude={"log"})
    stored = await asyncio.to_thread(room.store.pictures, room.home.code)
    file.pictures = {key: webp for key, webp in stored.items() if key in mentions}
    return file


def _library(room: Room) -> list[Thing]:
    return [thing for _id, thing in sorted(room.home.saved.library.items())]


def _scene(saved: Saved) -> FiledScene:
    return FiledScene(title=saved.title, scene=saved.head.scene.model_dump(mode="json"))


def _without_seats(snapshot: Snapshot[Any]) -> Snapshot[Any]:
    action = snapshot.action and snapshot.action.model_copy(update={"seat": ""})
    queue = [each.model_copy(update={"seat": ""}) for each in snapshot.queue]
    return snapshot.model_copy(update={"action": action, "queue": queue, "undoable_by": None})


# Importing


def read(document: Json) -> File:
    version = document.get("zonedeck")
    if not isinstance(version, int) or version < 1:
        raise Malformed(_("That is not a file that Zonedeck has exported."))
    try:
        upgraded = FILES.upgraded(version, document)
    except (LookupError, TypeError, AttributeError):
        raise Malformed(DAMAGED) from None
    with validating():
        file = File.model_validate(upgraded)
    if file.game not in GAMES:
        raise Malformed(_("This room is for a game that needs a newer Zonedeck."))
    file.pictures = {key: pictures.from_a_file(key, webp) for key, webp in file.pictures.items()}
    return file


def beginning(file: File) -> Callable[[str], Change]:
    """The first change of a room that is made from its file, once it has a code."""
    if file.kind != "room" or file.snapshot is None:
        raise Malformed(_("That file is not a whole room. Open a room, and import it there."))
    game = GAMES[file.game]
    head, scenes = (
        _whole(game, file.snapshot),
        [Prepared(each.title, _whole(game, {"scene": each.scene})) for each in file.scenes],
    )
    things = library.with_room_for(
        None, [library.checked(game, each.kind, each.sheet) for each in file.library]
    )
    undone = {each.entry.id: True for each in file.log if each.undone}

    def first_change(code: str) -> Change:
        kept = Belongings(file.title, things, keeping.numbered(code, None, scenes), file.pictures)
        return Change(Position(), head, {0: head}, [each.entry for each in file.log], undone, belongings=kept)

    return first_change


async def take_in(room: Room, gm: Seat, file: File) -> None:
    """Add a file's scenes or library to a room."""
    room.check_gm(gm)
    file.check_game(room.game)
    if file.kind not in ("scene", "library"):
        raise Malformed(
            _("Only a scene or a library goes in this way. A room is imported on the front page.")
        )
    game, home = room.game, room.home
    scenes = [keeping.prepared(game, each.title, each.scene) for each in file.scenes]
    things = [library.checked(game, each.kind, each.sheet) for each in file.library]
    async with home.changing():
        codes, shelved = (
            keeping.numbered(home.code, home.saved, scenes),
            library.with_room_for(home.saved, things),
        )
        await home.commit(history.kept(home.saved, Belongings(None, shelved, codes, file.pictures)))


def _whole(game: Game[Any], stored: Json) -> Snapshot[Any]:
    """A snapshot from outside must be one that the screens can show."""
    with validating():
        snapshot = game.snapshot.model_validate(stored)
    try:
        check_whole(game, snapshot)
    except (Rejection, LookupError, ValueError, AttributeError, TypeError):
        raise Malformed(DAMAGED) from None
    return snapshot
