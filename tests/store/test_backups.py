"""The live copy follows every change, mends itself, and never stops the game."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from gmd.config import load_config
from gmd.moderator.service import open_moderator
from gmd.store import files
from gmd.store.backups import BACKUPS_KEPT, BackupsFolder
from gmd.store.database import Database, StoreError
from tests.support.club import HOST
from tests.support.losses import backups, database, live_copy, overwrite
from tests.support.marks import takes_open_files_away


def in_step(club):
    return files.same_rows(database(club), live_copy(club))


def told(club, phrase):
    return sum(mail.says(phrase) for mail in club.inbox(HOST, "alert"))


def test_a_table_added_later_is_followed_through_every_kind_of_change(club):
    club.stop()
    with closing(sqlite3.connect(database(club))) as raw:
        raw.execute("CREATE TABLE later (name TEXT PRIMARY KEY, data BLOB)")
    with closing(Database(database(club))) as store:
        with store.transaction() as session:
            store.update_copy(session)
        for change in (
            "INSERT INTO later VALUES ('a', x'00ff'), ('b', 1.5), ('c', NULL)",
            "UPDATE later SET name = 'd', rowid = 9 WHERE name = 'a'",
            "REPLACE INTO later VALUES ('b', 'again')",
            "DELETE FROM later",
        ):
            with store.transaction() as session:
                session.execute(text(change))
            assert in_step(club)


def test_looking_writes_no_backups(club):
    club.stop()
    shutil.rmtree(backups(club))
    with open_moderator(load_config(club.path), club.clock) as moderator:
        moderator.enrol(moderator.config)
        moderator.status()
        moderator.history()
    assert not backups(club).exists()


def test_a_copy_out_of_step_is_made_anew(club):
    copy = live_copy(club)

    def change(statement, lead):
        with closing(files.connect(copy)) as raw:
            raw.execute(statement)
            raw.execute(f"PRAGMA user_version = {files.sequence_of(raw) + lead}")

    for mishap in (
        lambda: copy.write_bytes(b""),
        lambda: overwrite(copy),
        lambda: overwrite(copy, 8192),
        lambda: change("UPDATE alembic_version SET version_num = '0000'", lead=0),
        lambda: change("UPDATE game SET seed = 'never committed'", lead=1),
    ):
        club.stop()
        mishap()
        assert [mail.kind for mail in club.start().orders(Кот="Линч: Лев")] == ["receipt"]
        assert in_step(club)
    assert list(backups(club).glob("*.superseded*")) == []


@takes_open_files_away
def test_the_daemon_follows_a_copy_that_a_terminal_command_made_anew(club):
    shutil.rmtree(backups(club))
    with open_moderator(load_config(club.path), club.clock) as moderator, moderator.transaction() as s:
        s.game.carried_from = "elsewhere"
    club.say("Кот", "Линч: Лев")
    assert in_step(club)


@takes_open_files_away
def test_the_game_goes_on_while_the_backups_disk_is_unmounted(play, tmp_path, monkeypatch):
    disk, is_mount = tmp_path / "usb", os.path.ismount
    monkeypatch.setattr(os.path, "ismount", lambda path: is_mount(path) or (path / "label").exists())
    disk.mkdir()
    (disk / "label").touch()
    club = play(backups=str(disk / "gmd"))
    unplugged = disk.rename(tmp_path / "unplugged")
    disk.mkdir()
    club.say("Лютик", "Убийство: Вера")
    club.start().night()
    assert (club.dead, list(disk.iterdir()), told(club, "backups_failing")) == ({"Вера"}, [], 1)
    assert BackupsFolder(database(club), backups(club)).obstacle() == f"{disk} is not mounted"
    unplugged.replace(disk)
    club.tick()
    assert (in_step(club), told(club, "backups_back")) == (True, 1)


def test_the_game_goes_on_while_the_backups_disk_is_full(club, monkeypatch):
    connect = files.connect

    def connect_to_a_full_disk(path, *options):
        connection = connect(path, *options)
        if path.parent == backups(club):
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(files, "connect", connect_to_a_full_disk)
        club.start().say("Лютик", "Убийство: Вера")
        club.night()
        club.tick()
        assert (club.dead, told(club, "backups_failing"), told(club, "backups_back")) == ({"Вера"}, 1, 0)
        assert list(backups(club).glob("*.partial*")) == []
    club.tick()
    assert (in_step(club), told(club, "backups_back")) == (True, 1)


def test_a_snapshot_that_fails_does_not_stop_the_night(club):
    (backups(club) / "before-night-0.sqlite3.partial").mkdir()
    club.night()
    club.tick()
    assert (club.status.day, told(club, "backups_failing"), told(club, "backups_back")) == (1, 1, 0)


def test_a_damaged_database_replaces_no_backup(club):
    club.night()
    club.stop()
    before = {file: file.read_bytes() for file in backups(club).iterdir()}
    overwrite(database(club), database(club).stat().st_size - 20_000)
    with closing(Database(database(club))) as store, pytest.raises(StoreError, match=r"damaged.*gmd restore"):
        store.back_up("before-night-0")
    assert {file: file.read_bytes() for file in backups(club).iterdir()} == before


def test_a_damaged_table_name_is_a_clear_error(club):
    club.stop()
    database(club).write_bytes(database(club).read_bytes().replace(b"tableballot", b"table\xffallot"))
    with pytest.raises(StoreError, match=r"damaged.*gmd restore"):
        club.start()


def test_a_game_prunes_only_its_own_snapshots(play, tmp_path):
    first, second = (play(backups=str(tmp_path / "usb")) for _ in range(2))
    first.night()
    theirs = (tmp_path / "usb" / "before-night-0.sqlite3").read_bytes()
    for night in range(BACKUPS_KEPT + 2):
        second.daemon.moderator.database.back_up(f"before-night-{night}")
    assert (tmp_path / "usb" / "before-night-0.sqlite3").read_bytes() == theirs
    assert len(list((tmp_path / "usb").glob("*.sqlite3"))) == BACKUPS_KEPT + 1
    assert BackupsFolder(first.folder / "next.sqlite3", tmp_path / "usb").games() == set()


def test_an_empty_folder_does_not_bar_the_deal(new_club):
    club = new_club()
    backups(club).mkdir()
    club.start().start().tick()
    assert club.status.phase == "day"


@takes_open_files_away
def test_a_daemon_stops_when_its_database_is_deleted(club):
    database(club).unlink()
    with pytest.raises(StoreError, match=r"deleted or replaced.*gmd restore"):
        club.tick()


def test_macos_is_asked_to_flush_the_drive(club):
    with club.daemon.moderator.database.reading() as session, closing(files.connect(live_copy(club))) as copy:
        assert (
            session.execute(text("PRAGMA fullfsync")).one()
            == copy.execute("PRAGMA fullfsync").fetchone()
            == (1,)
        )
