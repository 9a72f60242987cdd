import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from gmd.base.errors import GmdError
from gmd.daemon import open_daemon
from gmd.store.database import StoreError
from tests.support.club import CLASSIC, HOST, moscow
from tests.support.privacy import is_private


def remove_database(club):
    club.stop()
    for file in club.folder.glob("gmd.sqlite3*"):
        shutil.rmtree(file) if file.is_dir() else file.unlink()


def test_a_second_daemon_on_the_same_database_refuses_to_start(club):
    with pytest.raises(GmdError, match="another gmd is already running"), open_daemon(club.path, club.clock):
        pass


def test_the_backup_taken_before_a_night_resolves_the_same_night(club):
    club.orders(Кот="Охота: Лютик", Борис="Охота: Заяц", Вера="Охота: Лев")
    club.night()
    dead = club.dead
    club.stop()
    shutil.copy(club.folder / "gmd.sqlite3.backups" / "before-night-0.sqlite3", club.folder / "gmd.sqlite3")
    assert club.start().dead == set()
    club.tick()
    assert (len(dead), club.dead) == (1, dead)


def test_the_database_and_its_backups_are_private(club):
    club.night()
    files = [*club.folder.glob("gmd.sqlite3*"), *club.folder.glob("gmd.sqlite3.backups/*")]
    assert len(files) >= 5
    assert all(map(is_private, files))


def test_with_its_database_missing_it_does_not_deal_over_earlier_turns(club, caplog):
    club.say("Кот", "Линч: Лев")
    remove_database(club)
    club.clock.advance(minutes=1)
    sent = club.start().tick() + club.start().tick(hours=1)
    assert {mail.to for mail in sent} == {HOST}
    assert [mail.says("deal_barred") for mail in club.inbox(HOST, "alert")] == [True]
    assert caplog.text.count("nothing is dealt without `gmd start`") == 2
    club.host("старт")
    assert (club.status.phase, club.standing("Кот")) == ("day", [])


def test_backups_without_their_database_also_bar_the_deal(club):
    club.night()
    club.stop()
    (club.folder / "gmd.sqlite3").unlink()
    club.start().tick()
    assert club.status.phase == "signup"


def test_a_full_disk_is_a_clear_error_and_leaves_no_half_night(club):
    club.say("Лютик", "Убийство: Вера")
    engine = club.daemon.moderator.database.engine
    engine.dispose()
    event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA max_page_count = 1"))
    before = len(club.mail)
    with pytest.raises(StoreError, match="the disk is full"):
        club.night()
    assert (len(club.mail), club.dead) == (before, set())
    club.start().tick()
    assert club.dead == {"Вера"}
    assert all(len(club.inbox(nick, "morning")) == 1 for nick in CLASSIC)


@pytest.mark.parametrize("start", [0, 8192])
def test_a_damaged_database_is_a_clear_error(club, start):
    club.stop()
    with (club.folder / "gmd.sqlite3").open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * 40_000)
    with pytest.raises(StoreError, match=r"is damaged.*restore the newest copy"):
        club.start()


def test_the_record_cannot_be_rewritten(club):
    club.cli("order", "Кот: линч Лев")
    club.tick_at(moscow(1, "23:05"))
    with closing(sqlite3.connect(club.folder / "gmd.sqlite3")) as database:
        for table in ("move", "night", "host_act"):
            for change in (f"DELETE FROM {table}", f"UPDATE {table} SET id = id + 100"):
                with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                    database.execute(change)
