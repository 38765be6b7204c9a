"""A seat with no name keeps a number, so that it is called the same whoever comes or goes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("seat", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        """
        UPDATE seat SET number = (
            SELECT count(*) FROM seat AS earlier
            WHERE earlier.room = seat.room AND earlier.role = seat.role AND earlier.name = ''
              AND (earlier.joined, earlier.id) <= (seat.joined, seat.id)
        )
        WHERE name = '' AND role <> 'gm'
        """
    )
