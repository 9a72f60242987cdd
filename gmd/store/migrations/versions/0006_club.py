"""One game after another in a database, and what a game remembers of the club file."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("game", sa.Column("sequel", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("game", sa.Column("next_game", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("game", sa.Column("poll_carried", sa.Boolean(), nullable=False, server_default="0"))
    op.add_column("game", sa.Column("club", sa.JSON(), nullable=False, server_default="{}"))
