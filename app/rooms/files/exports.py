"""Writing Zonedeck's own files. The file worker does it a piece at a time, so a log can be of any length."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy import URL

from app.rooms.files.imports import File, FiledEntry, FiledScene, Kind
from app.storage.bulk.archive import Archive, open_archive
from app.storage.formats.versions import FILES
from app.storage.records import LibraryThing, RoomState, ShownEntry
from engine.core.base.model import Json
from engine.core.play.snapshot import Snapshot


def write_room(path: Path, database: URL, code: str) -> None:
    with open_archive(database) as archive:
        room = archive.room(code)
        snapshot = _without_seats(room.head).model_dump(mode="json")
        _write(
            path,
            archive,
            code,
            _opening(room.game.id, "room", title=room.title, snapshot=snapshot),
            log=(FiledEntry(entry=each.entry, undone=each.undone) for each in archive.entries(code)),
            scenes=(_scene(archive.room(each)) for each in room.scenes),
            library=_library(room),
        )


def write_scene(path: Path, database: URL, home: str, code: str) -> None:
    with open_archive(database) as archive:
        scene = archive.room(code)
        _write(path, archive, home, _opening(scene.game.id, "scene"), scenes=[_scene(scene)])


def write_library(path: Path, database: URL, home: str) -> None:
    with open_archive(database) as archive:
        room = archive.room(home)
        _write(path, archive, home, _opening(room.game.id, "library"), library=_library(room))


def write_sheet(path: Path, database: URL, home: str, game_id: str, sheet: Json) -> None:
    with open_archive(database) as archive:
        _write(path, archive, home, _opening(game_id, "sheet", sheets=[sheet]))


def whole_log(archive: Archive, code: str, is_public: bool) -> Iterator[ShownEntry]:
    """As the players may read it, or else as the GM may."""
    scene = archive.room(code).head.scene
    masks = scene.masks
    told = (each.told() for each in archive.entries(code))
    return (each.for_players(scene, masks) if is_public else each.for_gm(scene) for each in told)


def _opening(game_id: str, kind: Kind, **parts: Any) -> File:
    return File(zonedeck=FILES.version, kind=kind, game=game_id, **parts)


def _write(path: Path, archive: Archive, home: str, opening: File, **lists: Iterable[BaseModel]) -> None:
    """The bytes that `File.as_bytes` would give, with the pictures that anything but the log mentions."""
    stored, mentioned = archive.picture_ids(home), set[str]()

    def dumped(part: BaseModel) -> bytes:
        text = part.model_dump_json(exclude_defaults=True)
        if not isinstance(part, FiledEntry):
            mentioned.update(key for key in stored if key in text)
        return text.encode()

    with path.open("wb") as file:
        file.write(dumped(opening).removesuffix(b"}"))
        for name, parts in lists.items():
            file.writelines(_field(name, b"[]", map(dumped, parts)))
        pictures = (
            to_json(key) + b":" + to_json(archive.picture(home, key), bytes_mode="base64")
            for key in sorted(mentioned)
        )
        file.writelines(_field("pictures", b"{}", pictures))
        file.write(b"}")


def _field(name: str, brackets: bytes, members: Iterator[bytes]) -> Iterator[bytes]:
    """An empty one is left out."""
    if first := next(members, None):
        yield b"," + to_json(name) + b":" + brackets[:1] + first
        yield from (b"," + each for each in members)
        yield brackets[1:]


def _library(room: RoomState) -> list[LibraryThing]:
    return [thing for _id, thing in sorted(room.library.items())]


def _scene(saved: RoomState) -> FiledScene:
    return FiledScene(title=saved.title, scene=saved.head.scene.model_dump(mode="json"))


def _without_seats(snapshot: Snapshot[Any]) -> Snapshot[Any]:
    action, covered = (
        each and each.model_copy(update={"seat": ""}) for each in (snapshot.action, snapshot.covered)
    )
    queue = [each.model_copy(update={"seat": ""}) for each in snapshot.queue]
    proposals = [each.model_copy(update={"seat": ""}) for each in snapshot.proposals]
    return snapshot.model_copy(
        update={
            "action": action,
            "covered": covered,
            "queue": queue,
            "proposals": proposals,
            "undoable_by": None,
        }
    )
