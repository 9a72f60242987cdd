"""A night that is held again, and a nick that was mended after the deal."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("day", sa.Column("amended_at", sa.DateTime(), nullable=True))
    op.add_column("day", sa.Column("told_night_id", sa.Integer(), nullable=True))
    op.add_column("person", sa.Column("mended_nick", sa.String(), nullable=False, server_default=""))
