"""Lays out a new database without Alembic, whose import would cost the daemon 11 MB for a whole game."""

from sqlalchemy import Connection

from gmd.store.tables import Row

APPEND_ONLY = ("move", "night", "host_act")


def create_tables(connection: Connection, version: str) -> None:
    """Make what the migrations up to `version` would, inside the caller's transaction."""
    Row.metadata.create_all(connection)
    for table in APPEND_ONLY:
        for change in ("UPDATE", "DELETE"):
            connection.exec_driver_sql(
                f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'the record is append-only'); END"
            )
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
    connection.exec_driver_sql("INSERT INTO alembic_version VALUES (?)", (version,))
