"""Rooms, with their undo steps, log, seats, claims, receipts, library and pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def part_of(owner: str, column: str, *, primary_key: bool = False) -> sa.Column[str]:
    """A column that names the row's owner, with whom the row is deleted."""
    link = sa.ForeignKey(f"{owner}.{column}", ondelete="CASCADE")
    return sa.Column(owner, sa.String, link, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "room",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("home", sa.String, sa.ForeignKey("room.code", ondelete="CASCADE")),
        sa.Column("locked", sa.Boolean, nullable=False),
        sa.Column("played", sa.DateTime, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("turn_revision", sa.Integer, nullable=False),
        sa.Column("first_step", sa.Integer, nullable=False),
        sa.Column("head_step", sa.Integer, nullable=False),
        sa.Column("last_step", sa.Integer, nullable=False),
        sa.Index("ix_room_home", "home"),
    )
    op.create_table(
        "step",
        part_of("room", "code", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.String, nullable=False),
    )
    op.create_table(
        "entry",
        sa.Column("place", sa.Integer, primary_key=True),
        part_of("room", "code"),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("for_gm", sa.Boolean, nullable=False),
        sa.Column("for_players", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("entry", sa.String, nullable=False),
        sa.UniqueConstraint("room", "id", name="uq_entry_id"),
        sa.Index("ix_entry_order", "room", "place"),
    )
    op.create_table(
        "seat",
        sa.Column("id", sa.String, primary_key=True),
        part_of("room", "code"),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("token_hash", sa.String, nullable=False),
        sa.Column("admitted", sa.Boolean, nullable=False),
        sa.Column("joined", sa.DateTime, nullable=False),
        sa.Index("ix_seat_room", "room"),
        sa.Index("ix_seat_token_hash", "token_hash"),
    )
    op.create_table(
        "claim",
        part_of("room", "code", primary_key=True),
        sa.Column("who", sa.String, primary_key=True),
        part_of("seat", "id"),
    )
    op.create_table(
        "receipt",
        part_of("seat", "id", primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("command_hash", sa.String, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Index("ix_receipt_age", "seat", "revision"),
    )
    op.create_table(
        "shelf",
        part_of("room", "code", primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("thing", sa.String, nullable=False),
    )
    op.create_table(
        "picture",
        sa.Column("id", sa.String, primary_key=True),
        part_of("room", "code", primary_key=True),
        sa.Column("webp", sa.LargeBinary, nullable=False),
        sa.Index("ix_picture_room", "room"),
    )
