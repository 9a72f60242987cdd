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
from gmd.rules.events import Checked
from gmd.store.database import FORMAT, Database, StoreError
from gmd.store.files import tables_of
from gmd.store.migrations import alembic_config
from gmd.store.tables import Row
from tests.support.club import CLASSIC, moscow

SAMPLES = sorted(Path(__file__).parent.glob("format-*.sql"))
# What the first report of each sample's game told its players.
SEALS = {
    "format-0001": "9f68768e1b1bad2807beb15488690382b49b0911c3a67007e66b5cb8aabe30f1",
    "format-0002": "436d591d5cc5768460d0956480ea1421516bc520b0b6901c1e6ccd304c958446",
}
# For the tables that are empty until a game has ended.
LAST_ROWS = """
    INSERT INTO attachment (id, name, text) VALUES (1, 'game.json', '{}');
    INSERT INTO incident (id, text, penalties) VALUES (1, 'сдал клан', '["бан"]');
    INSERT INTO ballot (id, incident_id, person_id, happened, penalty) VALUES (1, 1, 2, 1, 0);
"""
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def write(sample, path, more=""):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sample.read_text(encoding="utf-8") + more)


def contents(path):
    """The rows of each table, and the names of the triggers and indexes."""
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        rows = {
            table: list(map(dict, database.execute(f'SELECT * FROM "{table}" ORDER BY rowid')))
            for table in tables_of(database)
        }
        return rows, {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


@pytest.fixture
def club_of(new_club):
    def start(sample):
        club = new_club()
        write(sample, club.folder / "gmd.sqlite3")
        club.clock.set(moscow(2, "13:00"))
        return club.start()

    return start


def test_the_migrations_lead_to_the_tables_and_triggers_of_a_new_database(tmp_path):
    write(SAMPLES[0], tmp_path / "old")
    with closing(Database(tmp_path / "old")) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
        assert ScriptDirectory.from_config(alembic_config(connection)).get_current_head() == FORMAT
    Database(tmp_path / "new").close()
    assert contents(tmp_path / "new")[1] == contents(tmp_path / "old")[1]


def test_todays_format_has_a_sample():
    assert SAMPLES[-1].stem == f"format-{FORMAT}"


@each_sample
def test_a_migrated_database_keeps_every_row_of_every_table(tmp_path, sample):
    write(sample, tmp_path / "db", LAST_ROWS)
    before, names = contents(tmp_path / "db")
    Database(tmp_path / "db").close()
    after, new_names = contents(tmp_path / "db")
    assert after.pop("alembic_version") == [{"version_num": FORMAT}]
    del before["alembic_version"]
    for table, rows in before.items():
        assert rows, f"the sample has no row in {table}"
        assert [{column: row[column] for column in rows[0]} for row in after[table]] == rows
    assert names <= new_names


def test_a_shared_body_and_a_postscript_that_waited_in_format_0002_are_sent(club_of):
    club = club_of(SAMPLES[1])
    club.tick()
    assert all("Играем честно" in club.last(nick, "announcement") for nick in CLASSIC)
    talk = club.last("Заяц", "notice")
    assert "Теперь Борис" in talk
    assert "Теперь Борис" in talk.html


@each_sample
def test_a_released_format_opens_whole_and_plays_on(club_of, sample):
    club = club_of(sample)
    assert (club.status.day, club.dead, club.standing("Лютик")) == (1, {"Вера"}, ["kill Борис"])
    club.say("Рысь", "роль")
    assert club.last("Рысь", "role").tells(Checked, suspect="Заяц", answer="mafia")
    club.night()
    assert club.dead == {"Вера", "Борис"}
    club.cli("stop", yes=True)
    verification = verify(export(club.daemon.moderator.history()), SEALS[sample.stem])
    assert (verification.ok, verification.nights) == (True, 2)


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
