"""What a room keeps outside its snapshot: its title, library and prepared scenes."""

from collections.abc import Sequence
from dataclasses import asdict

from sqlmodel import Session, col, delete, insert, select, update

from app.storage.formats.versions import THINGS
from app.storage.records import CampaignChange, Columns, LibraryThing, Position, RoomChange
from app.storage.rows import steps
from app.storage.tables import RoomRow, ShelfRow


def shelf_rows(campaign: CampaignChange) -> list[Columns]:
    return [as_row(key, thing) for key, thing in campaign.library.items() if thing]


def write(
    session: Session, home: str, game_id: str, campaign: CampaignChange, shelved: list[Columns]
) -> None:
    """`shelved` is its `shelf_rows`, made before the transaction."""
    if campaign.title is not None:
        session.exec(update(RoomRow).filter_by(code=home).values(title=campaign.title))
    for code, title in campaign.scene_titles.items():
        session.exec(update(RoomRow).filter_by(code=code, home=home).values(title=title))
    session.exec(delete(ShelfRow).filter_by(room=home).where(col(ShelfRow.id).in_(campaign.library)))
    if shelved:
        session.connection().execute(insert(ShelfRow).values(room=home), shelved)
    session.exec(delete(RoomRow).filter_by(home=home).where(col(RoomRow.code).in_(campaign.scenes)))
    for code, scene in campaign.scenes.items():
        if scene:
            session.add(RoomRow(code=code, game=game_id, home=home, title=scene.title, **asdict(Position())))
            session.flush()
            steps.write_steps(
                session.connection(), code, RoomChange(Position(), scene.snapshot, {0: scene.snapshot})
            )


def as_row(key: str, thing: LibraryThing) -> Columns:
    return {"id": key, "version": THINGS.version, "thing": thing.model_dump_json()}


def read_shelves(session: Session, home: str) -> Sequence[tuple[str, int, str]]:
    shelves = select(ShelfRow.id, ShelfRow.version, ShelfRow.thing).where(ShelfRow.room == home)
    return session.exec(shelves).all()


def as_library(shelves: Sequence[tuple[str, int, str]]) -> dict[str, LibraryThing]:
    return {key: THINGS.read(LibraryThing, version, thing) for key, version, thing in shelves}


def read_scenes(session: Session, home: str) -> dict[str, str]:
    rows = session.exec(select(RoomRow.code, RoomRow.title).where(RoomRow.home == home))
    return dict(sorted(rows, key=lambda row: (row[1].casefold(), row[0])))
