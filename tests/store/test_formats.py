"""Every released database format opens whole. Each has a sample here: a game in the middle of day 1."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from gmd.record.export import export
from gmd.record.verify import verify
from gmd.store.database import FORMAT, Database, StoreError
from gmd.store.migrations import alembic_config
from gmd.store.tables import Row
from tests.support.club import moscow

SAMPLES = sorted(Path(__file__).parent.glob("format-*.sql"))


def test_the_migrations_lead_to_the_tables(tmp_path):
    with closing(Database(tmp_path / "db")) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
        assert ScriptDirectory.from_config(alembic_config(connection)).get_current_head() == FORMAT
    assert SAMPLES[-1].stem == f"format-{FORMAT}"


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_released_format_opens_whole_and_plays_on(new_club, sample):
    club = new_club()
    with closing(sqlite3.connect(club.folder / "gmd.sqlite3")) as database:
        database.executescript(sample.read_text(encoding="utf-8"))
    club.clock.set(moscow(2, "13:00"))
    club.start()
    assert (club.status.day, club.dead, club.standing("Лютик")) == (1, {"Вера"}, ["kill Борис"])
    club.say("Рысь", "роль")
    assert "Заяц — мафия" in club.last("Рысь", "role")
    club.night()
    assert club.dead == {"Вера", "Борис"}
    club.cli("stop", yes=True)
    assert verify(export(club.daemon.moderator.history())).ok


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE recipes (name)", "is not a gmd database"),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')",
            "a newer gmd",
        ),
    ],
)
def test_a_foreign_or_newer_database_is_left_alone(tmp_path, script, message):
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript(script)
    with pytest.raises(StoreError, match=message):
        Database(tmp_path / "db")
