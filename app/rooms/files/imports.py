"""Zonedeck's own files: a room, a scene, a library or a sheet. None holds a seat or a token."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from anyio import to_thread
from pydantic import ConfigDict, Field

from app.rooms.commands import campaign, history, library
from app.rooms.commands.library import MOST_THINGS
from app.rooms.pictures import stored
from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.storage.bulk.importing import ImportedRoom, StoredScene, packed
from app.storage.formats.versions import FILES
from app.storage.records import CampaignChange, LibraryThing, Prepared
from app.storage.rows import campaign_rows, log
from app.storage.rows.picture_rows import MOST_PICTURES
from engine.core.base.errors import Malformed, Rejection, validating
from engine.core.base.model import Id, Json, Label, Model
from engine.core.base.text import _
from engine.core.game import Game
from engine.core.play.log import Entry
from engine.core.play.snapshot import Snapshot
from engine.core.state.scene import Scene
from engine.core.views.view import check_whole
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
    scenes: Annotated[list[FiledScene], Field(max_length=campaign.MOST_SCENES)] = []
    library: Annotated[list[LibraryThing], Field(max_length=MOST_THINGS)] = []
    sheets: list[Json] = []
    pictures: Annotated[dict[Id, bytes], Field(max_length=MOST_PICTURES)] = {}

    def as_bytes(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode()

    def check_game(self, game: Game[Any]) -> None:
        if self.game != game.id:
            raise Malformed(_("That file is for another game than this room's."))


@dataclass(frozen=True)
class Addition:
    """What a scene's or a library's file adds to a room, once it is checked. A scene has its title."""

    scenes: list[tuple[str, Scene[Any]]]
    things: list[LibraryThing]
    pictures: Mapping[str, bytes]


def read(document: Json) -> File:
    """All but its log, which is too long to be held as models."""
    version = document.get("zonedeck")
    if not isinstance(version, int) or version < 1:
        raise Malformed(_("That is not a file that Zonedeck has exported."))
    upgraded = _upgraded(version, document | {"log": []})
    with validating():
        file = File.model_validate(upgraded)
    if file.game not in GAMES:
        raise Malformed(_("This room is for a game that needs a newer Zonedeck."))
    file.pictures = {key: stored.from_a_file(key, webp) for key, webp in file.pictures.items()}
    return file


def arrival(document: Json) -> ImportedRoom:
    """A whole room. This uses up the document's log."""
    file = read(document)
    if file.kind != "room" or file.snapshot is None:
        raise Malformed(_("That file is not a whole room. Open a room, and import it there."))
    game = GAMES[file.game]
    table = StoredScene.of(file.title, _whole(game, file.snapshot))
    scenes = [Prepared(each.title, _whole(game, {"scene": each.scene})) for each in file.scenes]
    things = library.with_room_for(None, _things(file))
    entries = {each.entry.id: log.as_row(each.entry, each.undone) for each in _drained_log(document)}
    return ImportedRoom(
        game.id,
        table,
        {
            end: StoredScene.of(each.title, each.snapshot)
            for end, each in campaign.numbered("", None, scenes).items()
        },
        packed(entries.values()),
        packed(campaign_rows.as_row(key, thing) for key, thing in things.items()),
        packed({"id": key, "webp": webp} for key, webp in file.pictures.items()),
    )


def addition(file: File) -> Addition:
    if file.kind not in ("scene", "library"):
        raise Malformed(
            _("Only a scene or a library goes in this way. A room is imported on the front page.")
        )
    if len(file.scenes) > 1:  # they would be stored in one long transaction, and no export has several
        raise Malformed(_("A scene's file can hold only one scene."))
    scenes = [campaign.prepared(GAMES[file.game], each.title, each.scene) for each in file.scenes]
    return Addition([(each.title, each.snapshot.scene) for each in scenes], _things(file), file.pictures)


async def take_in(room: Room, gm: SeatRecord, added: Addition) -> None:
    room.check_gm(gm)
    home = room.home
    scenes = [Prepared(title, room.game.snapshot(scene=scene)) for title, scene in added.scenes]
    async with home.changing():
        kept = CampaignChange(
            library=library.with_room_for(home.saved, added.things),
            scenes=campaign.numbered(home.code, home.saved, scenes),
        )
        await keep_pictures(home, added.pictures)
        await home.commit(history.kept(home.saved, kept))


async def keep_pictures(room: Room, webps: Mapping[str, bytes]) -> None:
    """Nothing shows one until a sheet or a zone names it."""
    if webps:
        await to_thread.run_sync(room.store.add_pictures, room.home.code, webps)


def _upgraded(version: int, document: Json) -> Json:
    try:
        return FILES.upgraded(version, document)
    except (LookupError, TypeError, AttributeError):
        raise Malformed(DAMAGED) from None


def _drained_log(document: Json) -> Iterator[FiledEntry]:
    """Each entry leaves the document as it is read, so that its memory serves for what is made of it."""
    waiting = document.get("log", [])
    if not isinstance(waiting, list):
        raise Malformed(DAMAGED)
    waiting.reverse()
    while waiting:
        [upgraded] = _upgraded(document["zonedeck"], {"log": [waiting.pop()]})["log"]
        with validating():
            entry = FiledEntry.model_validate(upgraded)
        yield entry


def _things(file: File) -> list[LibraryThing]:
    return [library.checked(GAMES[file.game], each.kind, each.sheet) for each in file.library]


def _whole(game: Game[Any], given: Json) -> Snapshot[Any]:
    """A snapshot from outside must be one that the screens can show."""
    with validating():
        snapshot = game.snapshot.model_validate(given)
    try:
        check_whole(game, snapshot)
    except (Rejection, LookupError, ValueError, AttributeError, TypeError):
        raise Malformed(DAMAGED) from None
    return snapshot
