"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "attachment",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "bequest",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("mailbox", sa.String(), nullable=False),
        sa.Column("what", sa.String(), nullable=False),
        sa.Column("inherited", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "day",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("dawn", sa.JSON(), nullable=False),
        sa.Column("opened_at", sa.DateTime(), nullable=False),
        sa.Column("last_deadline", sa.DateTime()),
        sa.Column("deadline", sa.DateTime(), nullable=False),
        sa.Column("cutoff", sa.DateTime(), nullable=False),
        sa.Column("heard_at", sa.DateTime()),
        sa.Column("closed_by_host", sa.Boolean(), nullable=False),
        sa.Column("reminded", sa.Boolean(), nullable=False),
        sa.Column("published_at", sa.DateTime()),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "folder_cursor",
        sa.Column("folder", sa.String(), nullable=False),
        sa.Column("validity", sa.Integer(), nullable=False),
        sa.Column("uid", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("folder"),
    )
    op.create_table(
        "game",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("salt", sa.String(), nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.Column("swept", sa.Boolean(), nullable=False),
        sa.Column("deal_barred", sa.Boolean(), nullable=False),
        sa.Column("terms", sa.JSON()),
        sa.Column("deal", sa.JSON()),
        sa.Column("days_off", sa.JSON(), nullable=False),
        sa.Column("paused_at", sa.DateTime()),
        sa.Column("ended_at", sa.DateTime()),
        sa.Column("told", sa.JSON(), nullable=False),
        sa.Column("digest_at", sa.DateTime()),
        sa.Column("channels_open", sa.Boolean(), nullable=False),
        sa.Column("carried_from", sa.String(), nullable=False),
        sa.Column("poll_opened_at", sa.DateTime()),
        sa.Column("poll_closed_at", sa.DateTime()),
        sa.Column("sending_failures", sa.Integer(), nullable=False),
        sa.Column("sending_resumes_at", sa.DateTime()),
        sa.Column("sending_trouble", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "incident",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("penalties", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "incoming",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("is_read", sa.Boolean(), nullable=False),
        sa.Column("folder", sa.String(), nullable=False),
        sa.Column("validity", sa.Integer(), nullable=False),
        sa.Column("uid", sa.Integer(), nullable=False),
        sa.Column("arrived_at", sa.DateTime(), nullable=False),
        sa.Column("whole", sa.Boolean(), nullable=False),
        sa.Column("raw", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_incoming_is_read", "incoming", ["is_read"])
    op.create_table(
        "person",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("standing", sa.String(20), nullable=False),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("more_addresses", sa.JSON(), nullable=False),
        sa.Column("nick", sa.String(), nullable=False),
        sa.Column("former_nick", sa.String(), nullable=False),
        sa.Column("persona", sa.String(), nullable=False),
        sa.Column("forms", sa.JSON(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("key_epoch", sa.Integer(), nullable=False),
        sa.Column("needs_key", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "ballot",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("incident_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("happened", sa.Boolean(), nullable=False),
        sa.Column("penalty", sa.Integer()),
        sa.ForeignKeyConstraint(
            ["incident_id"],
            ["incident.id"],
        ),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["person.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "host_act",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("day_id", sa.Integer()),
        sa.Column("by_mail", sa.Boolean(), nullable=False),
        sa.Column("command", sa.String(), nullable=False),
        sa.Column("words", sa.String(), nullable=False),
        sa.Column("nick", sa.String(), nullable=False),
        sa.Column("result", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["day_id"],
            ["day.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "move",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("day_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("sender", sa.String(), nullable=False),
        sa.Column("deed", sa.JSON()),
        sa.Column("by_host", sa.Boolean(), nullable=False),
        sa.Column("letter_id", sa.Integer()),
        sa.Column("proven", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["day_id"],
            ["day.id"],
        ),
        sa.ForeignKeyConstraint(
            ["letter_id"],
            ["incoming.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_move_day_id", "move", ["day_id"])
    op.create_table(
        "night",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("day_id", sa.Integer(), nullable=False),
        sa.Column("resolved_at", sa.DateTime(), nullable=False),
        sa.Column("engine", sa.Integer(), nullable=False),
        sa.Column("last_move_id", sa.Integer(), nullable=False),
        sa.Column("events", sa.JSON(), nullable=False),
        sa.Column("morning", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["day_id"],
            ["day.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_night_day_id", "night", ["day_id"])
    op.create_table(
        "outgoing",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("message_id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("rank", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer()),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("key_epoch", sa.Integer()),
        sa.Column("day_id", sa.Integer()),
        sa.Column("opens_day", sa.Boolean(), nullable=False),
        sa.Column("answers", sa.JSON(), nullable=False),
        sa.Column("in_reply_to", sa.String(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("expires_at", sa.DateTime()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("retry_at", sa.DateTime()),
        sa.Column("sent_at", sa.DateTime()),
        sa.Column("error", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("html", sa.String(), nullable=False),
        sa.Column("attachments", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["day_id"],
            ["day.id"],
        ),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["person.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("message_id"),
    )
    op.create_index("ix_outgoing_created_at", "outgoing", ["created_at"])
    op.create_index("ix_outgoing_day_id", "outgoing", ["day_id"])
    op.create_index("ix_outgoing_person_id", "outgoing", ["person_id"])
    op.create_index("ix_outgoing_sent_at", "outgoing", ["sent_at"])
    op.create_index("ix_outgoing_state", "outgoing", ["state"])
    op.create_table(
        "post",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("topic", sa.String(20), nullable=False),
        sa.Column("day_id", sa.Integer()),
        sa.Column("letter_id", sa.Integer()),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("nick", sa.String(), nullable=False),
        sa.Column("clan", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("waiting", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["day_id"],
            ["day.id"],
        ),
        sa.ForeignKeyConstraint(
            ["letter_id"],
            ["incoming.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_post_waiting", "post", ["waiting"])
    op.create_table(
        "question",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("about", sa.String(20), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("day_id", sa.Integer()),
        sa.Column("letter_id", sa.Integer()),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("line", sa.String(), nullable=False),
        sa.Column("verb", sa.String(), nullable=False),
        sa.Column("orders", sa.JSON(), nullable=False),
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("open", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["day_id"],
            ["day.id"],
        ),
        sa.ForeignKeyConstraint(
            ["letter_id"],
            ["incoming.id"],
        ),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["person.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_question_day_id", "question", ["day_id"])
    op.create_table(
        "verdict",
        sa.Column("letter_id", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("fate", sa.String(20), nullable=False),
        sa.Column("person_id", sa.Integer()),
        sa.Column("day_id", sa.Integer()),
        sa.Column("proven", sa.Boolean(), nullable=False),
        sa.Column("excerpt", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["day_id"],
            ["day.id"],
        ),
        sa.ForeignKeyConstraint(
            ["letter_id"],
            ["incoming.id"],
        ),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["person.id"],
        ),
        sa.PrimaryKeyConstraint("letter_id"),
    )
    op.create_index("ix_verdict_day_id", "verdict", ["day_id"])
    op.create_index("ix_verdict_fingerprint", "verdict", ["fingerprint"])
    for table in ("move", "night", "host_act"):
        for change in ("UPDATE", "DELETE"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END"
            )
