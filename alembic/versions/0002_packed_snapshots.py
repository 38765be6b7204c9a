"""Each undo step's snapshot is compressed with zlib."""

import zlib

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

READ = sa.text("SELECT snapshot FROM step WHERE room = :room AND number = :number")
PACK = sa.text("UPDATE step SET packed = :packed, snapshot = '' WHERE room = :room AND number = :number")


def upgrade() -> None:
    op.add_column("step", sa.Column("packed", sa.LargeBinary))
    connection = op.get_bind()
    # One at a time, as all of a club's steps may not fit in memory.
    for room, number in connection.execute(sa.text("SELECT room, number FROM step")).all():
        step = {"room": room, "number": number}
        snapshot = connection.execute(READ, step).scalar_one()
        connection.execute(PACK, {"packed": zlib.compress(snapshot.encode(), level=1), **step})
    with op.batch_alter_table("step") as table:
        table.drop_column("snapshot")
    with op.batch_alter_table("step") as table:
        table.alter_column("packed", new_column_name="snapshot", nullable=False)
