"""Shared bodies and postscripts in the outbox, withheld letters, and what is known of the clock."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "body",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    for table, name, kind, default in (
        ("game", "sending_error", sa.String(), ""),
        ("game", "fetch_tries", sa.JSON(), "{}"),
        ("game", "clock_lead", sa.Integer(), "0"),
        ("game", "polled_at", sa.DateTime(), None),
        ("game", "gap_from", sa.DateTime(), None),
        ("game", "gap_until", sa.DateTime(), None),
        ("game", "old_mail_until", sa.DateTime(), None),
        ("incoming", "withheld", sa.Boolean(), "0"),
        ("incoming", "own_words", sa.LargeBinary(), None),
        ("outgoing", "body_id", sa.Integer(), None),
        ("outgoing", "postscript", sa.String(), ""),
        ("outgoing", "late", sa.Boolean(), "0"),
        ("outgoing", "blame", sa.String(20), "none"),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=default is None, server_default=default))
