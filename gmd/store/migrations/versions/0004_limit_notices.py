"""How many notices of the provider's limit a letter has met."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("outgoing", sa.Column("limit_notices", sa.Integer(), nullable=False, server_default="0"))
