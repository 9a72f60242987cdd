"""The forum's tables, shared bodies in the outbox, and columns for the clock, corrections and the club."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_CHOICE = sa.String(20)
# A column with no default may be null.
_COLUMNS = (
    ("game", "sending_error", sa.String(), ""),
    ("game", "fetch_tries", sa.JSON(), "{}"),
    ("game", "clock_lead", sa.Integer(), "0"),
    ("game", "polled_at", sa.DateTime(), None),
    ("game", "gap_from", sa.DateTime(), None),
    ("game", "gap_until", sa.DateTime(), None),
    ("game", "old_mail_until", sa.DateTime(), None),
    ("game", "sequel", sa.JSON(), None),
    ("game", "next_game", sa.JSON(), None),
    ("game", "poll_carried", sa.Boolean(), "0"),
    ("game", "club", sa.JSON(), "{}"),
    ("person", "mended_nick", sa.String(), ""),
    ("day", "threads_read_at", sa.DateTime(), None),
    ("day", "amended_at", sa.DateTime(), None),
    ("day", "told_night_id", sa.Integer(), None),
    ("incoming", "withheld", sa.Boolean(), "0"),
    ("incoming", "own_words", sa.LargeBinary(), None),
    ("outgoing", "body_id", sa.Integer(), None),
    ("outgoing", "postscript", sa.String(), ""),
    ("outgoing", "late", sa.Boolean(), "0"),
    ("outgoing", "blame", _CHOICE, "none"),
    ("outgoing", "limit_notices", sa.Integer(), "0"),
)


def upgrade() -> None:
    for table, name, kind, default in _COLUMNS:
        op.add_column(table, sa.Column(name, kind, nullable=default is None, server_default=default))
    _table("body", packed=sa.LargeBinary())
    _forum_tables()


def _table(name: str, /, *more: Any, **required: Any) -> None:
    columns = (sa.Column(column, kind, nullable=False) for column, kind in required.items())
    op.create_table(name, sa.Column("id", sa.Integer(), primary_key=True), *columns, *more)


def _forum_tables() -> None:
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
