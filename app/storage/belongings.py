"""What a room keeps outside its snapshot: its title, library, prepared scenes and pictures."""

from collections.abc import Set
from dataclasses import asdict

from sqlmodel import Session, col, delete, insert, select, update

from app.storage import steps
from app.storage.formats import THINGS
from app.storage.records import Belongings, Change, Position, Row, Thing
from app.storage.tables import PictureRow, RoomRow, ShelfRow, StepRow
from engine.core.errors import Refusal
from engine.core.text import _

MOST_PICTURES = 200


def write(session: Session, home: str, game_id: str, belongings: Belongings) -> None:
    if belongings.title is not None:
        session.exec(update(RoomRow).filter_by(code=home).values(title=belongings.title))
    for code, title in belongings.scene_titles.items():
        session.exec(update(RoomRow).filter_by(code=code, home=home).values(title=title))
    session.exec(delete(ShelfRow).filter_by(room=home).where(col(ShelfRow.id).in_(belongings.library)))
    if shelved := [as_row(key, thing) for key, thing in belongings.library.items() if thing]:
        session.connection().execute(insert(ShelfRow).values(room=home), shelved)
    session.exec(delete(RoomRow).filter_by(home=home).where(col(RoomRow.code).in_(belongings.scenes)))
    for code, scene in belongings.scenes.items():
        if scene:
            session.add(RoomRow(code=code, game=game_id, home=home, title=scene.title, **asdict(Position())))
            session.flush()
            steps.write_steps(
                session.connection(), code, Change(Position(), scene.snapshot, {0: scene.snapshot})
            )


def as_row(key: str, thing: Thing) -> Row:
    return {"id": key, "version": THINGS.version, "thing": thing.model_dump_json()}


def make_room_for_pictures(session: Session, home: str, ids: Set[str]) -> Set[str]:
    """Returns those that it lacks. A full room first lets go of the pictures that nothing uses any more."""
    kept = set(session.exec(select(PictureRow.id).where(PictureRow.room == home)))
    if len(kept.union(ids)) > MOST_PICTURES:
        unused = kept.difference(ids) - _in_use(session, home, kept)
        session.exec(delete(PictureRow).filter_by(room=home).where(col(PictureRow.id).in_(unused)))
        kept -= unused
    if len(kept.union(ids)) > MOST_PICTURES:
        raise Refusal(_("A room holds at most {limit} pictures. Remove one first.", limit=MOST_PICTURES))
    return ids - kept


def read_library(session: Session, home: str) -> dict[str, Thing]:
    rows = session.exec(select(ShelfRow.id, ShelfRow.version, ShelfRow.thing).where(ShelfRow.room == home))
    return {key: THINGS.read(Thing, version, thing) for key, version, thing in rows}


def read_scenes(session: Session, home: str) -> dict[str, str]:
    rows = session.exec(select(RoomRow.code, RoomRow.title).where(RoomRow.home == home))
    return dict(sorted(rows, key=lambda row: (row[1].casefold(), row[0])))


def _in_use(session: Session, home: str, ids: set[str]) -> set[str]:
    heads = select(StepRow.snapshot).join(RoomRow).where(StepRow.number == RoomRow.head_step)
    texts = [
        *session.exec(heads.where((col(RoomRow.code) == home) | (col(RoomRow.home) == home))),
        *session.exec(select(ShelfRow.thing).where(ShelfRow.room == home)),
    ]
    return {key for key in ids if any(key in text for text in texts)}
