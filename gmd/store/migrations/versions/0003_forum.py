"""The forum: its threads, the posts on their way there, those seen there, and who is who."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_CHOICE = sa.String(20)


def _table(name: str, /, *more: Any, **required: Any) -> None:
    columns = (sa.Column(column, kind, nullable=False) for column, kind in required.items())
    op.create_table(name, sa.Column("id", sa.Integer(), primary_key=True), *columns, *more)


def upgrade() -> None:
    op.add_column("day", sa.Column("threads_read_at", sa.DateTime()))
    _table(
        "forum_thread",
        sa.Column("day_id", sa.Integer(), sa.ForeignKey("day.id")),
        sa.Column("read_at", sa.DateTime()),
        purpose=_CHOICE,
        day=sa.Integer(),
        hosts=sa.Boolean(),
        **dict.fromkeys(("forum_id", "link"), sa.String()),
    )
    _table(
        "bulletin",
        sa.Column("day_id", sa.Integer(), sa.ForeignKey("day.id")),
        sa.Column("posted_at", sa.DateTime()),
        sa.UniqueConstraint("key"),
        **dict.fromkeys(("key", "markup", "thread", "post"), sa.String()),
        **dict.fromkeys(("state", "matter", "purpose"), _CHOICE),
        day=sa.Integer(),
        opens=sa.Boolean(),
        created_at=sa.DateTime(),
    )
    _table(
        "seen_post",
        purpose=_CHOICE,
        **dict.fromkeys(("thread", "post", "member", "author", "text", "digest"), sa.String()),
        at=sa.DateTime(),
        **dict.fromkeys(("edited", "deleted"), sa.Boolean()),
    )
    _table(
        "membership",
        sa.ForeignKeyConstraint(["person_id"], ["person.id"]),
        sa.UniqueConstraint("person_id"),
        person_id=sa.Integer(),
        **dict.fromkeys(("name", "member"), sa.String()),
    )
    for table, column in (("bulletin", "state"), ("seen_post", "thread"), ("seen_post", "at")):
        op.create_index(f"ix_{table}_{column}", table, [column])
